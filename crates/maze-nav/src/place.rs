//! The words by which people name an end, and the tiles that they mean.

use std::{fmt, str::FromStr};

use strum::{Display, EnumString};

use crate::{Direction, Grid, Position, Size};

/// A way to name an end.
///
/// ```
/// use maze_nav::{Grid, Place, Position};
///
/// let grid = "##### ..#.# #...# ###.#".parse::<Grid>()?;
/// assert_eq!("bottom".parse::<Place>()?.find(&grid)?, [Position::new(3, 3)]);
/// assert_eq!("top-right".parse::<Place>()?.find(&grid)?, [Position::new(1, 3)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// `ROW,COL`.
    Tile(Position),
    /// `x=120,y=45`: a pixel of a picture, and elsewhere a column and a row.
    Point {
        /// Rightward from 0.
        x: usize,
        /// Downward from 0.
        y: usize,
    },
    /// The tiles that hold this character in a text.
    Character(char),
    /// The corner tile or, inside an outer wall, the tile in that corner.
    Corner(Corner),
    /// The one opening on a side.
    Side(Side),
    /// The floor nearest to the middle.
    Centre,
}

/// A corner of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

/// A side of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

/// Text that names no place.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a place is ROW,COL from 0 at the top left, x=COL,y=ROW, a character of the maze, a corner such as \
     top-left, a side such as bottom, or centre"
)]
pub struct ParsePlaceError;

/// Why a place means no tile of a maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlaceError {
    /// The character is not there, or the maze has no characters.
    #[error("no tile holds {0:?}")]
    NoCharacter(char),
    /// There is no floor in the corner.
    #[error("the {0} corner is wall")]
    CornerIsWall(Corner),
    /// A side has this many openings, and not one.
    #[error("the {0} side has {1} openings, so it does not name one")]
    Openings(Side, usize),
    /// There is no floor at or near the place.
    #[error("there is no floor at {0}")]
    NoFloor(Place),
    /// A tile or a character, in a maze whose rooms are not square.
    #[error("{0} names a tile, and a maze of this shape has none: give a corner, a side or centre")]
    NoTiles(Place),
}

impl Place {
    /// The tiles meant, in reading order. A tile named by its numbers may be wall, or off the grid.
    pub fn find(self, grid: &Grid) -> Result<Vec<Position>, PlaceError> {
        let tile = match self {
            Self::Tile(at) => at,
            Self::Point { x, y } => Position::new(y, x),
            Self::Character(character) => return Err(PlaceError::NoCharacter(character)),
            Self::Corner(corner) => corner.floor(grid).ok_or(PlaceError::CornerIsWall(corner))?,
            Self::Centre => floor_nearest_the_middle(grid).ok_or(PlaceError::NoFloor(self))?,
            Self::Side(side) => {
                let mut openings = grid.openings();
                openings.retain(|opening| opening.iter().any(|&at| side.holds(at, grid.size())));
                let count = openings.len();
                return openings.pop().filter(|_| count == 1).ok_or(PlaceError::Openings(side, count));
            }
        };
        Ok(vec![tile])
    }
}

impl Corner {
    /// This corner of a rectangle whose top left tile is `first`.
    pub fn of(self, first: Position, size: Size) -> Position {
        let down = if matches!(self, Self::TopLeft | Self::TopRight) { 0 } else { size.rows() - 1 };
        let across = if matches!(self, Self::TopLeft | Self::BottomLeft) { 0 } else { size.cols() - 1 };
        Position::new(first.row + down, first.col + across)
    }

    fn floor(self, grid: &Grid) -> Option<Position> {
        let outer = self.of(Position::default(), grid.size());
        if grid.is_floor(outer) {
            return Some(outer);
        }
        let mut inside = grid.has_outer_wall().then(|| grid.floor().clone())?;
        grid.size().border().for_each(|at| inside.remove(at));
        let (first, size) = inside.bounds()?;
        Some(self.of(first, size)).filter(|&at| grid.is_floor(at))
    }
}

impl Side {
    /// The way that leads in through this side.
    pub fn inward(self) -> Direction {
        Direction::from_number(self as usize).back()
    }

    /// Whether a tile lies along this side.
    pub fn holds(self, at: Position, size: Size) -> bool {
        !size.contains(at.step(self.inward().back()))
    }
}

/// Looks in ever larger squares, since the floor is nearly always close by.
fn floor_nearest_the_middle(grid: &Grid) -> Option<Position> {
    let (rows, cols) = (grid.size().rows(), grid.size().cols());
    // In half tiles, as the middle of an even side lies between two.
    let distance =
        |at: &Position| (2 * at.row + 1).abs_diff(rows).pow(2) + (2 * at.col + 1).abs_diff(cols).pow(2);
    (1..=rows.max(cols).ilog2() + 2).map(|power| 1 << power).find_map(|reach: usize| {
        let near = |lines: usize| (lines / 2).saturating_sub(reach)..lines.min(lines / 2 + reach + 1);
        let square = near(rows).flat_map(|row| near(cols).map(move |col| Position::new(row, col)));
        square
            .filter(|&at| grid.is_floor(at))
            .min_by_key(distance)
            .filter(|at| distance(at) <= 4 * reach * reach)
    })
}

impl From<Position> for Place {
    fn from(at: Position) -> Self {
        Self::Tile(at)
    }
}

impl FromStr for Place {
    type Err = ParsePlaceError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let word = text.trim().to_lowercase();
        let point = || {
            let (one, other) = word.split_once(',')?;
            let value = |axis: &str| {
                let number = |part: &str| {
                    part.trim().strip_prefix(axis)?.trim().strip_prefix('=')?.trim().parse().ok()
                };
                number(one).or_else(|| number(other))
            };
            Some(Self::Point { x: value("x")?, y: value("y")? })
        };
        (text.trim_end_matches('\u{fe0f}').parse().ok().map(Self::Character))
            .or_else(|| word.parse().ok().map(Self::Tile))
            .or_else(|| word.parse().ok().map(Self::Corner))
            .or_else(|| word.parse().ok().map(Self::Side))
            .or_else(|| matches!(word.as_str(), "centre" | "center").then_some(Self::Centre))
            .or_else(point)
            .ok_or(ParsePlaceError)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tile(at) => at.fmt(f),
            Self::Point { x, y } => write!(f, "x={x},y={y}"),
            Self::Character(character) => character.fmt(f),
            Self::Corner(corner) => corner.fmt(f),
            Self::Side(side) => side.fmt(f),
            Self::Centre => f.write_str("centre"),
        }
    }
}
