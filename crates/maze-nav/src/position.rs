use std::{fmt, str::FromStr};

use crate::Direction;

/// A tile's row and column, from 0 at the top left. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Rows count downward.
    pub row: usize,
    /// Columns count rightward.
    pub col: usize,
}

impl Position {
    /// The position `row,col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The next tile that way. A step off the top or left wraps to a position that no grid contains.
    #[inline]
    pub const fn step(self, way: Direction) -> Self {
        const OFFSETS: &[(isize, isize); 4] = &[(-1, 0), (0, 1), (1, 0), (0, -1)];
        let (down, right) = OFFSETS[way as usize];
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    /// The four touching tiles, clockwise from north.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|way| self.step(way))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// Text that is not `ROW,COL`.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a position is ROW,COL, counted from 0 at the top left, such as 1,0")]
pub struct ParsePositionError;

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |part: &str| part.trim().parse().map_err(|_| ParsePositionError);
        let (row, col) = text.trim_matches(['(', ')', '[', ']']).split_once(',').ok_or(ParsePositionError)?;
        Ok(Self::new(number(row)?, number(col)?))
    }
}
