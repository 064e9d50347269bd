//! Trémaux's rule: take a passage without chalk if there is one, and otherwise go back the way you came.

use maze_nav::{Direction, Grid, Position, TileSet};

pub struct Tremaux {
    /// Floor that has no chalk on it yet.
    clean: TileSet,
    /// The passages chalked once, which lead from the start to the walker. Going back chalks them again.
    way_in: Vec<Direction>,
    facing: Direction,
}

impl Tremaux {
    pub fn new(grid: &Grid, start: Position, facing: Direction) -> Self {
        let mut clean = grid.floor().clone();
        clean.remove(start);
        Self { clean, way_in: Vec::new(), facing }
    }

    /// The move to make from `at`, or `None` once the walker is back at the start with nothing left to try.
    #[inline]
    pub fn next_move(&mut self, at: Position) -> Option<Direction> {
        let (size, facing) = (self.clean.size(), self.facing);
        let at = size.spot(at);
        let ways = [facing.right(), facing, facing.left(), facing.back()];
        self.facing = match ways.into_iter().find(|&way| self.clean.contains_spot(size.step(at, way))) {
            Some(way) => {
                self.clean.remove_spot(size.step(at, way));
                self.way_in.push(way);
                way
            }
            None => self.way_in.pop()?.back(),
        };
        Some(self.facing)
    }
}
