//! Tells titles and captions from rows. Dropping a row would be a misread, so doubt keeps the line.

use super::{header, lines::Line, meaning::marker_for};

/// Whether a line holds a word. A row drawn in letters repeats a few of them, and a word does not.
pub fn has_word(text: &str) -> bool {
    const ENOUGH_LETTERS: usize = 5;
    let (mut in_line, mut in_run, mut run_length) = (Vec::new(), Vec::new(), 0);
    // Looking a character up is slow beyond ASCII, and a row repeats the same one or two.
    let mut last_symbol = ' ';
    for character in text.chars().chain([' ']) {
        if character.is_ascii_alphabetic()
            || !character.is_ascii() && character != last_symbol && character.is_alphabetic()
        {
            run_length += 1;
            for letters in [&mut in_line, &mut in_run] {
                if !letters.contains(&character) {
                    letters.push(character);
                }
            }
            if in_line.len() >= ENOUGH_LETTERS && in_run.len() >= 3 {
                return true;
            }
            continue;
        }
        if !character.is_ascii() {
            last_symbol = character;
        }
        if run_length > 0 {
            if in_run.len() >= 3 && 3 * in_run.len() > 2 * run_length {
                return true;
            }
            run_length = 0;
            in_run.clear();
        }
    }
    false
}

/// Whether a line is a Markdown fence, or the loose punctuation that ends some code.
pub fn is_punctuation(text: &str) -> bool {
    let text = text.trim();
    text.starts_with("```") || text == "~~~" || text.chars().all(|character| "`'\"})];".contains(character))
}

/// Whether a line with a word in it might still be, or hold, a row of the maze that `neighbour` is in.
pub fn might_be_row(text: &str, neighbour: Option<&str>) -> bool {
    let text = text.trim();
    let is_flat_maze =
        |part: &str| part.len() >= 9 && part.starts_with('#') && part.ends_with('#') && part.contains('.');
    if text.split(|character| !"#.+".contains(character)).any(is_flat_maze) {
        return true;
    }
    let Some(row) = neighbour.map(str::trim).filter(|row| !row.is_empty() && !has_word(row)) else {
        return false;
    };
    let mut alphabet: Vec<char> = row.chars().collect();
    let width = alphabet.len();
    alphabet.sort_unstable();
    alphabet.dedup();
    let is_material =
        |character: &char| !" \t,;\"".contains(*character) && alphabet.binary_search(character).is_ok();
    let fits = |character: &char| {
        is_material(character) || " \t,;\".+".contains(*character) || marker_for(*character).is_some()
    };
    let is_row = |part: &[char]| {
        part.iter().all(fits)
            && part.iter().filter(|it| is_material(it) && marker_for(**it).is_none()).count() >= 2
    };

    let characters: Vec<char> = text.chars().collect();
    match characters.len().checked_sub(width) {
        None => false,
        Some(0) => [characters[0], characters[width - 1]].iter().all(is_material) || is_row(&characters),
        // A row with a remark at one end. A banner has its ornaments at both.
        Some(extra) => is_row(&characters[..width]) != is_row(&characters[extra..]),
    }
}

/// Leaves out first and last lines that share nothing with the rest: short labels, and ruled lines.
pub fn trim_decoration(mut lines: &[Line]) -> &[Line] {
    const MOST_LINES: usize = 6;
    for _ in 0..MOST_LINES {
        lines = match lines {
            [only] if is_rule(only) || is_label(only) && only.width() < 9 => &[],
            [first, rest @ ..] if is_decoration(first, rest) => rest,
            [rest @ .., last] if is_decoration(last, rest) => rest,
            _ => break,
        };
    }
    lines
}

fn is_rule(line: &Line) -> bool {
    let text = line.text.trim();
    text.len() >= 3 && "-=~_─═".chars().any(|rule| text.chars().all(|character| character == rule))
}

/// Whether a line is a few letters, with perhaps a number, and too short to count as a word.
fn is_label(line: &Line) -> bool {
    let text = line.text.trim().trim_end_matches(['.', ':', ')', '!']);
    text.chars().all(|it| it.is_alphanumeric() || it == ' ') && text.contains(char::is_alphabetic)
}

fn is_decoration(line: &Line, rest: &[Line]) -> bool {
    let is_used = |character: char| rest.iter().any(|row| row.text.contains(character) && !is_rule(row));
    let is_as_wide = || rest.iter().all(|row| row.width() == line.width());
    if is_rule(line) {
        return !line.text.trim().chars().take(1).any(is_used) && (is_used('#') || !is_as_wide());
    }
    let mut letters = line.text.chars().filter(|&it| it.is_alphabetic() && marker_for(it).is_none());
    let is_titled = || rest.len() > header::length(rest);
    is_label(line)
        && is_titled()
        && !is_as_wide()
        && line.text.contains(|it: char| it != ' ' && marker_for(it).is_none())
        && !letters.any(is_used)
}
