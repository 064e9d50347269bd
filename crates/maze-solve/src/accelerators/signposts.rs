//! A direction for each tile, in two bits.

use maze_nav::{Direction, Position, Size};

pub struct Signposts {
    size: Size,
    bytes: Vec<u8>,
}

impl Signposts {
    pub fn new(size: Size) -> Self {
        Self { size, bytes: vec![0; size.tiles().div_ceil(4)] }
    }

    /// Sets a tile's direction, which can be done once.
    #[inline]
    pub fn set(&mut self, at: Position, way: Direction) {
        let tile = self.size.number(at);
        self.bytes[tile / 4] |= (way as u8) << (tile % 4 * 2);
    }

    #[inline]
    pub fn at(&self, at: Position) -> Direction {
        let tile = self.size.number(at);
        Direction::from_number(usize::from(self.bytes[tile / 4] >> (tile % 4 * 2)))
    }
}
