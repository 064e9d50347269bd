//! Finds which of the mazes in an answer are meant for a puzzle.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher, RandomState},
};

use maze_nav::Grid;

use super::{Attempt, Fault, Puzzle, Rejection};

/// The attempts' numbers by a hash of their walls, so that a long batch is checked in linear time.
#[derive(Clone, Debug, Default)]
pub struct Index {
    hasher: RandomState,
    numbers: HashMap<u64, Vec<usize>>,
}

type Numbered<'a> = (usize, &'a Attempt);

impl Index {
    pub fn new(attempts: &[Attempt]) -> Self {
        let mut index = Self::default();
        for (number, attempt) in attempts.iter().enumerate() {
            index.numbers.entry(index.hasher.hash_one(&attempt.maze.grid)).or_default().push(number);
        }
        index
    }

    /// The attempts that have the puzzle's walls.
    pub fn copies<'a>(&self, attempts: &'a [Attempt], puzzle: &Puzzle) -> Vec<Numbered<'a>> {
        let numbers = self.numbers.get(&self.hasher.hash_one(puzzle.grid())).into_iter().flatten();
        numbers.map(|&at| (at, &attempts[at])).filter(|(_, it)| it.maze.grid == *puzzle.grid()).collect()
    }

    /// The numbers of the attempts that have no puzzle's walls.
    pub fn strays(&self, attempts: &[Attempt], puzzles: &[Puzzle]) -> Vec<usize> {
        let claimed: HashSet<usize> =
            puzzles.iter().flat_map(|puzzle| self.copies(attempts, puzzle)).map(|(at, _)| at).collect();
        (0..attempts.len()).filter(|at| !claimed.contains(at)).collect()
    }
}

/// The attempts that may be meant for one puzzle.
pub struct Candidates<'a> {
    /// Those that show the puzzle's walls, or would but for marks on top of them, in the order printed.
    pub frames: Vec<&'a Attempt>,
    others: Vec<&'a Attempt>,
}

impl<'a> Candidates<'a> {
    pub fn new(
        puzzle: &Puzzle,
        mut copies: Vec<Numbered<'a>>,
        strays: impl Iterator<Item = Numbered<'a>>,
    ) -> Self {
        // Puzzles with the same walls and other ends can only be told apart by their letters.
        let has_our_letters = |(_, it): &Numbered| it.maze.markers == puzzle.maze.markers;
        if copies.iter().any(|copy| has_our_letters(copy) && !copy.1.marks.is_empty()) {
            copies.retain(|copy| has_our_letters(copy) || !is_for_other_ends(puzzle, copy.1));
        }
        let mut others = Vec::new();
        for (number, attempt) in strays {
            if is_overmarked(puzzle.grid(), attempt) {
                copies.push((number, attempt));
            } else {
                others.push(attempt);
            }
        }
        copies.sort_by_key(|&(number, _)| number);
        Self { frames: copies.into_iter().map(|(_, attempt)| attempt).collect(), others }
    }

    /// What is wrong with an answer that has no [`frames`](Self::frames).
    pub fn nearest_miss(&self, grid: &Grid) -> Rejection<'a> {
        let transposed = grid.transposed();
        if let Some(attempt) = self.others.iter().find(|it| it.maze.grid == transposed) {
            return attempt.reject(Fault::Transposed);
        }
        let same_size = self.others.iter().rev().filter(|it| it.maze.grid.size() == grid.size());
        let nearest = same_size.min_by_key(|it| it.maze.grid.floor().differences(grid.floor()).len());
        let no_maze = Rejection { fault: Fault::NoMaze(grid.size()), attempt: None };
        nearest.and_then(|attempt| check_walls(grid, attempt).err()).unwrap_or(no_maze)
    }
}

fn is_for_other_ends(puzzle: &Puzzle, attempt: &Attempt) -> bool {
    attempt.maze.markers.iter().any(|(_, at)| !puzzle.is_end(at))
}

fn is_overmarked(grid: &Grid, attempt: &Attempt) -> bool {
    attempt.maze.grid.size() == grid.size()
        && attempt.maze.grid.floor().differences(grid.floor()).without(&attempt.marks).is_empty()
}

/// Checks that an attempt of the grid's size has the grid's walls.
pub fn check_walls<'a>(grid: &Grid, attempt: &'a Attempt) -> Result<(), Rejection<'a>> {
    let Some(at) = attempt.maze.grid.floor().differences(grid.floor()).iter().next() else { return Ok(()) };
    Err(attempt.reject(match (grid.is_floor(at), attempt.marks.contains(at)) {
        (true, _) => Fault::WallAdded(at),
        (false, true) => Fault::ThroughWall(at),
        (false, false) => Fault::WallRemoved(at),
    }))
}
