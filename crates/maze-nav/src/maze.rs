use std::fmt;

use crate::{Grid, Opening, Position, Size};

/// A grid, with whatever is said about its ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    /// The walls and floor.
    pub grid: Grid,
    /// The ends that a file or a user named.
    pub markers: Markers,
}

/// Ends that were named outright, each list in reading order. The openings tell the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Markers {
    /// Tiles named as the start. More than one is an error once the ends are needed, unless they are a wide door.
    pub starts: Vec<Position>,
    /// Tiles named as the end, any of which will do.
    pub goals: Vec<Position>,
}

/// Where a route may begin and finish: floor tiles, each list in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ends {
    /// At least one tile, and several for a wide door. A walker sets out from the first.
    pub starts: Vec<Position>,
    /// Any of these will do. It is empty if the maze has no exit.
    pub goals: Vec<Position>,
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

impl Maze {
    /// A maze whose openings tell its ends.
    pub fn new(grid: Grid) -> Self {
        Self { grid, markers: Markers::default() }
    }

    /// The ends: markers first, then openings for whatever the markers leave unsaid.
    pub fn ends(&self) -> Result<Ends, EndsError> {
        self.markers.ends_in(&self.grid)
    }

    /// Checks that every marker is on floor.
    pub fn check_markers(&self) -> Result<(), EndsError> {
        self.markers.check(&self.grid)
    }

    /// Whether leaving the markers out would lose something, because the openings tell other ends or none.
    pub fn needs_markers(&self) -> bool {
        !self.markers.is_empty()
            && !Markers::default().ends_in(&self.grid).is_ok_and(|told| self.ends() == Ok(told))
    }
}

impl Markers {
    /// Whether nothing is named.
    pub fn is_empty(&self) -> bool {
        self.starts.is_empty() && self.goals.is_empty()
    }

    /// Every marker, starts first.
    pub fn iter(&self) -> impl Iterator<Item = (End, Position)> {
        self.starts.iter().map(|&at| (End::Start, at)).chain(self.goals.iter().map(|&at| (End::Goal, at)))
    }

    /// Names one more tile as an end.
    pub fn add(&mut self, end: End, at: Position) {
        self.of_mut(end).push(at);
    }

    /// The tiles named as one end.
    pub fn of(&self, end: End) -> &[Position] {
        match end {
            End::Start => &self.starts,
            End::Goal => &self.goals,
        }
    }

    /// The tiles named as one end, to change. They must stay in reading order.
    pub fn of_mut(&mut self, end: End) -> &mut Vec<Position> {
        match end {
            End::Start => &mut self.starts,
            End::Goal => &mut self.goals,
        }
    }

    fn check(&self, grid: &Grid) -> Result<(), EndsError> {
        match self.iter().find(|&(_, at)| !grid.is_floor(at)) {
            None => Ok(()),
            Some((end, at)) if grid.size().contains(at) => Err(EndsError::OnWall(end, at)),
            Some((end, at)) => Err(EndsError::OffGrid(end, at, grid.size())),
        }
    }

    /// The ends that a grid has with these markers, as [`Maze::ends`] gives them.
    pub fn ends_in(&self, grid: &Grid) -> Result<Ends, EndsError> {
        self.check(grid)?;
        let Self { starts, goals } = self;
        let openings_without = |marked: &[Position]| {
            let mut openings = grid.openings();
            openings.retain(|opening| !opening.iter().any(|door| marked.binary_search(door).is_ok()));
            openings
        };
        let too_many =
            |openings: &[Opening]| EndsError::ManyOpenings(openings.iter().map(|it| it[0]).collect());
        match (starts.len(), goals.len()) {
            (2.., _) if !grid.openings().contains(starts) => Err(EndsError::ManyStarts(starts.clone())),
            (1.., 1..) => Ok(Ends { starts: starts.clone(), goals: goals.clone() }),
            (1.., 0) => {
                let mut goals = openings_without(starts).concat();
                goals.sort_unstable();
                Ok(Ends { starts: starts.clone(), goals })
            }
            (0, 1..) => match &mut openings_without(goals)[..] {
                [] => Err(EndsError::NoEntrance),
                [entrance] => Ok(Ends { starts: std::mem::take(entrance), goals: goals.clone() }),
                many => Err(too_many(many)),
            },
            (0, 0) => match &mut grid.openings()[..] {
                [] => Err(EndsError::NoOpening),
                [entrance] => Ok(Ends { starts: std::mem::take(entrance), goals: Vec::new() }),
                [entrance, exit] => {
                    Ok(Ends { starts: std::mem::take(entrance), goals: std::mem::take(exit) })
                }
                many => Err(too_many(many)),
            },
        }
    }
}

impl Ends {
    /// Whether a route may finish on this tile.
    pub fn is_goal(&self, at: Position) -> bool {
        self.goals.binary_search(&at).is_ok()
    }
}

impl End {
    /// The start, then the goal.
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];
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
