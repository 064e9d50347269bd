//! The ways in which a maze's tiles may lie among the symbols of some lines.

use std::ops::Range;

use maze_nav::Position;

use super::line::{Cut, Symbols, is_filler};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub cut: Cut,
    /// The symbols that an even and an odd column take, with what follows each.
    pitch: [usize; 2],
    /// Whether walls are lines, as in `+--+`, and not one character.
    pub is_drawn: bool,
    /// If all the rows are on one line, the symbols between two of them.
    pub fold: Option<usize>,
}

const fn plain(cut: Cut, pitch: usize) -> Layout {
    Layout { cut, pitch: [pitch; 2], is_drawn: false, fold: None }
}

const fn drawn(pitch: [usize; 2]) -> Layout {
    Layout { pitch, is_drawn: true, ..plain(Cut::Characters, 1) }
}

const fn folded(cut: Cut, gap: usize) -> Layout {
    Layout { fold: Some(gap), ..plain(cut, 1) }
}

pub const TABLE: Layout = plain(Cut::Fields, 1);

/// The commonest first.
pub const LAYOUTS: [Layout; 18] = [
    plain(Cut::Characters, 1),
    plain(Cut::Characters, 2),
    TABLE,
    plain(Cut::Characters, 3),
    plain(Cut::Characters, 4),
    plain(Cut::Columns, 2),
    plain(Cut::Columns, 3),
    drawn([1, 1]),
    drawn([2, 2]),
    drawn([1, 2]),
    drawn([1, 3]),
    drawn([1, 4]),
    folded(Cut::Characters, 0),
    folded(Cut::Characters, 1),
    folded(Cut::Characters, 3),
    folded(Cut::Characters, 4),
    folded(Cut::Fields, 0),
    folded(Cut::Characters, 2),
];

fn is_line(symbol: char) -> bool {
    matches!(symbol, '-' | '|' | '─'..='╿')
}

impl Layout {
    /// The symbols of a column, in a row that begins at `start`.
    #[inline]
    pub fn span(self, start: usize, col: usize) -> Range<usize> {
        let first = start + col / 2 * (self.pitch[0] + self.pitch[1]) + col % 2 * self.pitch[0];
        first..first + self.pitch[col % 2]
    }

    /// What a tile shows: the first of its symbols that says anything.
    #[inline]
    pub fn symbol(self, symbols: Symbols, start: usize, col: usize) -> char {
        if self.pitch == [1, 1] {
            return symbols.get(start + col);
        }
        let says_something = |&it: &char| !is_filler(it) || self.is_drawn && it == '|';
        self.span(start, col).map(|at| symbols.get(at)).find(says_something).unwrap_or(' ')
    }

    /// A whole row, if each of its tiles is one byte. Bytes can be compared many at a time.
    #[inline]
    pub fn bytes(self, symbols: Symbols<'_>, start: usize, cols: usize) -> Option<&[u8]> {
        match symbols {
            Symbols::Ascii(bytes) if self.pitch == [1, 1] && !self.is_drawn => bytes.get(start..start + cols),
            _ => None,
        }
    }

    /// Whether a maze could begin here. On one line, it and each of its rows are set off by punctuation.
    #[inline]
    pub fn may_begin(self, symbols: Symbols, start: usize, cols: usize) -> bool {
        let Some(gap) = self.fold.filter(|_| self.cut == Cut::Characters) else { return true };
        let parts =
            |at: usize| is_filler(symbols.get(at)) || matches!(symbols.get(at), ':' | '=' | '/' | '\\' | 'n');
        (start == 0 || parts(start - 1)) && (start + cols..start + cols + gap).all(parts)
    }

    /// Whether a row that began here would have its first tile begin, or end, in the middle of a wide wall.
    pub fn splits_a_wall(self, symbols: Symbols, start: usize, wall: char) -> bool {
        let is_within = |at: usize| at > 0 && [at - 1, at].map(|at| symbols.get(at)) == [wall; 2];
        let ends_within = symbols.get(start) != wall && is_within(start + self.pitch[0]);
        self.pitch[0] > 1 && !self.is_drawn && (is_within(start) || ends_within)
    }

    /// Whether a symbol is a wall. In a drawing, `+` is one only where walls meet.
    #[inline]
    pub fn is_wall(self, symbol: char, wall: char, at: Position, should_be_wall: bool) -> bool {
        if !self.is_drawn {
            return symbol == wall;
        }
        is_line(symbol)
            || symbol == '+' && should_be_wall && at.row.is_multiple_of(2) && at.col.is_multiple_of(2)
    }
}
