//! Which of a row's tokens are tiles: all past an indent, one in every few, or one of each pair.

use super::cells::take_every_other;
use crate::{
    Format, InputFormat,
    read::text::{
        conventions::{CROSSES, marker_for},
        table::Look,
    },
};

/// Enough of each row to count its symbols from.
const CENSUS_CODES: usize = 1 << 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Columns {
    /// Tile `n` is token `indent + n * step`.
    Every { indent: usize, step: usize },
    /// Each tile is written twice.
    Doubled { indent: usize },
    /// Spaces are no tiles, and some rows have more before them than others.
    Unaligned,
}

impl Columns {
    pub const ALL: Self = Self::Every { indent: 0, step: 1 };

    /// The columns that some rows of characters bear out, unless a format names them.
    pub fn propose(rows: &[&[u8]], format: Option<InputFormat>) -> Self {
        let indent = indent(rows);
        match format {
            Some(InputFormat::Grid) => return Self::ALL,
            Some(InputFormat::Blocks) => return Self::Doubled { indent: 0 },
            Some(InputFormat::Spaced) => return Self::Every { indent, step: 2 },
            _ => {}
        }
        let rows: Vec<&[u8]> =
            rows.iter().map(|row| row.trim_ascii_end().get(indent..).unwrap_or(&[])).collect();
        let mut census = [0; 256];
        rows.iter()
            .flat_map(|row| row.iter().take(CENSUS_CODES))
            .for_each(|&code| census[usize::from(code)] += 1);
        let count = |code: u8| census[usize::from(code)];
        // A letter that the maze is made of marks nothing.
        let is_marker = |code: u8| {
            count(code) <= 2 || marker_for(char::from(code)).is_some() && count(code) < 2 * rows.len().max(5)
        };
        let is_mark = |code: u8| code == b'+' || CROSSES.contains(char::from(code)) && count(b'#') > 0;
        let materials: Vec<u8> =
            (b'!'..=255).filter(|&code| count(code) > 0 && !is_marker(code) && !is_mark(code)).collect();
        let has_spaces = count(b' ') + count(b'\t') > 0 || rows.iter().any(|row| row.is_empty());
        // In a solved maze of blocks, the route may cover all the spaces.
        let is_of_blocks =
            materials.iter().all(|&code| code >= 128) && materials.len() <= 2 && count(128) > 0;
        let may_be_doubled = (has_spaces || is_of_blocks) && count(b'.') <= 2;
        let is_doubled = || {
            let is_pair = |pair: &[u8]| {
                pair[0] == pair[pair.len() - 1] && pair.len() == 2 || single(pair).is_some_and(is_marker)
            };
            rows.iter().all(|row| row.chunks(2).all(is_pair))
                && (rows.iter().any(|row| row.len() >= 6) || is_of_blocks)
        };
        match if has_spaces { spacing(&rows) } else { 1 } {
            step @ 2.. => Self::Every { indent, step },
            _ if may_be_doubled && is_doubled() => Self::Doubled { indent },
            _ if has_spaces
                && materials.len() > 1
                && rows.iter().all(|row| !row.trim_ascii().contains(&b' ')) =>
            {
                Self::Unaligned
            }
            _ => Self::Every { indent, step: 1 },
        }
    }

    pub fn look(self) -> Look {
        match self {
            Self::Every { step: 1, .. } | Self::Unaligned => (Format::Grid, ""),
            Self::Every { step, .. } => (Format::Spaced, &"    "[..step.min(5) - 1]),
            Self::Doubled { .. } => (Format::Blocks, ""),
        }
    }

    /// The tiles of a row, put in `tiles` unless they lie together; `None` if anything else would be lost.
    #[inline]
    pub fn take<'a>(self, row: &'a [u8], tiles: &'a mut Vec<u8>) -> Option<&'a [u8]> {
        let past = |indent: usize| {
            let (margin, rest) = row.split_at(indent.min(row.len()));
            margin.trim_ascii().is_empty().then_some(rest)
        };
        tiles.clear();
        let is_whole = match self {
            Self::Unaligned => return Some(row.trim_ascii_start()),
            Self::Every { indent, step: 1 } => return past(indent),
            Self::Every { indent, step: 2 } => take_every_other(past(indent)?, b' ', tiles),
            Self::Every { indent, step } => {
                tiles.extend(past(indent)?.iter().step_by(step));
                past(indent)?.chunks(step).all(|tile| tile[1..].trim_ascii().is_empty())
            }
            Self::Doubled { indent } => {
                let (pairs, last) = past(indent)?.as_chunks::<2>();
                tiles.extend(pairs.iter().map(|&[one, other]| one.max(other)).chain(last.iter().copied()));
                pairs.iter().fold(true, |is_whole, &[one, other]| {
                    is_whole & ((one == other) | (one.min(other) == b' '))
                })
            }
        };
        is_whole.then_some(tiles)
    }
}

/// The spaces that all rows begin with.
pub fn indent(rows: &[&[u8]]) -> usize {
    let shown = rows.iter().filter(|row| !row.trim_ascii_start().is_empty());
    shown.map(|row| row.len() - row.trim_ascii_start().len()).min().unwrap_or(0)
}

/// The one code of a pair that is not a space.
fn single(pair: &[u8]) -> Option<u8> {
    match *pair {
        [code] | [code, b' '] | [b' ', code] => Some(code),
        _ => None,
    }
}

/// The greatest step such that only every so-many-th column holds anything.
fn spacing(rows: &[&[u8]]) -> usize {
    let mut filled = rows.iter().flat_map(|row| row.iter().enumerate().filter(|&(_, &code)| code != b' '));
    filled
        .try_fold(0, |step, (col, _)| Some(common_divisor(step, col)).filter(|&step| step != 1))
        .unwrap_or(1)
        .max(1)
}

/// The greatest number that divides both.
pub fn common_divisor(mut one: usize, mut other: usize) -> usize {
    while one > 0 {
        (one, other) = (other % one, one);
    }
    other
}
