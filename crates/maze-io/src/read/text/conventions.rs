//! What characters usually mean in a maze, and what tells words from tiles.

use maze_nav::End;

pub use crate::format::marker_for;

/// Marks of a route in any maze. The second is as wide as an emoji.
pub const MARKS: &str = "+＋";
/// Marks of a walker's trail, which are also often walls.
pub const CROSSES: &str = "Xx";
pub const ARROWS: &str = "^v<>↑↓←→⇦⇧⇨⇩⇐⇑⇒⇓⬅⬆⬇➡▲▼◀▶";
/// What is taken for wall where the border does not tell.
pub const USUAL_WALLS: &str = "#1X█";
/// What an open field is usually made of.
pub const USUAL_FLOORS: &str = " .0_-";

/// The end that a key, a variable or a label may be about.
pub fn end_named(name: &str) -> Option<End> {
    const STARTS: &str = "start begin entr source src origin init player spawn agent";
    const GOALS: &str = "end goal exit finish target dest dst";
    let name = name.to_ascii_lowercase();
    let is_among = |words: &str| words.split(' ').any(|word| name.starts_with(word) || name.ends_with(word));
    (is_among(STARTS).then_some(End::Start)).or_else(|| is_among(GOALS).then_some(End::Goal))
}

/// Whether a text holds a word. A row drawn in letters repeats a few of them, and a word does not.
pub fn has_word(text: &str) -> bool {
    const ENOUGH_LETTERS: usize = 5;
    // Most lines are rows of signs. In UTF-8, blocks and box lines begin with 0xe2, as no common letter does.
    let may_be_letter = |byte: u8| matches!(byte, b'A'..=b'Z' | b'a'..=b'z' | 0xc3..=0xe1 | 0xe3..);
    let is_hex = |byte: u8| byte.is_ascii_hexdigit();
    let text = gist(text);
    if !text.bytes().fold(false, |found, byte| found | may_be_letter(byte)) || text.trim().bytes().all(is_hex)
    {
        return false;
    }
    let (mut in_line, mut in_run) = (Vec::new(), Vec::new());
    text.split(|character: char| !character.is_alphabetic()).any(|run| {
        in_run.clear();
        for letter in run.chars() {
            for letters in [&mut in_line, &mut in_run] {
                if !letters.contains(&letter) {
                    letters.push(letter);
                }
            }
        }
        let (length, is_doubled) =
            (run.chars().count(), run.chars().zip(run.chars().skip(1)).any(|(one, next)| one == next));
        in_run.len() >= 3
            && (in_line.len() >= ENOUGH_LETTERS
                || 3 * in_run.len() > 2 * length
                || length <= 6 && !is_doubled)
    })
}

/// As much of a line as it takes to tell what kind it is.
pub fn gist(text: &str) -> &str {
    &text[..text.floor_char_boundary(1 << 12)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_told_from_rows_of_letters() {
        for text in ["Maze 1", "Übung", "the end", "Лабиринт"] {
            assert!(has_word(text), "{text}");
        }
        for text in ["WWPPWWPW", "#S..E#", "Dccccmmc", "9BACE153", "S X _ G", "██ ██"] {
            assert!(!has_word(text), "{text}");
        }
    }
}
