//! Judges someone's answer to a maze, and finds the first thing wrong with it.

mod fault;
mod marked_route;
mod matching;
mod stacks;
mod trace;

use maze_nav::{Ends, EndsError, Grid, Maze, Position, TileSet};

pub use fault::{Fault, Rule};

use crate::Method;

/// One maze found in an answer.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// The maze as the answer shows it. A marked tile counts as floor.
    pub maze: Maze,
    /// The tiles marked as a route or a walker's trail.
    pub marks: TileSet,
}

/// All that someone answered to some puzzles.
#[derive(Clone, Debug)]
pub struct Answer<'a> {
    puzzles: &'a [Puzzle],
    attempts: Vec<Attempt>,
    has_words: bool,
    by_walls: matching::Index,
}

/// What a right answer has to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// The route of this method marked. For [`Method::Shortest`], any of the equally short ones.
    Route(Method),
    /// A frame for each step of this method's walk.
    Trace(Method),
}

/// A fault, with the maze of the answer in which it was found.
#[derive(Clone, Debug)]
pub struct Rejection<'a> {
    /// What is wrong.
    pub fault: Fault,
    /// The maze to point at, unless the answer has none that fits.
    pub attempt: Option<&'a Attempt>,
}

/// A maze with known ends, to which answers can be checked.
#[derive(Clone, Debug)]
pub struct Puzzle {
    maze: Maze,
    ends: Ends,
}

impl Puzzle {
    /// Fails if the ends of the maze cannot be told.
    pub fn new(maze: Maze) -> Result<Self, EndsError> {
        Ok(Self { ends: maze.ends()?, maze })
    }

    /// The maze that was set.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Its ends.
    pub fn ends(&self) -> &Ends {
        &self.ends
    }

    fn grid(&self) -> &Grid {
        &self.maze.grid
    }

    fn is_end(&self, at: Position) -> bool {
        self.ends.is_start(at) || self.ends.is_goal(at)
    }

    /// The ends that an attempt shows as letters, each of which may hide a mark. A letter elsewhere is floor.
    fn lettered_ends(&self, attempt: &Attempt) -> impl Iterator<Item = Position> {
        attempt.maze.markers.iter().map(|(_, at)| at).filter(|&at| self.is_end(at))
    }

    /// The ends as given, and then reversed if nothing says which opening is the entrance.
    fn ways_round(&self) -> Vec<Ends> {
        let mut ways = vec![self.ends.clone()];
        ways.extend(self.ends.reversed().filter(|_| self.maze.markers.is_empty()));
        ways
    }
}

impl<'a> Answer<'a> {
    /// From the mazes found in an answer, in order, and whether there was anything else in it.
    pub fn new(puzzles: &'a [Puzzle], attempts: Vec<Attempt>, has_words: bool) -> Self {
        let attempts = stacks::take_apart(attempts, puzzles);
        Self { puzzles, by_walls: matching::Index::new(&attempts), attempts, has_words }
    }

    /// Checks the answer to each puzzle in turn.
    pub fn check(&self, demand: Demand) -> impl Iterator<Item = Result<(), Rejection<'_>>> {
        let strays = self.by_walls.strays(&self.attempts, self.puzzles);
        self.puzzles.iter().map(move |puzzle| {
            if self.attempts.is_empty() && !self.has_words {
                return Err(Rejection { fault: Fault::NoOutput, attempt: None });
            }
            let copies = self.by_walls.copies(&self.attempts, puzzle);
            let strays = strays.iter().map(|&at| (at, &self.attempts[at]));
            let candidates = matching::Candidates::new(puzzle, copies, strays);
            match demand {
                Demand::Route(method) => marked_route::check(puzzle, &candidates, method, self.has_words),
                Demand::Trace(method) => trace::check(puzzle, &candidates, method),
            }
        })
    }
}

impl Attempt {
    fn reject(&self, fault: Fault) -> Rejection<'_> {
        Rejection { fault, attempt: Some(self) }
    }
}
