//! Rows of tiles that remember where in the text they came from.

use std::collections::HashMap;

use maze_nav::Position;

use super::{Problem, ReadError, lines::Line};
use crate::Format;

/// Whether lines still have a layout to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// As a person typed them.
    Text,
    /// Strings from source code, which have no header.
    Strings,
    /// Cells from source code, already one to a character.
    Cells,
}

/// How tiles stood in their lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Tile `n` was character `indent + n * step`.
    Columns {
        indent: usize,
        step: usize,
    },
    Doubled {
        indent: usize,
    },
    /// Spaces meant nothing. They stood between the tiles if `spaced`.
    Unaligned {
        spaced: bool,
    },
    Separated {
        separator: &'static str,
        skipped: usize,
    },
    /// One line, folded into rows.
    Folded {
        side: usize,
    },
    /// A line drawing or source code, whose look is not kept.
    Other,
}

/// Rows with a byte for each tile. ASCII stands for itself, and higher bytes for other characters.
pub struct Tiles<'a> {
    pub lines: &'a [Line],
    pub rows: Vec<Vec<u8>>,
    pub layout: Layout,
    beyond_ascii: Vec<char>,
}

impl<'a> Tiles<'a> {
    /// Each character as a tile.
    pub fn characters(lines: &'a [Line]) -> Result<Self, ReadError> {
        let mut beyond_ascii = Vec::new();
        let mut encode = |line: &Line| {
            if line.text.is_ascii() {
                return Ok(line.text.clone().into_bytes());
            }
            let mut row = Vec::with_capacity(line.text.len());
            for character in line.text.chars() {
                let known = if character.is_ascii() {
                    Some(character as usize)
                } else {
                    beyond_ascii.iter().position(|&it| it == character).map(|at| 128 + at)
                };
                row.push(match known {
                    Some(byte) => byte as u8,
                    None if character == char::REPLACEMENT_CHARACTER => {
                        return Err(Problem::BadEncoding.at(line, row.len()));
                    }
                    None if beyond_ascii.len() == 128 => {
                        return Err(Problem::TooManyCharacters.at(line, row.len()));
                    }
                    None => {
                        beyond_ascii.push(character);
                        (127 + beyond_ascii.len()) as u8
                    }
                });
            }
            Ok(row)
        };
        let rows = lines.iter().map(&mut encode).collect::<Result<_, _>>()?;
        Ok(Self { lines, rows, layout: Layout::Columns { indent: 0, step: 1 }, beyond_ascii })
    }

    /// The character that a tile's byte stands for.
    pub fn character(&self, byte: u8) -> char {
        usize::from(byte)
            .checked_sub(128)
            .and_then(|at| self.beyond_ascii.get(at).copied())
            .unwrap_or(char::from(byte))
    }

    /// How often each byte occurs.
    pub fn census(&self) -> [usize; 256] {
        // Four counters per byte let a run of one character be counted without waiting on itself.
        let mut counts = [[0; 256]; 4];
        for row in &self.rows {
            row.iter().enumerate().for_each(|(at, &byte)| counts[at % 4][usize::from(byte)] += 1);
        }
        std::array::from_fn(|byte| counts.iter().map(|counts| counts[byte]).sum())
    }

    /// A problem at the place in the text of one tile.
    pub fn error(&self, problem: Problem, Position { row, col }: Position) -> ReadError {
        let line = &self.lines[if let Layout::Folded { .. } = self.layout { 0 } else { row }];
        let nth = |wanted: &dyn Fn(char) -> bool, n| {
            line.text.chars().enumerate().filter(|it| wanted(it.1)).nth(n).map(|it| it.0)
        };
        let before = match self.layout {
            Layout::Columns { indent, step } => Some(indent + col * step),
            Layout::Doubled { indent } => Some(indent + col * 2),
            Layout::Unaligned { .. } => nth(&|it| !it.is_whitespace(), col),
            Layout::Separated { separator, skipped } => match (col + skipped).checked_sub(1) {
                Some(before) => nth(&|it| separator.starts_with(it), before).map(|at| at + separator.len()),
                None => Some(0),
            },
            Layout::Folded { side } => nth(&|it| !it.is_whitespace() && it != ',', row * side + col),
            Layout::Other => Some(col),
        };
        problem.at(line, before.unwrap_or_else(|| line.width()))
    }

    /// The format and separator in which to answer, unless the look is not kept.
    pub fn look(&self) -> Option<(Format, &'static str)> {
        match self.layout {
            Layout::Columns { step: 1, .. } | Layout::Unaligned { spaced: false } | Layout::Folded { .. } => {
                Some((Format::Grid, ""))
            }
            Layout::Columns { step, .. } => Some((Format::Spaced, &"    "[..step.min(5) - 1])),
            Layout::Unaligned { spaced: true } => Some((Format::Spaced, " ")),
            Layout::Separated { separator, .. } => Some((Format::Spaced, separator)),
            Layout::Doubled { .. } => Some((Format::Blocks, "")),
            Layout::Other => None,
        }
    }

    /// Whether some row is short because the blanks at its end were trimmed.
    pub fn has_lost_blanks(&self, width: usize) -> bool {
        self.rows
            .iter()
            .zip(self.lines)
            .any(|(row, line)| row.len() < width && line.text.ends_with([' ', '\t', ',', ';']))
    }

    /// Refuses the first row whose length is not the commonest.
    pub fn check_widths(&self) -> Result<(), ReadError> {
        if self.rows.iter().all(|row| row.len() == self.rows[0].len()) {
            return Ok(());
        }
        let mut votes = HashMap::new();
        self.rows.iter().for_each(|row| *votes.entry(row.len()).or_insert(0) += 1);
        let expected =
            votes.into_iter().max_by_key(|&(width, count)| (count, width)).map_or(0, |(width, _)| width);
        let row = self.rows.iter().position(|row| row.len() != expected).unwrap_or(0);
        let found = self.rows[row].len();
        Err(self.error(Problem::RaggedRow { found, expected }, Position::new(row, found.min(expected))))
    }

    /// One row, folded into a square.
    pub fn folded(mut self) -> Result<Self, ReadError> {
        let (length, side) = (self.rows[0].len(), self.rows[0].len().isqrt());
        if side < 3 || side * side != length {
            return Err(self.error(Problem::NotSquare(length), Position::new(0, 0)));
        }
        self.rows = self.rows[0].chunks(side).map(<[u8]>::to_vec).collect();
        self.layout = Layout::Folded { side };
        Ok(self)
    }
}

/// The tile that a cell of a table holds. An empty one is a space.
#[inline]
pub fn cell_tile(cell: &[u8]) -> Option<u8> {
    match *cell.trim_ascii() {
        [] | [b'"', b'"'] => Some(b' '),
        [tile] | [b'"', tile, b'"'] | [b'\'', tile, b'\''] => Some(tile),
        [digit @ b'0'..=b'9', b'.' | b'e' | b'E', ref rest @ ..]
            if rest.iter().all(|byte| b"0eE+".contains(byte)) =>
        {
            Some(digit)
        }
        ref word if word.eq_ignore_ascii_case(b"true") => Some(b'1'),
        ref word if word.eq_ignore_ascii_case(b"false") => Some(b'0'),
        _ => None,
    }
}
