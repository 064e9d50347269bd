use std::{fmt, mem::take, str::FromStr};

use crate::{End, Ends, EndsError, Grid, Opening, Position, SizeError};

const LETTERS: [char; 2] = ['S', 'E'];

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

impl Maze {
    /// A maze whose openings tell its ends.
    pub fn new(grid: Grid) -> Self {
        Self { grid, markers: Markers::default() }
    }

    /// The ends: markers first, then openings for whatever the markers leave unsaid.
    ///
    /// ```
    /// let maze: maze_nav::Maze = "##### #S... #####".parse()?;
    /// assert_eq!(maze.ends()?.goals(), ["1,4".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ends(&self) -> Result<Ends, EndsError> {
        self.markers.ends_in(&self.grid)
    }

    /// The grid of a masked maze without its doors, which are the markers that lie between rooms.
    pub fn with_doors_shut(&self) -> Grid {
        let mut grid = self.grid.clone();
        let doors =
            self.markers.iter().filter(|(_, at)| at.row.is_multiple_of(2) || at.col.is_multiple_of(2));
        doors.for_each(|(_, door)| grid.set_wall(door));
        grid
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
        End::BOTH.into_iter().try_for_each(|end| end.check(self.of(end), grid))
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
            (1.., 1..) => Ends::new(grid, starts.clone(), goals.clone()),
            (1.., 0) => Ends::new(grid, starts.clone(), openings_without(starts).concat()),
            (0, 1..) => match &mut openings_without(goals)[..] {
                [] => Err(EndsError::NoEntrance),
                [entrance] => Ends::new(grid, take(entrance), goals.clone()),
                many => Err(too_many(many)),
            },
            (0, 0) => match &mut grid.openings()[..] {
                [] => Err(EndsError::NoOpening),
                [entrance] => Ends::new(grid, take(entrance), Vec::new()),
                [entrance, exit] => Ends::new(grid, take(entrance), take(exit)),
                many => Err(too_many(many)),
            },
        }
    }
}

/// A maze written out in code: a row to a line, with `#` for wall and `S` and `E` for markers.
///
/// `maze-io` reads mazes as people keep them.
impl FromStr for Maze {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut maze = Self::new(text.parse()?);
        for (row, line) in text.split_whitespace().enumerate() {
            for (end, letter) in End::BOTH.into_iter().zip(LETTERS) {
                line.match_indices(letter)
                    .for_each(|(col, _)| maze.markers.add(end, Position::new(row, col)));
            }
        }
        Ok(maze)
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marker = |at| End::BOTH.into_iter().find(|&end| self.markers.of(end).binary_search(&at).is_ok());
        let plain = |at| if self.grid.is_floor(at) { '.' } else { '#' };
        self.grid.size().sketch(f, |at| marker(at).map_or_else(|| plain(at), |end| LETTERS[end as usize]))
    }
}
