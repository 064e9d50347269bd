use std::{fmt, iter, str::FromStr};

use crate::{Direction, Position};

/// The most tiles on one side of a maze.
pub const MAX_SIDE: usize = 1_000_000;
/// The most tiles in a maze.
pub const MAX_TILES: u64 = 4_000_000_000;

/// Rows and columns, known to be within the limits. It also fixes where each tile's bit lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    cols: usize,
}

/// Why something is no size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// Text that is no size.
    #[error("a size is ROWSxCOLS, such as 10x14")]
    Malformed,
    /// No rows or no columns.
    #[error("a maze needs at least one row and one column")]
    Empty,
    /// A side past [`MAX_SIDE`].
    #[error("the maze is past the limit of 1,000,000 tiles a side")]
    SideTooLong,
    /// An area past [`MAX_TILES`].
    #[error("the maze is past the limit of 4,000,000,000 tiles")]
    TooManyTiles,
}

/// A tile's bit number in any [`TileSet`](crate::TileSet) of one size: a position for inner loops.
///
/// A ring of guard bits surrounds the tiles, so one step from any tile is still a valid spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(pub(crate) usize);

impl Size {
    /// The smallest size.
    pub const ONE_TILE: Self = Self { rows: 1, cols: 1 };

    /// Checks a size against the limits, before any memory is taken for it.
    pub fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        if rows == 0 || cols == 0 {
            Err(SizeError::Empty)
        } else if rows.max(cols) > MAX_SIDE {
            Err(SizeError::SideTooLong)
        } else if rows as u64 * cols as u64 > MAX_TILES {
            Err(SizeError::TooManyTiles)
        } else {
            Ok(Self { rows, cols })
        }
    }

    /// The size of a part of this one, which cannot fail: each side is kept between 1 and this size's.
    pub fn part(self, rows: usize, cols: usize) -> Self {
        Self { rows: rows.clamp(1, self.rows), cols: cols.clamp(1, self.cols) }
    }

    /// The tiles that so many rooms take, with their walls.
    pub fn as_tiles(self) -> Result<Self, SizeError> {
        Self::new(2 * self.rows + 1, 2 * self.cols + 1)
    }

    /// Rows and columns swapped.
    pub fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// The height in tiles.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// The width in tiles.
    #[inline]
    pub const fn cols(self) -> usize {
        self.cols
    }

    /// Rows times columns.
    #[inline]
    pub const fn tiles(self) -> usize {
        self.rows * self.cols
    }

    /// Whether the position is on the grid.
    #[inline]
    pub const fn contains(self, at: Position) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// A tile's number in reading order, from 0.
    #[inline]
    pub const fn number(self, at: Position) -> usize {
        at.row * self.cols + at.col
    }

    /// The tiles in a straight line from `from` to the edge of the grid.
    pub fn ray(self, from: Position, way: Direction) -> impl Iterator<Item = Position> {
        iter::successors(Some(from), move |at| Some(at.step(way))).take_while(move |&at| self.contains(at))
    }

    /// For a tile on the border, the way that leads in from outside; otherwise `None`.
    pub const fn inward(self, at: Position) -> Option<Direction> {
        match at {
            _ if !self.contains(at) => None,
            Position { row: 0, .. } => Some(Direction::South),
            Position { row, .. } if row == self.rows - 1 => Some(Direction::North),
            Position { col: 0, .. } => Some(Direction::East),
            Position { col, .. } if col == self.cols - 1 => Some(Direction::West),
            _ => None,
        }
    }

    /// Whether the tile is in the first or last row or column.
    pub const fn on_border(self, at: Position) -> bool {
        self.inward(at).is_some()
    }

    /// Whether the tile is on the grid and off the border.
    pub const fn is_inner(self, at: Position) -> bool {
        self.contains(at) && !self.on_border(at)
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position::new(row, col)))
    }

    /// Every position on the border, in reading order.
    pub fn border(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| {
            let is_edge_row = row == 0 || row == self.rows - 1;
            let gap = if is_edge_row { 1 } else { (self.cols - 1).max(1) };
            (0..self.cols).step_by(gap).map(move |col| Position::new(row, col))
        })
    }

    /// The 64-bit words that hold one row, with room for at least one guard bit after it.
    #[inline]
    pub const fn row_words(self) -> usize {
        self.cols / 64 + 1
    }

    /// The spot of a position on the grid.
    #[inline]
    pub const fn spot(self, at: Position) -> Spot {
        Spot((at.row + 1) * self.row_words() * 64 + at.col)
    }

    /// The position of a spot on the grid.
    #[inline]
    pub const fn position(self, spot: Spot) -> Position {
        let pitch = self.row_words() * 64;
        Position::new(spot.0 / pitch - 1, spot.0 % pitch)
    }

    /// The next spot that way.
    #[inline]
    pub const fn step(self, spot: Spot, way: Direction) -> Spot {
        let pitch = self.row_words() * 64;
        let stride = if (way as usize).is_multiple_of(2) { pitch } else { 1 };
        let forward = matches!(way, Direction::East | Direction::South);
        Spot(spot.0.wrapping_add(if forward { stride } else { stride.wrapping_neg() }))
    }

    /// Writes a character for each tile, and a line for each row.
    pub(crate) fn sketch(self, f: &mut fmt::Formatter<'_>, tile: impl Fn(Position) -> char) -> fmt::Result {
        self.positions()
            .try_for_each(|at| write!(f, "{}{}", tile(at), if at.col + 1 == self.cols { "\n" } else { "" }))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// `ROWSxCOLS`.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |part: &str| part.trim().parse().map_err(|_| SizeError::Malformed);
        let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Malformed)?;
        Self::new(side(rows)?, side(cols)?)
    }
}
