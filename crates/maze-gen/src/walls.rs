//! The walls between rooms, put in random order by giving each a random weight.
//!
//! Each block of rooms has dice of its own, so that blocks can be weighed on separate threads.

use maze_nav::{Direction, Position, Size};

use rayon::prelude::*;

use crate::dice::Dice;

/// The side of a block, in rooms.
pub const BLOCK: usize = 128;

/// The eastern or southern wall of a room. Walls sort by weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wall {
    pub weight: u32,
    row: u32,
    /// Twice the column, and one more for the southern wall.
    place_in_row: u32,
}

impl Wall {
    #[inline]
    pub fn new(weight: u32, room: Position, is_eastern: bool) -> Self {
        Self { weight, row: room.row as u32, place_in_row: 2 * room.col as u32 + u32::from(!is_eastern) }
    }

    /// The room whose wall it is.
    #[inline]
    pub fn room(self) -> Position {
        Position::new(self.row as usize, self.place_in_row as usize / 2)
    }

    /// Whether it is that room's eastern wall, and not its southern one.
    #[inline]
    pub fn is_eastern(self) -> bool {
        self.place_in_row.is_multiple_of(2)
    }

    /// The room on its other side.
    #[inline]
    pub fn beyond(self) -> Position {
        let is_eastern = usize::from(self.is_eastern());
        Position::new(self.room().row + 1 - is_eastern, self.room().col + is_eastern)
    }
}

/// A square of rooms, or what is left of one at the maze's edge.
#[derive(Clone)]
pub struct Block {
    pub corner: Position,
    pub size: Size,
    dice: Dice,
}

impl Block {
    /// The blocks of a maze, in reading order.
    pub fn all(rooms: Size, dice: &mut Dice) -> Vec<Self> {
        let blocks = rooms.part(rooms.rows().div_ceil(BLOCK), rooms.cols().div_ceil(BLOCK));
        let block = |at: Position| {
            let corner = Position::new(at.row * BLOCK, at.col * BLOCK);
            let size =
                rooms.part((rooms.rows() - corner.row).min(BLOCK), (rooms.cols() - corner.col).min(BLOCK));
            Self { corner, size, dice: Dice::new(dice.word()) }
        };
        blocks.positions().map(block).collect()
    }

    /// Tells `take` of each wall east and south of its rooms, in order, but for the outer wall of a maze of so
    /// many `rooms`.
    #[inline]
    pub fn weigh(&self, rooms: Size, take: impl FnMut(Wall)) {
        weigh(self.corner, self.size, rooms, &mut self.dice.clone(), take);
    }
}

/// All the walls between these rooms, in random order.
pub fn shuffled(rooms: Size, dice: &mut Dice) -> Vec<Wall> {
    let mut walls = Vec::with_capacity(2 * rooms.tiles());
    if are_one_block(rooms) {
        weigh(Position::default(), rooms, rooms, dice, |wall| walls.push(wall));
        radsort::sort_by_key(&mut walls, |wall| wall.weight);
    } else {
        for block in Block::all(rooms, dice) {
            block.weigh(rooms, |wall| walls.push(wall));
        }
        walls.par_sort_unstable();
    }
    walls
}

pub fn are_one_block(rooms: Size) -> bool {
    rooms.rows().max(rooms.cols()) <= BLOCK
}

#[inline]
fn weigh(corner: Position, size: Size, rooms: Size, dice: &mut Dice, mut take: impl FnMut(Wall)) {
    for row in corner.row..corner.row + size.rows() {
        for col in corner.col..corner.col + size.cols() {
            let weights = dice.word();
            for (side, way) in [Direction::East, Direction::South].into_iter().enumerate() {
                if rooms.contains(Position::new(row, col).step(way)) {
                    take(Wall::new((weights >> (32 * side)) as u32, Position::new(row, col), side == 0));
                }
            }
        }
    }
}
