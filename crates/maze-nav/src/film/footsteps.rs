use super::{
    board::Board,
    step::{Change, Cursor, Look, Step},
};
use crate::{Direction, Grid, Position, Size, Trail};

/// Turns a walker's moves into steps to show.
#[derive(Clone, Debug)]
pub struct Footsteps {
    size: Size,
    trail: Trail,
}

impl Footsteps {
    /// A walker on its first tile.
    pub fn new(size: Size, start: Position) -> Self {
        Self { size, trail: Trail::new(size, start) }
    }

    /// The frame before the first move.
    pub fn opening(grid: &Grid, start: Position, heading: Option<Direction>) -> Board {
        let mut board = Board::new(grid.clone());
        board.apply(&Step {
            changes: vec![Change::new(start, Look::Trail)],
            cursor: Some(Cursor { at: start, heading }),
        });
        board
    }

    /// Where the walker stands.
    pub fn position(&self) -> Position {
        self.trail.position()
    }

    /// Makes one move within the grid.
    pub fn step(&mut self, way: Direction) -> Step {
        let mut changes = Vec::new();
        self.trail.follow(way, |spot| changes.push(Change::new(self.size.position(spot), Look::Abandoned)));
        match changes.first_mut() {
            Some(left) => left.link = Some(way),
            None => changes.push(Change::trail(self.position(), way)),
        }
        Step { changes, cursor: Some(Cursor { at: self.position(), heading: Some(way) }) }
    }
}
