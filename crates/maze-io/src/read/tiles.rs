//! Splits lines into tiles: between separators, at a regular spacing, in pairs, or one to a character.

use maze_nav::Position;

use super::{Problem, ReadError, line_drawing, lines::Line, meaning::marker_for};
use crate::{Format, InputFormat};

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
    pub fn split(
        lines: &'a [Line],
        spelling: Spelling,
        format: Option<InputFormat>,
    ) -> Result<Self, ReadError> {
        let mut tiles = Self::characters(lines)?;
        match (spelling, format) {
            (Spelling::Cells, _) => tiles.layout = Layout::Other,
            (_, Some(InputFormat::Grid)) => {}
            (_, Some(InputFormat::Blocks)) => tiles.undouble(0),
            (_, Some(InputFormat::Spaced)) => {
                let indent = tiles.trim();
                tiles.sample_columns(indent, 2);
            }
            _ => tiles.find_layout()?,
        }
        if spelling == Spelling::Strings {
            tiles.layout = Layout::Other;
        }
        Ok(tiles)
    }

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

    fn find_layout(&mut self) -> Result<(), ReadError> {
        if self.split_at_separator()? {
            return Ok(());
        }
        let indent = self.trim();
        self.layout = Layout::Columns { indent, step: 1 };
        if line_drawing::is_one(self) {
            self.rows = line_drawing::to_tiles(self)?;
            self.layout = Layout::Other;
            return Ok(());
        }
        let census = self.census();
        if census[usize::from(b' ')] + census[usize::from(b'\t')] == 0 {
            return Ok(());
        }
        let is_material = |byte: u8| {
            census[usize::from(byte)] > 0
                && !b" \t+".contains(&byte)
                && marker_for(char::from(byte)).is_none()
        };
        let has_floor_character = (0..=255).filter(|&byte| is_material(byte)).count() > 1;
        let step = self.spacing();
        if step > 1 && !has_floor_character {
            self.sample_columns(indent, step);
        } else if self.is_doubled() {
            self.undouble(indent);
        } else if step > 1 && self.rows.iter().all(|row| row.iter().step_by(step).all(|&byte| byte != b' ')) {
            self.sample_columns(indent, step);
        } else if let Some(spaced) = self.has_idle_spaces().filter(|_| has_floor_character) {
            self.rows.iter_mut().for_each(|row| row.retain(|byte| !byte.is_ascii_whitespace()));
            self.layout = Layout::Unaligned { spaced };
        } else if step > 1 {
            self.sample_columns(indent, step);
        }
        Ok(())
    }

    /// Removes trailing white space and the common indent, and returns the width of that.
    fn trim(&mut self) -> usize {
        self.rows.iter_mut().for_each(|row| row.truncate(row.trim_ascii_end().len()));
        let indents = self
            .rows
            .iter()
            .filter(|row| !row.is_empty())
            .map(|row| row.len() - row.trim_ascii_start().len());
        let indent = indents.min().unwrap_or(0);
        self.rows.iter_mut().for_each(|row| drop(row.drain(..indent.min(row.len()))));
        indent
    }

    /// The greatest step such that only every so-many-th column holds anything.
    fn spacing(&self) -> usize {
        let mut step = 0;
        for row in &self.rows {
            let is_in_step =
                step > 1 && row.chunks(step).all(|tile| tile[1..].iter().all(|&byte| byte == b' '));
            for (col, _) in
                row.iter().enumerate().filter(|&(_, &byte)| byte != b' ').take_while(|_| !is_in_step)
            {
                step = greatest_common_divisor(step, col);
                if step == 1 {
                    return 1;
                }
            }
        }
        step.max(1)
    }

    fn sample_columns(&mut self, indent: usize, step: usize) {
        self.rows.iter_mut().for_each(|row| *row = row.iter().step_by(step).copied().collect());
        self.layout = Layout::Columns { indent, step };
    }

    /// If spaces cannot be tiles, because they stand only at the start of rows or between nearly all tiles,
    /// whether it is the second.
    fn has_idle_spaces(&self) -> Option<bool> {
        let (mut words, mut characters) = (0, 0);
        for word in self
            .rows
            .iter()
            .flat_map(|row| row.split(u8::is_ascii_whitespace))
            .filter(|word| !word.is_empty())
        {
            (words, characters) = (words + 1, characters + word.len());
        }
        if words == self.rows.len() { Some(false) } else { (10 * words >= 9 * characters).then_some(true) }
    }

    /// Whether every tile is written twice. A marker may be written once, beside a space.
    fn is_doubled(&self) -> bool {
        let is_marker = |byte: u8| marker_for(char::from(byte)).is_some();
        let is_pair = |pair: &[u8]| match *pair {
            [one, other] => one == other || one.min(other) == b' ' && is_marker(one.max(other)),
            [last] => is_marker(last),
            _ => false,
        };
        let has_blank_floor = || self.rows.iter().all(|row| !row.windows(2).any(|pair| pair == b".."));
        self.rows.iter().all(|row| row.chunks(2).all(is_pair))
            && self.rows.iter().any(|row| row.len() >= 6)
            && has_blank_floor()
    }

    fn undouble(&mut self, indent: usize) {
        let single = |pair: &[u8]| pair[0].max(pair[pair.len() - 1]);
        self.rows.iter_mut().for_each(|row| *row = row.chunks(2).map(single).collect());
        self.layout = Layout::Doubled { indent };
    }

    /// Splits at a separator that is on every line, if it leaves mostly single characters.
    fn split_at_separator(&mut self) -> Result<bool, ReadError> {
        let is_everywhere = |byte: u8| self.rows.iter().all(|row| row.contains(&byte));
        let Some(byte) = [b',', b';', b'\t'].into_iter().find(|&byte| is_everywhere(byte)) else {
            return Ok(false);
        };
        let first_cells =
            || self.rows[0].split(move |&it| it == byte).map(cell_tile).filter(|&tile| tile != Some(b' '));
        if 2 * first_cells().flatten().count() <= first_cells().count() {
            return Ok(false);
        }
        let separator = match byte {
            b',' if self.rows[0].windows(2).any(|pair| pair == b", ")
                && !self.rows[0].windows(3).any(|it| it == b", ,") =>
            {
                ", "
            }
            b',' => ",",
            b';' => ";",
            _ => "\t",
        };
        self.layout = Layout::Separated { separator, skipped: 0 };
        for row in 0..self.rows.len() {
            let mut cells = Vec::with_capacity(self.rows[row].len() / 2 + 1);
            for cell in self.rows[row].split(|&it| it == byte) {
                cells.push(
                    cell_tile(cell)
                        .ok_or_else(|| self.error(Problem::BadCell, Position::new(row, cells.len())))?,
                );
            }
            self.rows[row] = cells;
        }
        // A spreadsheet pads with empty cells, and some programs end each cell with the separator.
        let skipped = self.trim();
        self.layout = Layout::Separated { separator, skipped };
        Ok(true)
    }
}

/// The tile that a cell of a table holds. An empty one is a space.
#[inline]
pub fn cell_tile(cell: &[u8]) -> Option<u8> {
    match *cell.trim_ascii() {
        [] | [b'"', b'"'] => Some(b' '),
        [tile] | [b'"', tile, b'"'] | [b'\'', tile, b'\''] => Some(tile),
        [digit @ b'0'..=b'9', b'.', ref rest @ ..] if rest.iter().all(|byte| b"0e+".contains(byte)) => {
            Some(digit)
        }
        ref word if word.eq_ignore_ascii_case(b"true") => Some(b'1'),
        ref word if word.eq_ignore_ascii_case(b"false") => Some(b'0'),
        _ => None,
    }
}

pub fn greatest_common_divisor(mut one: usize, mut other: usize) -> usize {
    while other > 0 {
        (one, other) = (other, one % other);
    }
    one
}
