use std::fmt;

use crate::{Grid, Position, Size};

/// Where a route may begin and finish: floor tiles of one grid, with at least one start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ends {
    starts: Vec<Position>,
    goals: Vec<Position>,
}

/// One end of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Where it begins.
    Start,
    /// Where it finishes.
    Goal,
}

/// Why the ends of a maze cannot be told.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EndsError {
    /// Nothing is marked and the border is closed.
    #[error("the maze has no opening and no marked ends")]
    NoOpening,
    /// Only the end is marked, and no opening is left over.
    #[error("the maze has an end, but no start and no opening to enter by")]
    NoEntrance,
    /// The first tile of each opening that could be meant.
    #[error("cannot tell the ends among {} openings: {}", .0.len(), FirstFew(.0))]
    ManyOpenings(Vec<Position>),
    /// Every tile marked as the start.
    #[error("the maze has {} starts: {}", .0.len(), FirstFew(.0))]
    ManyStarts(Vec<Position>),
    /// An end that is not floor.
    #[error("the {0} {1} is on a wall")]
    OnWall(End, Position),
    /// An end outside the maze.
    #[error("the {0} {1} is off the {2} grid")]
    OffGrid(End, Position, Size),
}

impl Ends {
    /// Checks that there is a start, and that every tile is floor.
    pub fn new(grid: &Grid, mut starts: Vec<Position>, mut goals: Vec<Position>) -> Result<Self, EndsError> {
        for (end, tiles) in End::BOTH.into_iter().zip([&mut starts, &mut goals]) {
            end.check(tiles, grid)?;
            tiles.sort_unstable();
            tiles.dedup();
        }
        if starts.is_empty() { Err(EndsError::NoEntrance) } else { Ok(Self { starts, goals }) }
    }

    /// The tiles on which a route may begin, in reading order. A wide door has several.
    pub fn starts(&self) -> &[Position] {
        &self.starts
    }

    /// The first of them, from which a walker sets out.
    pub fn entrance(&self) -> Position {
        self.starts[0]
    }

    /// The tiles on which a route may finish, in reading order. There are none if the maze has no exit.
    pub fn goals(&self) -> &[Position] {
        &self.goals
    }

    /// Whether a route may begin on this tile.
    pub fn is_start(&self, at: Position) -> bool {
        self.starts.binary_search(&at).is_ok()
    }

    /// Whether a route may finish on this tile.
    pub fn is_goal(&self, at: Position) -> bool {
        self.goals.binary_search(&at).is_ok()
    }

    /// The ends of the way back, unless there is no exit.
    pub fn reversed(&self) -> Option<Self> {
        (!self.goals.is_empty()).then(|| Self { starts: self.goals.clone(), goals: self.starts.clone() })
    }
}

impl End {
    /// The start, then the goal.
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub(crate) fn check(self, tiles: &[Position], grid: &Grid) -> Result<(), EndsError> {
        match tiles.iter().find(|&&at| !grid.is_floor(at)) {
            None => Ok(()),
            Some(&at) if grid.size().contains(at) => Err(EndsError::OnWall(self, at)),
            Some(&at) => Err(EndsError::OffGrid(self, at, grid.size())),
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Start => "start",
            Self::Goal => "end",
        })
    }
}

struct FirstFew<'a>(&'a [Position]);

impl fmt::Display for FirstFew<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 5;
        let shown: Vec<_> = self.0.iter().take(SHOWN).map(Position::to_string).collect();
        write!(f, "{}{}", shown.join("  "), if self.0.len() > SHOWN { "  and more" } else { "" })
    }
}
