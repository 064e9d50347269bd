//! Splits a line into tokens: its characters, its cells, or its words.

use std::{
    collections::HashSet,
    io::{Cursor, SeekFrom},
};

use crate::read::text::{
    alphabet::{Alphabet, whole_part},
    conventions::{MARKS, gist, marker_for},
};

/// How the tokens of a line are parted.
pub enum Splitter {
    Characters,
    /// At a comma, semicolon or tab, outside quotes.
    Cells(Box<Cells>),
    /// At any white space, where the columns are not regular.
    Words,
}

pub struct Cells {
    pub separator: &'static str,
    /// Made only when a line is not simply a character between each two separators.
    reader: Option<(csv::Reader<Cursor<Vec<u8>>>, csv::StringRecord)>,
}

impl Splitter {
    /// The way that these lines bear out.
    pub fn propose(lines: &[&str]) -> Self {
        let lines: Vec<&str> = lines.iter().map(|line| gist(line)).collect();
        let separator = [";", "\t", ","].into_iter().find(|separator| are_parted_by(&lines, separator));
        match separator {
            Some(",") if lines[0].contains(", ") && !lines[0].contains(", ,") => Self::cells(", "),
            Some(separator) => Self::cells(separator),
            None if are_words(&lines) => Self::Words,
            None => Self::Characters,
        }
    }

    fn cells(separator: &'static str) -> Self {
        Self::Cells(Box::new(Cells { separator, reader: None }))
    }

    /// A code for each token. They are put in `codes`, unless they are the line's own bytes.
    #[inline]
    pub fn split<'a>(&mut self, line: &'a str, alphabet: &mut Alphabet, codes: &'a mut Vec<u8>) -> &'a [u8] {
        match self {
            Self::Characters => return alphabet.characters(line, codes),
            Self::Cells(cells) => cells.split(line, alphabet, codes),
            Self::Words => {
                codes.clear();
                codes.extend(line.split_whitespace().map(|word| alphabet.cell(word)));
            }
        }
        codes
    }
}

impl Cells {
    fn split(&mut self, line: &str, alphabet: &mut Alphabet, codes: &mut Vec<u8>) {
        let delimiter = self.separator.as_bytes()[0];
        if line.is_ascii()
            && take_every_other(line.as_bytes(), delimiter, codes)
            && memchr::memchr2(delimiter, b'"', codes).is_none()
        {
            return;
        }
        let (reader, record) = self.reader.get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            (
                builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(Cursor::default()),
                csv::StringRecord::new(),
            )
        });
        line.as_bytes().clone_into(reader.get_mut().get_mut());
        codes.clear();
        // Neither call can fail on valid text in memory.
        if reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).is_ok()
            && reader.read_record(record).unwrap_or(false)
        {
            codes.extend(record.iter().map(|cell| alphabet.cell(cell)));
        }
    }
}

/// Puts the first, third and so on of some bytes in `taken`, and tells whether all the others are `between`.
#[inline]
pub fn take_every_other(bytes: &[u8], between: u8, taken: &mut Vec<u8>) -> bool {
    let (pairs, last) = bytes.as_chunks::<2>();
    let pairs = || pairs.iter().map(|&pair| u16::from_le_bytes(pair));
    taken.clear();
    taken.extend(pairs().map(|pair| pair as u8));
    taken.extend(last);
    pairs().fold(0, |others, pair| others | (pair >> 8 ^ u16::from(between))) == 0
}

/// Whether a cell is one character, a number or a truth value.
fn is_tile(cell: &str) -> bool {
    let cell = cell.trim().trim_matches(['"', '\'']);
    cell.chars().nth(1).is_none()
        || whole_part(cell).unwrap_or(cell).parse::<i16>().is_ok_and(|number| number.unsigned_abs() < 1000)
        || cell.len() == 2 && u8::from_str_radix(cell, 16).is_ok()
        || cell.strip_prefix("0x").is_some_and(|digits| u8::from_str_radix(digits, 16).is_ok())
        || ["true", "false"].iter().any(|word| cell.eq_ignore_ascii_case(word))
}

fn are_parted_by(lines: &[&str], separator: &str) -> bool {
    let has_it = |line: &&&str| memchr::memchr(separator.as_bytes()[0], line.as_bytes()).is_some();
    if 2 * lines.iter().filter(has_it).count() <= lines.len() {
        return false;
    }
    let filled = |line: &&'_ str| line.split(separator).filter(|cell| !cell.trim().is_empty()).count();
    let cells =
        || lines.iter().take(8).flat_map(|line| line.split(separator)).filter(|cell| !cell.trim().is_empty());
    let are_few_words = || {
        cells().count() >= 9
            && cells().collect::<HashSet<_>>().len() <= 5
            && lines.iter().all(|line| filled(line) >= 3)
    };
    lines.iter().any(|line| filled(line) > 1)
        && (2 * cells().filter(|cell| is_tile(cell)).count() > cells().count() || are_few_words())
}

/// Whether spaces only part the tokens: some are longer than a character, or the floor is not blank.
fn are_words(lines: &[&str]) -> bool {
    if !lines.iter().all(|line| memchr::memchr2(b' ', b'\t', line.trim().as_bytes()).is_some())
        || !lines[0].split_whitespace().any(is_tile)
    {
        return false;
    }
    let words = || lines.iter().flat_map(|line| line.split_whitespace());
    let is_material = |&it: &char| !it.is_whitespace() && !MARKS.contains(it) && marker_for(it).is_none();
    let mut materials = lines.iter().flat_map(|line| line.chars()).filter(is_material);
    let wall = materials.next();
    let count = |line: &&str| line.split_whitespace().count();
    let is_even =
        2 * lines.iter().filter(|line| count(line).abs_diff(count(&lines[0])) <= 1).count() > lines.len();
    let indent = lines.iter().map(|line| line.len() - line.trim_start().len()).min().unwrap_or(0);
    let is_regular =
        lines.iter().all(|line| line.trim_end().chars().skip(indent + 1).step_by(2).all(|it| it == ' '));
    !is_regular
        && is_even
        && materials.filter(|&it| Some(it) != wall).nth(2).is_some()
        && 10 * words().filter(|word| is_tile(word)).count() >= 9 * words().count()
}
