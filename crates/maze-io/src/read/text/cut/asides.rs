//! Tells titles, captions and arrows from rows, by the rows around them. Dropping a row would be a misread, so
//! doubt keeps the line.

use std::collections::BTreeSet;

use super::kinds::{Aside, has_long_arrow};
use crate::read::text::{
    conventions::{gist, has_word, marker_for},
    lines::Line,
};

/// What parts tiles, and so says nothing of whether two lines are of one maze.
const SPACING: &str = " \t,;\"";

/// The rows nearest to a line.
pub struct Neighbours<'a> {
    rows: Vec<&'a str>,
    characters: BTreeSet<char>,
    /// Whether there are rows both above and below.
    surround: bool,
}

impl<'a> Neighbours<'a> {
    /// The nearest row comes first.
    pub fn new(rows: impl IntoIterator<Item = &'a str>, surround: bool) -> Self {
        let rows: Vec<&str> = rows.into_iter().map(|row| gist(row).trim_end()).collect();
        Self { characters: rows.iter().flat_map(|row| row.chars()).collect(), rows, surround }
    }

    /// Whether a line that looks like this aside could be a row, whole or damaged.
    pub fn admit(&self, text: &str, aside: Aside) -> bool {
        let text = gist(text).trim_end();
        let is_as_wide = self.rows.iter().any(|row| width(row) == width(text));
        let shares =
            |is_telling: fn(char) -> bool| text.chars().any(|it| is_telling(it) && self.is_material(it));
        match aside {
            Aside::Words => holds_flat_maze(text) || self.admit_words(text, is_as_wide),
            Aside::Label => is_as_wide && shares(|_| true) || shares(char::is_alphabetic),
            Aside::Rule => {
                let begins_with =
                    |first: char| self.rows.first().is_some_and(|row| row.trim_start().starts_with(first));
                self.rows.first().is_some_and(|row| row.contains('|'))
                    || is_as_wide && shares(|_| true) && !begins_with('+')
                    || shares(|it| it == '*')
            }
            Aside::Arrows => self.surround || self.rows.first().is_some_and(|row| !is_outer_wall(row)),
            Aside::Ruler => self.surround,
        }
    }

    fn is_material(&self, character: char) -> bool {
        !SPACING.contains(character) && self.characters.contains(&character)
    }

    fn is_foreign(&self, character: char) -> bool {
        !SPACING.contains(character) && !self.characters.contains(&character)
    }

    /// Whether some text is mostly of the rows' own tiles, and otherwise of markers.
    fn could_make(&self, text: &str) -> bool {
        let walls = text.chars().filter(|&it| self.is_material(it) && marker_for(it).is_none()).count();
        (walls >= 2 || walls == 1 && text.contains('.'))
            && text.chars().all(|it| !self.is_foreign(it) || ".+".contains(it) || marker_for(it).is_some())
    }

    fn admit_words(&self, text: &str, is_as_wide: bool) -> bool {
        let foreign = text.chars().filter(|&it| self.is_foreign(it)).count();
        // A banner, such as `## Maze ##`, has spaces around its word and another width than the maze.
        let is_edged = text.trim_start().starts_with(|it| self.is_material(it))
            && text.ends_with(|it| self.is_material(it));
        let is_common = |it: char| self.rows.iter().flat_map(|row| row.matches(it)).nth(1).is_some();
        let cells = || text.split([',', ';', '\t']).map(str::trim);
        let tiles = cells().filter(|cell| cell.parse().is_ok_and(|it| self.is_material(it))).count();
        let holds_row = |row: &&str| {
            let (head, tail) =
                (split_at(text, width(row)).0, split_at(text, width(text).saturating_sub(width(row))).1);
            width(text) > width(row) && self.could_make(head) != self.could_make(tail)
        };
        foreign <= 2 && text.chars().any(|it| self.is_material(it) && is_common(it))
            || is_edged && (is_as_wide || self.surround || !text.trim().contains(' '))
            || 2 * tiles >= cells().count().max(3)
            || self.rows.iter().any(holds_row)
    }

    /// The row that a line holds between the others' outer walls, if all beyond them is words and arrows.
    pub fn without_labels(&self, line: &Line) -> Option<Line> {
        let left = self.rows.iter().map(|row| width(row) - width(row.trim_start())).min()?;
        let right = self.rows.iter().map(|row| width(row)).max()?;
        let (before, rest) = split_at(&line.text, left);
        let (row, after) = split_at(rest, right - left);
        let is_label = |text: &str| {
            text.trim().is_empty() || has_word(text) || has_long_arrow(&format!(" {}", text.trim()))
        };
        let runs_on =
            after.starts_with(|it| self.is_material(it)) || before.ends_with(|it| self.is_material(it));
        let is_labelled = is_label(before) && is_label(after) && !runs_on && self.could_make(row);
        is_labelled.then(|| Line { number: line.number, text: " ".repeat(left) + row })
    }
}

fn width(text: &str) -> usize {
    text.chars().count()
}

fn split_at(text: &str, characters: usize) -> (&str, &str) {
    text.split_at(text.char_indices().nth(characters).map_or(text.len(), |(at, _)| at))
}

/// Whether a row is solid but for a door or two, however its tiles are spaced.
fn is_outer_wall(row: &str) -> bool {
    let gaps = |gap: &str| row.trim().split(gap).filter(|piece| !piece.is_empty()).count();
    width(row.trim()) >= 3
        && (gaps(" ") <= 3 || gaps("  ") <= 3 && row.split(' ').all(|it| width(it) <= 1))
        && row.matches('.').count() <= 2
}

/// The line with a comment after a row cut off, or with a label before a flat maze blanked out.
pub fn without_remark(mut line: Line) -> Line {
    let text = gist(&line.text);
    if memchr::memchr2(b'/', b':', text.as_bytes()).is_none() || text.contains('"') {
        return line;
    }
    if let Some((row, _)) = text.split_once(" //").filter(|(row, _)| !row.trim().is_empty() && !has_word(row))
    {
        line.text.truncate(row.len());
    } else if let Some((label, _)) = text
        .split_once(": ")
        .filter(|(label, maze)| has_word(label) && holds_flat_maze(maze) && !has_word(maze))
    {
        line.text.replace_range(..=label.len(), &" ".repeat(width(label) + 1));
    }
    line
}

fn holds_flat_maze(text: &str) -> bool {
    let is_flat_maze =
        |part: &str| part.len() >= 9 && part.starts_with('#') && part.ends_with('#') && part.contains('.');
    text.split(|character| !"#.+".contains(character)).any(is_flat_maze)
}
