//! A set of puzzles that gets harder.

use std::{collections::HashSet, ops::RangeInclusive};

use maze_nav::{Maze, Position, Route, Size, SizeError};

use crate::{Algorithm, Recipe, RecipeError, batch_seed};

/// The most mazes tried for each one wanted.
const TRIES: usize = 2000;

/// A puzzle with its key.
#[derive(Clone, Debug)]
pub struct GradedMaze {
    /// A square maze, entered at the top left and left at the bottom right.
    pub maze: Maze,
    /// Its shortest route.
    pub route: Route,
    /// The junctions on that route.
    pub decisions: usize,
}

/// Why a graded set cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GradedError {
    /// A side outside the limits.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A side that the algorithm cannot make.
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    /// Too few different mazes of one side are as hard as those before.
    #[error("cannot find {wanted} different {side}x{side} mazes that are as hard as the ones before them")]
    TooFew {
        /// The side in tiles.
        side: usize,
        /// How many the set needs.
        wanted: usize,
    },
}

/// `count` different mazes whose sides grow across `sides` and whose decisions never fall.
pub fn graded_set(
    algorithm: Algorithm,
    sides: RangeInclusive<usize>,
    count: usize,
    seed: u64,
) -> Result<Vec<GradedMaze>, GradedError> {
    let (least, most) = sides.into_inner();
    let side_of = |number: usize| match least + most.saturating_sub(least) * number / (count - 1).max(1) {
        // Odd sides have no stretched line.
        side if side == least || side == most => side,
        side => side | 1,
    };
    let sides: Vec<usize> = (0..count).map(side_of).collect();
    let mut seeds = (0..).map(|index| batch_seed(seed, index));
    let mut set: Vec<GradedMaze> = Vec::with_capacity(count);
    for group in sides.chunk_by(PartialEq::eq) {
        let easiest = set.last().map_or(0, |last| last.decisions);
        set.extend(typical(algorithm, group[0], group.len(), easiest, &mut seeds)?);
    }
    Ok(set)
}

/// Mazes of one side with at least `easiest` decisions, sorted. They are taken from the middle of a larger
/// pool, since an unusually hard one would leave too few of the next side to follow it.
fn typical(
    algorithm: Algorithm,
    side: usize,
    wanted: usize,
    easiest: usize,
    seeds: &mut impl Iterator<Item = u64>,
) -> Result<Vec<GradedMaze>, GradedError> {
    let square = Size::new(side, side)?;
    let (start, goal) = (Position::new(0, 1), Position::new(side - 1, side.saturating_sub(2)));
    let recipe = Recipe::new(square, algorithm)?.with_ends(Some(start.into()), Some(goal.into()))?;
    let (mut pool, mut seen, mut hard_enough) = (Vec::new(), HashSet::new(), 0);
    for (tries, seed) in seeds.take(TRIES * wanted).enumerate() {
        let maze = recipe.generate(seed);
        if let Some(route) = maze_solve::shortest_through(&maze)
            && seen.insert(maze.clone())
        {
            let decisions = maze_solve::decisions(&maze.grid, &route);
            hard_enough += usize::from(decisions >= easiest);
            pool.push(GradedMaze { maze, route, decisions });
        }
        if hard_enough >= wanted && tries >= 3 * wanted + 6 {
            break;
        }
    }
    if hard_enough < wanted {
        return Err(GradedError::TooFew { side, wanted });
    }
    pool.sort_by_key(|puzzle| puzzle.decisions);
    let first = (pool.len() - hard_enough).max((pool.len() - wanted) / 2);
    Ok(pool.drain(first..first + wanted).collect())
}
