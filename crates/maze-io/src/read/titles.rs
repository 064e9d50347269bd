//! Tells titles and captions from rows. Dropping a row would be a misread, so doubt keeps the line.

use super::{header, lines::Line, meaning::marker_for};

/// Whether a line is no part of any maze, judging by the lines just above and below it.
pub fn is_title<E>(
    line: &Line,
    neighbours: impl FnOnce() -> Result<[Option<Line>; 2], E>,
) -> Result<bool, E> {
    let text = line.text.trim();
    if is_punctuation(text) {
        return Ok(true);
    }
    let (is_wordy, is_last_size) = (has_word(text), matches!(text, "0" | "0 0"));
    if !(is_wordy || is_last_size || rule(text).is_some() || is_label(text)) {
        return Ok(false);
    }
    let neighbours = neighbours()?;
    let rows = || {
        neighbours
            .iter()
            .flatten()
            .filter(|row| !row.is_blank() && !has_word(&row.text) && !is_punctuation(row.text.trim()))
    };
    let is_as_wide = |row: &Line| row.text.trim().chars().count() == text.chars().count();
    Ok(if is_wordy {
        !holds_flat_maze(text) && !rows().any(|row| might_be_row(text, row.text.trim()))
    } else if let Some(dash) = rule(text) {
        let belongs_with = |row: &Line| {
            row.text.starts_with('|')
                || is_as_wide(row) && row.text.contains(dash) && !row.text.trim().starts_with('+')
        };
        !rows().filter(|row| header::numbers(&row.text).is_none()).any(belongs_with)
    } else if is_last_size {
        // The zeros that close a contest's input.
        !rows().any(|row| is_as_wide(row) || row.text.contains("  "))
    } else {
        let has_its_letters = |row: &Line| {
            text.chars().any(|it| it.is_alphabetic() && marker_for(it).is_none() && row.text.contains(it))
        };
        let is_its_header = |row: &Line| row.number < line.number && header::numbers(&row.text).is_some();
        rows().next().is_some()
            && !rows().any(|row| is_as_wide(row) || has_its_letters(row) || is_its_header(row))
    })
}

/// Whether a block of one line is a label, or otherwise too slight to be meant as a maze.
pub fn is_slight(line: &Line) -> bool {
    let text = line.text.trim();
    text.len() == 1 && text != "." || is_label(text) && text.chars().count() < 9
}

/// The line with a label before a flat maze blanked out, or a comment after a row cut off.
pub fn without_remark(mut line: Line) -> Line {
    if memchr::memchr2(b'/', b':', line.text.as_bytes()).is_none() {
        return line;
    }
    if let Some((row, _)) =
        line.text.split_once(" //").filter(|(row, _)| !row.trim().is_empty() && !has_word(row))
    {
        line.text.truncate(row.len());
    } else if let Some((label, _)) = line
        .text
        .split_once(": ")
        .filter(|(label, maze)| has_word(label) && holds_flat_maze(maze) && !has_word(maze))
    {
        let blank = " ".repeat(label.chars().count() + 1);
        line.text.replace_range(..=label.len(), &blank);
    }
    line
}

/// The line without a prompt that a program printed just before the first row of its answer.
pub fn without_prompt(mut line: Line, wall: char) -> Line {
    let prompt = line.text.trim_end_matches(|it| is_answer_tile(it, wall));
    let rest = &line.text[prompt.len()..];
    // After a word, dots are the prompt's own.
    let row = if prompt.ends_with(char::is_alphabetic) {
        rest.trim_start_matches(['.', ' '])
    } else {
        rest.trim_start()
    };
    if row.contains(wall) && row.len() >= 3 && !prompt.contains(wall) && has_word(prompt) {
        line.text = row.to_owned();
    }
    line
}

/// Whether a character is usual in an answer to a maze with this wall.
pub fn is_answer_tile(character: char, wall: char) -> bool {
    character == wall || " .+Xx".contains(character)
}

