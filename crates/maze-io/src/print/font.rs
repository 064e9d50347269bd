//! Helvetica, which every PDF reader has. It needs no embedding, but shows only Windows-1252.

use encoding_rs::WINDOWS_1252;
use unicode_normalization::UnicodeNormalization;

/// The widths of the ASCII characters from the space on, in thousandths of the font size.
const WIDTHS: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556,
    556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278,
    500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469,
    556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500,
    278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

pub fn can_show(character: char) -> bool {
    let (_, _, is_missing) = WINDOWS_1252.encode(character.encode_utf8(&mut [0; 4]));
    !is_missing && !character.is_control()
}

pub fn encode(text: &str) -> Vec<u8> {
    WINDOWS_1252.encode(text).0.into_owned()
}

/// The width of a text at font size 1. A letter with an accent is as wide as one without; other signs are
/// taken to be as wide as the widest, so that nothing runs off the page.
pub fn width(text: &str) -> f32 {
    let width = |character: char| {
        let base = character.nfd().next().unwrap_or(character);
        f32::from(WIDTHS.get((base as usize).wrapping_sub(32)).copied().unwrap_or(1000))
    };
    text.chars().map(width).sum::<f32>() / 1000.0
}
