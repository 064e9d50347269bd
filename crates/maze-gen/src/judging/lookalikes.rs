//! Mazes that can take the place of a given one, in a program that relies on its size and ends.

use std::{collections::HashSet, iter};

use maze_nav::{Ends, EndsError, Grid, Maze, Position, Size};
use maze_solve::Stats;
use strum::VariantArray;

use super::test_set::{block, grown};
use crate::{Algorithm, Recipe, dice::Dice};

/// Failed tries in a row before concluding that there are no more different mazes.
const PATIENCE: usize = 2000;

/// What is to be kept of a maze.
pub struct Lookalikes<'a> {
    model: &'a Maze,
    ends: Ends,
    /// An open field has no outer wall to keep.
    is_field: bool,
    may_have_loops: bool,
}

impl<'a> Lookalikes<'a> {
    /// Fails if the ends of the maze cannot be told.
    pub fn of(model: &'a Maze) -> Result<Self, EndsError> {
        let ends = model.ends()?;
        let is_other_floor =
            |&at: &Position| model.grid.is_floor(at) && !ends.is_start(at) && !ends.is_goal(at);
        let border = || model.grid.size().border();
        let is_field = 5 * border().filter(is_other_floor).count() > border().count();
        Ok(Self { may_have_loops: is_field || Stats::of(model).loops > 0, model, ends, is_field })
    }

    /// Different mazes with the model's size, outer wall and ends, and none the model itself. They have a route,
    /// and loops only if the model does, unless `is_hard`. With `needs_rooms`, all are mazes of rooms.
    pub fn set(self, is_hard: bool, needs_rooms: bool, seed: u64) -> impl Iterator<Item = Grid> {
        let (mut dice, mut made) = (Dice::new(seed), HashSet::from([self.model.grid.clone()]));
        let has_rooms = self.model.grid.size().positions().all(|at| match (at.row % 2, at.col % 2) {
            (0, 0) => !self.model.grid.is_floor(at),
            (1, 1) => self.model.grid.is_floor(at),
            _ => true,
        });
        iter::from_fn(move || {
            (0..PATIENCE).find_map(|_| {
                let grid = self
                    .make(needs_rooms || has_rooms, is_hard, &mut dice)
                    .filter(|grid| !made.contains(grid));
                let grid = grid.or_else(|| self.make(needs_rooms, is_hard, &mut dice))?;
                made.insert(grid.clone()).then_some(grid)
            })
        })
    }

    fn make(&self, has_rooms: bool, is_hard: bool, dice: &mut Dice) -> Option<Grid> {
        let size = self.model.grid.size();
        let may_change = |at: Position| {
            (self.is_field && size.contains(at) || size.is_inner(at))
                && !self.ends.is_start(at)
                && !self.ends.is_goal(at)
        };
        let mut grid = if has_rooms { rooms(size, dice)? } else { self.tree(dice)? };
        for at in size.positions().filter(|&at| !may_change(at)) {
            if self.model.grid.is_floor(at) { grid.set_floor(at) } else { grid.set_wall(at) }
        }
        let is_passage = |at: Position| may_change(at) && (!has_rooms || at.row % 2 != at.col % 2);
        let has_loops = (is_hard || self.may_have_loops) && dice.coin();
        for at in size.positions().filter(|&at| has_loops && is_passage(at)) {
            grid.set_floor_if(dice.below(8) == 0, at);
        }

        let mut maze = Maze { grid, markers: self.model.markers.clone() };
        let stats = Stats::of(&maze);
        if stats.length.is_none() || stats.loops > 0 && !is_hard && !self.may_have_loops {
            return None;
        }
        if is_hard && !has_loops && dice.coin() {
            block(&mut maze, is_passage, dice)?;
        }
        Some(maze.grid)
    }

    /// Floor grown from the start, with corridors on any line.
    fn tree(&self, dice: &mut Dice) -> Option<Grid> {
        let (size, start) = (self.model.grid.size(), self.ends.entrance());
        let may_grow = |at: Position| if self.is_field { size.contains(at) } else { size.is_inner(at) };
        let root = iter::once(start)
            .chain(start.neighbours())
            .chain([Position::new(1, 1)])
            .find(|&at| may_grow(at))?;
        Some(grown(size, root, may_grow, dice))
    }
}

fn rooms(size: Size, dice: &mut Dice) -> Option<Grid> {
    let perfect: Vec<_> = Algorithm::VARIANTS.iter().copied().filter(|it| it.is_perfect()).collect();
    Some(Recipe::new(size, dice.pick(&perfect)).ok()?.generate(dice.word()).grid)
}
