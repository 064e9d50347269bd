//! Keeps only the mazes of a batch that are long enough, or new.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
};

use maze_nav::AnyMaze;

use crate::AnyRecipe;

/// The search for one maze gives up after making about this many tiles, within these counts of mazes.
const SEARCH_TILES: usize = 200_000_000;
const FEWEST_TRIES: usize = 10;
const MOST_TRIES: usize = 1_000_000;

/// What a maze must be to be kept.
#[derive(Clone, Copy, Debug, Default)]
pub struct Filter {
    /// The fewest tiles on its shortest route or, in a shape, rooms.
    pub min_length: Option<usize>,
    /// Whether it must differ from every maze kept before.
    pub unique: bool,
}

/// What a [`Sieve`] needs to know of one maze. Any thread can work it out.
#[derive(Clone, Copy, Debug)]
pub struct Grade {
    is_long_enough: bool,
    fingerprint: Option<u128>,
}

/// Why a filter cannot be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FilterError {
    /// The length asked for, and the most that the size allows.
    #[error("no route can be {0} long: a maze of this size has room for {1} at most")]
    NoRoom(usize, usize),
    /// The bounded search ended.
    #[error("gave up after finding {kept}: {tries} mazes in a row were {reason}")]
    GaveUp {
        /// Mazes kept before then.
        kept: u64,
        /// Mazes turned down since the last of them.
        tries: usize,
        /// What they were.
        reason: &'static str,
    },
}

/// Applies a filter to a batch, in order.
#[derive(Debug)]
pub struct Sieve {
    filter: Filter,
    seen: HashSet<u128>,
    kept: u64,
    misses: usize,
    patience: usize,
}

impl Filter {
    /// Grades a maze.
    pub fn grade(self, maze: &AnyMaze) -> Grade {
        let length = || match maze {
            AnyMaze::Tiles(maze) | AnyMaze::Masked(maze) => {
                maze_solve::shortest_through(maze).map(|it| it.length())
            }
            AnyMaze::Shape(maze) => maze_solve::shortest_path(&maze.graph(), maze.ends).map(|it| it.len()),
        };
        let hash = |salt: u8| {
            let mut hasher = DefaultHasher::new();
            (salt, maze).hash(&mut hasher);
            u128::from(hasher.finish())
        };
        Grade {
            is_long_enough: self
                .min_length
                .is_none_or(|least| length().is_some_and(|length| length >= least)),
            fingerprint: self.unique.then(|| hash(0) << 64 | hash(1)),
        }
    }

    /// Whether any maze could be turned down.
    pub fn is_active(self) -> bool {
        self.unique || self.min_length.is_some()
    }
}

impl Sieve {
    /// Fails at once if no maze of this recipe can pass.
    pub fn new(filter: Filter, recipe: &AnyRecipe) -> Result<Self, FilterError> {
        if let Some(length) = filter.min_length.filter(|&length| length > recipe.longest_route()) {
            return Err(FilterError::NoRoom(length, recipe.longest_route()));
        }
        let patience = (SEARCH_TILES / recipe.weight()).clamp(FEWEST_TRIES, MOST_TRIES);
        Ok(Self { filter, seen: HashSet::new(), kept: 0, misses: 0, patience })
    }

    /// Whether to keep the next maze of the batch.
    pub fn admit(&mut self, grade: Grade) -> Result<bool, FilterError> {
        if grade.is_long_enough && grade.fingerprint.is_none_or(|print| self.seen.insert(print)) {
            (self.kept, self.misses) = (self.kept + 1, 0);
            return Ok(true);
        }
        self.misses += 1;
        if self.misses < self.patience {
            return Ok(false);
        }
        let reason = match self.filter {
            Filter { min_length: None, .. } => "repeats, so there may be no others",
            Filter { unique: false, .. } => "too short",
            _ => "too short or repeats",
        };
        Err(FilterError::GaveUp { kept: self.kept, tries: self.misses, reason })
    }
}
