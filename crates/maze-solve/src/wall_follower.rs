//! The rule of both handouts: keep one hand on the wall, and walk.
//!
//! At each tile the walker tries the side of that hand, then straight ahead, then the other side, and last the
//! way back. Between two openings of the outer wall this finds a route whenever there is one.

use maze_nav::{Direction, Grid, Position};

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
    is_touching_wall: bool,
    /// The first move along the wall. To make it again would be to walk the same round for ever.
    first_move: Option<(Position, Direction)>,
}

impl<'a> WallFollower<'a> {
    /// A walker with its back to a wall, or to the outside, is touching it already.
    pub fn new(grid: &'a Grid, start: Position, facing: Direction, hand: Hand) -> Self {
        Self { grid, hand, facing, is_touching_wall: !grid.can_move(start, facing.back()), first_move: None }
    }

    /// The move to make from `at`, or `None` once the walker has been all the way round. The caller makes the
    /// move, and stops when it reaches an exit.
    #[inline]
    pub fn next_move(&mut self, at: Position) -> Option<Direction> {
        // In the open, go straight on to a wall, and then stand with your back to it.
        if !self.is_touching_wall {
            if self.grid.can_move(at, self.facing) {
                return Some(self.facing);
            }
            self.is_touching_wall = true;
            self.facing = self.facing.back();
        }

        let (hand_side, other_side) = match self.hand {
            Hand::Left => (self.facing.left(), self.facing.right()),
            Hand::Right => (self.facing.right(), self.facing.left()),
        };
        let ways = [hand_side, self.facing, other_side, self.facing.back()];
        let way = ways.into_iter().find(|&way| self.grid.can_move(at, way))?;

        if self.first_move == Some((at, way)) {
            return None;
        }
        self.first_move.get_or_insert((at, way));
        self.facing = way;
        Some(way)
    }
}
