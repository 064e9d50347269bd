//! The text reader. The last byte chooses the options.
#![no_main]

use maze_io::{InputFormat, ReadOptions};
use strum::VariantArray;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let choice = usize::from(bytes.last().copied().unwrap_or(0));
    let format = InputFormat::VARIANTS.get(choice % 16).copied();
    let wall = (choice & 16 != 0).then(|| "1*".to_owned());
    maze_fuzz::exercise(bytes, ReadOptions { format, wall, ..ReadOptions::default() });
});
