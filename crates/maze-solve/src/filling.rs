//! Dead-end filling. Wall up a tile that has one way out or none, unless it is an end. That may make a dead end of
//! its neighbour, so go on from there. What is left in the end is the routes and the loops.

use maze_nav::{Ends, Grid, Position, TileSet};

/// The tiles in the order in which they are filled.
pub struct Filling<'a> {
    ends: &'a Ends,
    floor: TileSet,
    /// Tiles to look at, last first: the dead ends of one row, and the neighbour of the tile just filled.
    dead_ends: Vec<Position>,
    next_row: usize,
}

impl<'a> Filling<'a> {
    pub fn new(grid: &Grid, ends: &'a Ends) -> Self {
        Self { ends, floor: grid.floor().clone(), dead_ends: Vec::new(), next_row: 0 }
    }

    /// The maze, less what has been filled.
    pub fn into_grid(self) -> Grid {
        Grid::from_floor(self.floor)
    }
}

impl Iterator for Filling<'_> {
    type Item = Position;

    #[inline]
    fn next(&mut self) -> Option<Position> {
        loop {
            let Some(at) = self.dead_ends.pop() else {
                let row = Some(self.next_row).filter(|&row| row < self.floor.size().rows())?;
                self.dead_ends.extend(self.floor.tips(row).columns().map(|col| Position::new(row, col)));
                self.dead_ends.reverse();
                self.next_row += 1;
                continue;
            };
            let mut ways = self.floor.ways_from(at);
            let (way_out, another) = (ways.next(), ways.next());
            if another.is_none()
                && self.floor.contains(at)
                && !self.ends.is_start(at)
                && !self.ends.is_goal(at)
            {
                self.floor.remove(at);
                self.dead_ends.extend(way_out.map(|way| at.step(way)));
                return Some(at);
            }
        }
    }
}
