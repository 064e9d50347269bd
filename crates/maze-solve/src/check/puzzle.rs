use std::borrow::Cow;

use maze_nav::{Ends, EndsError, Grid, Maze, Position, Route};

use crate::{Method, find_route, shortest};

/// A maze with known ends, to which answers can be checked.
#[derive(Clone, Debug)]
pub struct Puzzle {
    maze: Maze,
    ends: Ends,
    shortest: Option<Route>,
}

impl Puzzle {
    /// Fails if the ends of the maze cannot be told.
    pub fn new(maze: Maze) -> Result<Self, EndsError> {
        let ends = maze.ends()?;
        Ok(Self { shortest: shortest(&maze.grid, &ends), ends, maze })
    }

    /// The maze that was set.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Its ends.
    pub fn ends(&self) -> &Ends {
        &self.ends
    }

    /// Whether it has a route.
    pub fn is_solvable(&self) -> bool {
        self.shortest.is_some()
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.maze.grid
    }

    pub(super) fn is_end(&self, at: Position) -> bool {
        self.ends.is_start(at) || self.ends.is_goal(at)
    }

    /// The ends as given, and then reversed if nothing says which opening is the entrance.
    pub(super) fn ways_round(&self) -> Vec<Ends> {
        let mut ways = vec![self.ends.clone()];
        ways.extend(self.ends.reversed().filter(|_| self.maze.markers.is_empty()));
        ways
    }

    /// A shortest route, or a walker's from each tile that may be the entrance.
    pub(super) fn routes(&self, method: Method) -> Cow<'_, [Route]> {
        if method == Method::Shortest {
            return self.shortest.as_slice().into();
        }
        self.ways_round().iter().filter_map(|ends| find_route(self.grid(), ends, method)).collect()
    }
}
