//! What flags give: a mask's text, places, colours, paper, a title and words. The first byte chooses which.
#![no_main]

use maze_gen::{Algorithm, EndRule, Mask, Recipe};
use maze_io::{Format, Outline, Sheet, Stationery, WriteOptions, encode};
use strum::VariantArray;

fn mask(choice: usize, text: &str) -> Option<()> {
    let (places, drawing) = text.split_once('\n')?;
    let mask = Mask::new(Outline::read(drawing.as_bytes()).ok()?.cells).ok()?;
    let rooms = if choice.is_multiple_of(2) { mask.unscaled() } else { mask.scaled(choice / 4) }.ok()?;
    let (start, goal) = places.split_once(' ')?;
    let recipe = Recipe::masked(rooms, Algorithm::VARIANTS[choice % Algorithm::VARIANTS.len()]).ok()?;
    let rule = EndRule::VARIANTS[drawing.len() % EndRule::VARIANTS.len()];
    let maze = recipe.with_ends_by(rule, [start, goal].map(|it| it.parse().ok())).ok()?.generate(1);
    assert!(maze_solve::shortest_through(&maze).is_some_and(|route| route.length() > 1));
    let sheet = Sheet { is_masked: true, ..Sheet::new(maze, Format::Svg) };
    encode(&sheet, &WriteOptions::default(), &mut std::io::sink()).expect("a mask can be drawn");
    Some(())
}

fn page(text: &str) -> Option<()> {
    let mut lines = text.lines();
    let (colours, paper) = (lines.next()?.parse().ok(), lines.next()?.parse().ok());
    let stationery = Stationery {
        paper,
        title: lines.next()?.parse().ok(),
        words: lines.next()?.parse().ok(),
        font: None,
    };
    stationery.check().ok()?;
    let options = WriteOptions { colours, stationery, ..WriteOptions::default() };
    let sheet = Sheet::new("##### ..#.# #.#E# #...# #####".parse().ok()?, Format::Pdf);
    encode(&sheet, &options, &mut std::io::sink()).expect("what was checked can be printed");
    Some(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let text = String::from_utf8_lossy(rest);
    if choice < 128 {
        mask(choice.into(), &text)
    } else {
        page(&text)
    };
});
