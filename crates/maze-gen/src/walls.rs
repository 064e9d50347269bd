//! The walls between rooms, put in random order by giving each a random weight.
//!
//! Each block of rooms has dice of its own, so that blocks can be weighed on separate threads.

use maze_nav::{Direction, Position, Size};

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

    /// The walls east and south of its rooms, but for the outer wall of a maze of so many `rooms`; lightest first.
    pub fn walls(&self, rooms: Size) -> Vec<Wall> {
        weigh(self.corner, self.size, rooms, &mut self.dice.clone())
    }
}

/// All the walls between these rooms, in random order.
pub fn shuffled(rooms: Size, dice: &mut Dice) -> Vec<Wall> {
    if are_one_block(rooms) {
        return weigh(Position::default(), rooms, rooms, dice);
    }
    let mut walls: Vec<Wall> = Block::all(rooms, dice).iter().flat_map(|block| block.walls(rooms)).collect();
    walls.sort_unstable();
    walls
}

pub fn are_one_block(rooms: Size) -> bool {
    rooms.rows().max(rooms.cols()) <= BLOCK
}

fn weigh(corner: Position, size: Size, rooms: Size, dice: &mut Dice) -> Vec<Wall> {
    // Walls sort fastest as words: the weight, then the row and the place within the block.
    let mut words = Vec::with_capacity(2 * size.tiles());
    for row in 0..size.rows() {
        for col in 0..size.cols() {
            let (weights, room) = (dice.word(), Position::new(corner.row + row, corner.col + col));
            for (side, way) in [Direction::East, Direction::South].into_iter().enumerate() {
                if rooms.contains(room.step(way)) {
                    words.push(weights >> (32 * side) << 32 | (row << 16 | col << 1 | side) as u64);
                }
            }
        }
    }
    radsort::sort_by_key(&mut words, |word| (word >> 32) as u32);
    let wall = |word: u64| Wall {
        weight: (word >> 32) as u32,
        row: corner.row as u32 + u32::from((word >> 16) as u16),
        place_in_row: 2 * corner.col as u32 + u32::from(word as u16),
    };
    words.into_iter().map(wall).collect()
}