/// Whether a line holds a word. A row drawn in letters repeats a few of them, and a word does not.
pub fn has_word(text: &str) -> bool {
    const ENOUGH_LETTERS: usize = 5;
    // Most lines are rows of signs. In UTF-8, blocks and box lines begin with 0xe2, as no common letter does.
    let may_be_letter = |byte: u8| matches!(byte, b'A'..=b'Z' | b'a'..=b'z' | 0xc3..=0xe1 | 0xe3..);
    if text.bytes().fold(0, |found, byte| found | u8::from(may_be_letter(byte))) == 0 {
        return false;
    }
    let (mut in_line, mut in_run, mut run_length) = (Vec::new(), Vec::new(), 0);
    for character in text.chars().chain([' ']) {
        if character.is_alphabetic() {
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

/// Whether a line is a Markdown fence, a comment, or the loose ends of some code.
fn is_punctuation(text: &str) -> bool {
    text.starts_with("```") || text.starts_with("// ") || text.chars().all(|it| "`'\"})];/".contains(it))
}

/// The character of a line that is ruled under a title or between mazes.
fn rule(text: &str) -> Option<char> {
    "-=~_─═".chars().find(|&dash| text.len() >= 3 && text.chars().all(|it| it == dash))
}

/// Whether a line is a few letters that make no word, or a number such as `1.` or `#2`.
fn is_label(text: &str) -> bool {
    const LONGEST: usize = 12;
    let core = text.trim_end_matches(['.', ':', ')', '!']);
    let is_numbered = || core.trim_start_matches('#').parse::<u8>().is_ok() && text.parse::<u8>().is_err();
    // A row drawn in letters has one of them three times, or next to itself.
    let is_repeated = |it: char| {
        it.is_alphabetic() && (core.matches(it).count() > 2 || core.contains(&format!("{it}{it}")))
    };
    // Markers and crosses stand alone among spaces in a row, too.
    let is_foreign = |it: char| it.is_alphabetic() && marker_for(it).is_none() && !"Xx".contains(it);
    let is_lettered = || {
        core.chars().all(|it| (it.is_alphanumeric() || " =".contains(it)) && !is_repeated(it))
            && core
                .split(' ')
                .any(|part| part.chars().count() > 1 && part.contains(is_foreign) || text.ends_with(':'))
    };
    text.len() <= LONGEST && (is_numbered() || is_lettered() && header::numbers(text).is_none())
}

fn holds_flat_maze(text: &str) -> bool {
    let is_flat_maze =
        |part: &str| part.len() >= 9 && part.starts_with('#') && part.ends_with('#') && part.contains('.');
    text.split(|character| !"#.+".contains(character)).any(is_flat_maze)
}

/// Whether a line with a word in it might still be, or hold, a row of the maze that `row` is in.
fn might_be_row(text: &str, row: &str) -> bool {
    const SPACING: &str = " \t,;\"";
    let mut alphabet: Vec<char> = row.chars().collect();
    let width = alphabet.len();
    alphabet.sort_unstable();
    alphabet.dedup();
    let is_material = |it: &char| !SPACING.contains(*it) && alphabet.binary_search(it).is_ok();
    let fits = |it: &char| {
        is_material(it) || SPACING.contains(*it) || ".+".contains(*it) || marker_for(*it).is_some()
    };
    let is_row = |part: &[char]| {
        part.iter().all(fits)
            && part.iter().filter(|it| is_material(it) && marker_for(**it).is_none()).count() >= 2
    };

    let characters: Vec<char> = text.chars().collect();
    let is_edged =
        [characters.first(), characters.last()].into_iter().flatten().all(|it| is_material(it) || *it == '.');
    // A banner, such as `## Maze ##`, has spaces around its word and ornaments at both ends.
    let is_damaged_row = is_edged && (characters.len() == width || !text.contains(' '));
    let cells = || text.split([',', ';', '\t']).map(str::trim);
    let is_table_row = cells().filter(|cell| cell.chars().count() == 1 && row.contains(cell)).count() * 2
        >= cells().count().max(3);
    is_damaged_row
        || is_table_row
        || match characters.len().checked_sub(width) {
            None => false,
            Some(0) => is_row(&characters),
            Some(extra) => is_row(&characters[..width]) != is_row(&characters[extra..]),
        }
}
