//! Each puzzle has a place, which fixes its family and side. Several mazes are made for each, and then a chain of
//! them is chosen whose difficulty never falls.
//!
//! Mazes of one size differ more than neighbouring sizes do, so in a long book no such chain may exist. The sides
//! then give way, and after them the turns of the families. Any order of different mazes can be sorted.

use std::{
    collections::{BTreeMap, HashSet, btree_map::Entry},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    ops::RangeInclusive,
};

use maze_nav::AnyMaze;
use rayon::prelude::*;

use super::{error::GradedError, family::Family};
use crate::{Algorithm, AnyRecipe, batch_seed};

/// The mazes made for each place, if all of them come to no more than so many tiles.
const SPARES: RangeInclusive<usize> = 2..=16;
const TILES: usize = 40_000_000;
/// Small sizes have few mazes. The search for different ones ends after so many tries without any.
const PATIENCE: usize = 50_000;
/// The least difficulty of each level after the first.
const LEVELS: [usize; 4] = [15, 35, 70, 140];

/// A request for puzzles that get harder.
#[derive(Clone, Debug)]
pub struct Course {
    /// The kinds of puzzle, which take turns. There is at least one.
    pub families: Vec<Family>,
    /// How to make them.
    pub algorithm: Algorithm,
    /// The sides of the first and the last, in tiles.
    pub sides: RangeInclusive<usize>,
    /// How many.
    pub count: usize,
}

/// A puzzle that has a route.
#[derive(Clone, Debug)]
pub struct GradedMaze {
    /// The maze.
    pub maze: AnyMaze,
    /// Its [`difficulty`](maze_solve::difficulty).
    pub difficulty: usize,
}

/// The number of a family, and a side.
type Place = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    difficulty: usize,
    place: Place,
    seed: u64,
}

impl GradedMaze {
    /// Its difficulty from 1 to 5.
    pub fn level(&self) -> usize {
        1 + LEVELS.partition_point(|&least| least <= self.difficulty)
    }
}

impl Course {
    /// Puzzles with no two alike, whose difficulty never falls.
    pub fn puzzles(&self, seed: u64) -> Result<Vec<GradedMaze>, GradedError> {
        let places: Vec<Place> =
            (0..self.count).map(|number| (number % self.families.len(), self.side(number))).collect();
        let mut recipes = BTreeMap::new();
        for &place @ (family, side) in &places {
            if let Entry::Vacant(entry) = recipes.entry(place) {
                entry.insert(self.families[family].recipe(side, self.algorithm)?);
            }
        }
        let candidates = candidates(&places, &recipes, seed);
        let groupings: [fn(Place) -> Place; 3] = [|place| place, |(family, _)| (family, 0), |_| (0, 0)];
        let chosen = groupings.into_iter().find_map(|group| chain(&places, &candidates, group));
        let puzzle = |it: Candidate| GradedMaze {
            maze: recipes[&it.place].generate(it.seed),
            difficulty: it.difficulty,
        };
        Ok(chosen.ok_or(GradedError::TooFew(candidates.len()))?.into_par_iter().map(puzzle).collect())
    }

    /// The side for one puzzle. Each round of the families has the same.
    fn side(&self, number: usize) -> usize {
        let (least, most) = (*self.sides.start(), *self.sides.end());
        let [round, last] = [number, self.count - 1].map(|number| number / self.families.len());
        match least + most.saturating_sub(least) * round / last.max(1) {
            // Odd sides have no stretched line.
            side if side == least || side == most => side,
            side => side | 1,
        }
    }
}

/// Different mazes for the places, easiest first: at least one for each place, unless there are no more.
fn candidates(places: &[Place], recipes: &BTreeMap<Place, AnyRecipe>, seed: u64) -> Vec<Candidate> {
    let tiles: usize = places.iter().map(|place| place.1 * place.1).sum();
    let round = places.len() * (TILES / tiles.max(1)).clamp(*SPARES.start(), *SPARES.end());
    let make = |index: usize| {
        let (place, seed) = (places[index % places.len()], batch_seed(seed, index as u64));
        let maze = recipes[&place].generate(seed);
        Some((fingerprint(&maze), Candidate { difficulty: maze_solve::difficulty(&maze)?, place, seed }))
    };
    let (mut found, mut seen, mut fruitless) = (Vec::new(), HashSet::new(), 0);
    for first in (0..).step_by(round.max(1)) {
        let (made, before): (Vec<_>, _) =
            ((first..first + round).into_par_iter().filter_map(make).collect(), found.len());
        found.extend(made.into_iter().filter(|(print, _)| seen.insert(*print)).map(|it| it.1));
        fruitless = if found.len() > before { 0 } else { fruitless + round };
        if found.len() >= places.len() || fruitless >= PATIENCE {
            break;
        }
    }
    found.sort_unstable();
    found
}

/// Mazes are alike if their inner walls are. A square puzzle's doors are always in the same place.
fn fingerprint(maze: &AnyMaze) -> u64 {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    match maze {
        AnyMaze::Tiles(maze) => hasher.hash_one(&maze.grid),
        AnyMaze::Masked(maze) => hasher.hash_one(maze.with_doors_shut()),
        AnyMaze::Shape(maze) => hasher.hash_one((&maze.mesh, &maze.passages)),
    }
}

/// A candidate for each place, from its group, each later than the last in the sorted list.
fn chain(places: &[Place], candidates: &[Candidate], group: fn(Place) -> Place) -> Option<Vec<Candidate>> {
    let mut groups: BTreeMap<Place, (Vec<usize>, usize)> = BTreeMap::new();
    for (rank, candidate) in candidates.iter().enumerate() {
        groups.entry(group(candidate.place)).or_default().0.push(rank);
    }
    // How many places of its group come before each.
    let mut turns = Vec::new();
    for &place in places {
        let (_, wanted) = groups.get_mut(&group(place))?;
        turns.push(std::mem::replace(wanted, *wanted + 1));
    }
    // Going backward finds the hardest that each place can take, and still leave one for every later place.
    let (mut hardest, mut limit) = (vec![0; places.len()], usize::MAX);
    for (number, &place) in places.iter().enumerate().rev() {
        let ranks = &groups[&group(place)].0;
        hardest[number] = ranks.partition_point(|&rank| rank < limit).checked_sub(1)?;
        limit = ranks[hardest[number]];
    }
    // Going forward then takes typical ones, spread evenly through each group.
    let mut least = 0;
    let take = |(number, &place): (usize, &Place)| {
        let (ranks, wanted) = &groups[&group(place)];
        let typical = (2 * turns[number] + 1) * ranks.len() / (2 * wanted);
        let rank = ranks[typical.clamp(ranks.partition_point(|&rank| rank < least), hardest[number])];
        least = rank + 1;
        candidates[rank]
    };
    Some(places.iter().enumerate().map(take).collect())
}
