//! Splits lines into tiles: between separators, at a regular spacing, in pairs, or one to a character.

use maze_nav::Position;

use super::{
    Problem, ReadError, line_drawing,
    lines::Line,
    meaning::marker_for,
    tiles::{Layout, Spelling, Tiles, cell_tile},
};
use crate::InputFormat;

pub fn split(
    lines: &[Line],
    spelling: Spelling,
    format: Option<InputFormat>,
) -> Result<Tiles<'_>, ReadError> {
    let mut tiles = Tiles::characters(lines)?;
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

impl Tiles<'_> {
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
        let count = |byte: u8| census[usize::from(byte)];
        // A letter that the maze is made of marks nothing.
        let is_marker =
            |byte: u8| marker_for(char::from(byte)).is_some() && count(byte) < self.rows.len().max(5) * 2;
        let is_mark = |byte: u8| byte == b'+' || byte == b'X' && count(b'#') > 0;
        let materials: Vec<u8> = (0..=255)
            .filter(|&byte| count(byte) > 0 && !b" \t".contains(&byte) && !is_mark(byte) && !is_marker(byte))
            .collect();
        let has_spaces = count(b' ') + count(b'\t') > 0 || self.rows.iter().any(Vec::is_empty);
        let has_floor_character = materials.len() > 1;
        let step = if has_spaces { self.spacing() } else { 1 };
        let fills_its_columns =
            || self.rows.iter().all(|row| row.iter().step_by(step).all(|&byte| byte != b' '));

        // In a solved maze of blocks, the route may cover all the spaces.
        let could_be_doubled = (has_spaces || matches!(materials[..], [128..=255])) && count(b'.') <= 2;
        if step > 1 && (!has_floor_character || fills_its_columns()) {
            self.sample_columns(indent, step);
        } else if could_be_doubled && self.is_doubled(is_marker) {
            self.undouble(indent);
        } else if has_spaces
            && has_floor_character
            && let Some(spaced) = self.has_idle_spaces()
        {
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
    fn is_doubled(&self, is_marker: impl Fn(u8) -> bool) -> bool {
        let is_pair = |pair: &[u8]| match *pair {
            [one, other] => one == other || one.min(other) == b' ' && is_marker(one.max(other)),
            [last] => is_marker(last),
            _ => false,
        };
        self.rows.iter().all(|row| row.chunks(2).all(is_pair)) && self.rows.iter().any(|row| row.len() >= 6)
    }

    fn undouble(&mut self, indent: usize) {
        let single = |pair: &[u8]| pair[0].max(pair[pair.len() - 1]);
        self.rows.iter_mut().for_each(|row| *row = row.chunks(2).map(single).collect());
        self.layout = Layout::Doubled { indent };
    }

    /// Splits at a separator that is on every line, if it leaves mostly single characters.
    fn split_at_separator(&mut self) -> Result<bool, ReadError> {
        let is_everywhere = |byte: u8| self.rows.iter().all(|row| row.contains(&byte));
        // Spaces are otherwise a matter of columns, but numbers such as 1.00 need splitting.
        let has_decimals = matches!(self.rows[0][..], [b'0'..=b'9', b'.', b'0' | b' ', ..]);
        let separators = [b',', b';', b'\t'].into_iter().chain(has_decimals.then_some(b' '));
        let Some(byte) = { separators }.find(|&byte| is_everywhere(byte)) else {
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
            b' ' => " ",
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

pub fn greatest_common_divisor(mut one: usize, mut other: usize) -> usize {
    while other > 0 {
        (one, other) = (other, one % other);
    }
    one
}
