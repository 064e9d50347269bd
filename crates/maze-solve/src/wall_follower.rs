//! The rule of both handouts: keep one hand on the wall, and walk.

use maze_nav::{Direction, Grid, Position, Spot};

#[derive(Clone, Copy)]
pub enum Hand {
    Left,
    Right,
}

pub struct WallFollower<'a> {
    grid: &'a Grid,
    hand: Hand,
    facing: Direction,
    /// False while a walker that started in the open is still looking for a wall.
    touching_wall: bool,
    /// The first move along the wall. To make it again would be to walk the same round for ever.
    first_move: Option<(Spot, Direction)>,
}

impl<'a> WallFollower<'a> {
    pub fn new(grid: &'a Grid, start: Position, facing: Direction, hand: Hand) -> Self {
        Self { grid, hand, facing, touching_wall: !grid.can_move(start, facing.back()), first_move: None }
    }

    /// The move to make from `at`, or `None` once the walker has been all the way round.
    #[inline]
    pub fn next_move(&mut self, at: Spot) -> Option<Direction> {
        let can_move = |way| self.grid.floor().has(self.grid.size().step(at, way));

        if !self.touching_wall {
            if can_move(self.facing) {
                return Some(self.facing);
            }
            self.touching_wall = true;
            self.facing = self.facing.back();
        }

        let (hand_side, other_side) = match self.hand {
            Hand::Left => (self.facing.left(), self.facing.right()),
            Hand::Right => (self.facing.right(), self.facing.left()),
        };
        let way = [hand_side, self.facing, other_side, self.facing.back()]
            .into_iter()
            .find(|&way| can_move(way))?;

        // From a door one tile wide, this means "back on the entrance".
        if self.first_move == Some((at, way)) {
            return None;
        }
        self.first_move.get_or_insert((at, way));
        self.facing = way;
        Some(way)
    }
}
