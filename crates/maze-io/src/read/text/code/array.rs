//! Rows from source code that belong together, and how likely they are to be a maze.

use std::collections::HashMap;

use crate::read::{
    ReadError,
    text::{
        alphabet::Alphabet,
        conventions::{gist, has_word},
        layout::{self, Clues, Packer, flat},
        lines::Line,
        table::{Origin, Table},
    },
};

/// Enough tiles to judge an array by.
const SAMPLE_TILES: usize = 1 << 10;

pub struct Row {
    /// A string's text; or, for cells, as much of their line as an error could show.
    pub line: Line,
    pub cells: Option<(Vec<u8>, Alphabet)>,
    /// Whether it was alone in a second pair of brackets, which makes it one row and not a flat maze.
    pub is_nested: bool,
}

/// Code holds many lists and strings that are no maze, such as directions, matrices and messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    None,
    /// A maze only if there is nothing else in the text.
    Slight,
    Possible,
    Sure,
}

pub struct Array {
    pub first_line: usize,
    pub last_line: usize,
    rows: usize,
    /// The first tiles, and the length of the first row.
    sample: Vec<char>,
    width: usize,
    /// Whether some row has a word, and whether some other has several kinds of tile. A banner has only the first.
    has_wordy_row: bool,
    has_mixed_row: bool,
    packing: Packing,
}

enum Packing {
    Strings(Packer),
    /// The first row waits, since it is folded if it stays alone.
    LoneCells(Row),
    Cells(Result<Table, ReadError>, Alphabet),
}

impl Array {
    pub fn new(row: Row, clues: Clues) -> Self {
        let (first_line, packer) =
            (row.line.number, Packer::new(Clues { is_one_row: row.is_nested, ..clues }));
        let mut array = Self {
            first_line,
            last_line: first_line,
            rows: 0,
            sample: Vec::new(),
            width: 0,
            has_wordy_row: false,
            has_mixed_row: false,
            packing: Packing::Strings(packer),
        };
        if row.cells.is_some() && !row.is_nested {
            array.note(&row);
            array.packing = Packing::LoneCells(row);
        } else {
            if row.cells.is_some() {
                array.packing = Packing::Cells(Ok(Table::new(first_line, None)), Alphabet::default());
            }
            array.push(row);
        }
        array
    }

    /// Whether a row is of the same kind as those so far.
    pub fn takes(&self, row: &Row) -> bool {
        self.is_cells() == row.cells.is_some()
    }

    /// Whether a row from another statement is enough like those so far to be one more of them.
    pub fn resembles(&self, row: &Row) -> bool {
        let text = gist(&row.line.text);
        let shares_a_tile = text.chars().any(|tile| tile != ' ' && self.sample.contains(&tile));
        self.takes(row) && (row.cells.is_some() || text.chars().count() == self.width || shares_a_tile)
    }

    pub fn push(&mut self, row: Row) {
        self.note(&row);
        if let Packing::LoneCells(_) = self.packing {
            let cells = Packing::Cells(Ok(Table::new(self.first_line, None)), Alphabet::default());
            if let Packing::LoneCells(first) = std::mem::replace(&mut self.packing, cells) {
                self.pack(first);
            }
        }
        self.pack(row);
    }

    fn note(&mut self, row: &Row) {
        let from = self.sample.len();
        let wanted = SAMPLE_TILES - self.sample.len();
        match &row.cells {
            Some((codes, _)) => self.sample.extend(codes.iter().take(wanted).map(|&code| char::from(code))),
            None => self.sample.extend(row.line.text.chars().take(wanted)),
        }
        let is_mixed = self.sample[from..].array_windows().any(|[one, next]| one != next) || wanted == 0;
        let is_wordy = row.cells.is_none() && wanted > 0 && has_word(&row.line.text);
        self.has_wordy_row |= is_wordy;
        self.has_mixed_row |= is_mixed && !is_wordy;
        if self.rows == 0 {
            self.width = self.sample.len();
        }
        (self.rows, self.last_line) = (self.rows + 1, row.line.number);
    }

    fn pack(&mut self, row: Row) {
        match (&mut self.packing, row.cells) {
            (Packing::Strings(packer), _) => packer.push(row.line),
            (Packing::Cells(table, alphabet), Some((mut codes, own))) => {
                if !own.is_ascii() {
                    let ours: Vec<u8> = own.codes().map(|code| alphabet.code(&own.text(code))).collect();
                    for code in &mut codes {
                        *code = ours[usize::from(*code)];
                    }
                }
                if let Ok(open) = table
                    && let Err(error) = open.push(&codes, alphabet, origin(&row.line))
                {
                    *table = Err(error);
                }
            }
            _ => {}
        }
    }

    pub fn likelihood(&self) -> Likelihood {
        let mut census = HashMap::new();
        self.sample.iter().for_each(|tile| *census.entry(tile).or_insert(0) += 1);
        let mut counts: Vec<usize> = census.into_values().collect();
        counts.sort_unstable_by(|one, other| other.cmp(one));
        let (tiles, has_hash) = (self.sample.len(), self.sample.contains(&'#'));
        let [commonest, second, ..] = counts[..] else {
            return if tiles > 1 || self.is_a_table() { Likelihood::Slight } else { Likelihood::None };
        };
        let bytes: Vec<u8> = self.sample.iter().map(|&tile| tile as u8).collect();
        let is_flat = flat::folds_into_a_maze(&bytes[..self.width]) && 5 * second >= tiles.min(20)
            || self.width >= 25 && self.sample[0] == '#' && 5 * second >= tiles
            || self.width == SAMPLE_TILES;
        match self.rows {
            _ if 2 * (commonest + second) < tiles && counts.len() > 16 => Likelihood::None,
            _ if self.has_wordy_row && !self.has_mixed_row => Likelihood::Slight,
            _ if is_flat && 4 * (commonest + second) >= 3 * tiles => Likelihood::Sure,
            3.. if self.width >= 3 && (tiles >= 25 || has_hash) && 2 * (commonest + second) >= tiles => {
                Likelihood::Sure
            }
            2.. if self.width >= 3 => Likelihood::Possible,
            _ => Likelihood::Slight,
        }
    }

    /// Whether it has two dimensions, however small.
    pub fn is_a_table(&self) -> bool {
        matches!(self.packing, Packing::Cells(..))
            || self.rows > 1
                && (self.sample.contains(&'#') || self.sample.iter().all(char::is_ascii_uppercase))
    }

    pub fn is_cells(&self) -> bool {
        !matches!(self.packing, Packing::Strings(_))
    }

    pub fn could_be_flat(&self) -> bool {
        self.rows == 1 && self.width >= 9
    }

    /// Its one table, or one for each of its flat mazes. A lone list is folded at `width`, if that fits it.
    pub fn into_tables(self, width: Option<usize>) -> Vec<Result<Table, ReadError>> {
        match self.packing {
            Packing::Strings(packer) => {
                packer.finish().into_iter().map(|table| Ok(table?.without_look())).collect()
            }
            Packing::Cells(table, _) => vec![table.map(Table::finish)],
            Packing::LoneCells(Row { line, cells, .. }) => {
                let fold = |(codes, alphabet): (Vec<u8>, _)| {
                    layout::fold(&codes, width, &alphabet, origin(&line), Table::new(line.number, None))
                };
                Vec::from_iter(cells.map(fold))
            }
        }
    }
}

fn origin(line: &Line) -> Origin<'_> {
    Origin { line: line.number, text: &line.text }
}
