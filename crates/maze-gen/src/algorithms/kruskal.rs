//! Take the walls in random order, and open each one whose two sides are not yet connected.
//!
//! Many short dead ends, 31% of rooms, and no grain. Time is close to linear.
//!
//! The order is that of random weights, so the maze is their minimum spanning tree, and that can be found a
//! block at a time with no trace of the blocks. Within a block, a wall between connected rooms stays. A wall
//! around a part that does not reach the block's rim is the lightest way out of that part, so it opens. Only
//! walls between two parts that both reach the rim depend on other blocks, and wait for a last pass.

use maze_nav::{Direction, DisjointSets, Position, Size};
use rayon::prelude::*;

use crate::{dice::Dice, passages::Passages};

/// The side of a block, in rooms.
const BLOCK: usize = 128;
/// A block's rooms on its rim have numbers below this, which makes them the leaders of their sets.
const RIM: u32 = 4 * BLOCK as u32;

/// A wall that waits for the last pass.
struct Pending {
    weight: u32,
    room: [u32; 2],
    way: Direction,
    /// A rim room that each side is connected to, numbered through the whole maze.
    sides: [u32; 2],
}

#[derive(Clone, Copy)]
struct Block {
    corner: Position,
    size: Size,
    /// The rooms of the whole maze.
    whole: Size,
}

pub fn carve(rooms: Size, dice: &mut Dice) -> Passages {
    let blocks = rooms.part(rooms.rows().div_ceil(BLOCK), rooms.cols().div_ceil(BLOCK));
    if blocks.tiles() == 1 {
        return Block::holding(Position::new(0, 0), rooms).carve(dice).0;
    }
    let mut passages = Passages::none(rooms);
    let mut pending = Vec::new();
    let plan =
        |at: Position| (Block::holding(Position::new(at.row * BLOCK, at.col * BLOCK), rooms), dice.word());
    for group in blocks.positions().map(plan).collect::<Vec<_>>().chunks(256) {
        let carved: Vec<_> =
            group.par_iter().map(|&(block, seed)| block.carve(&mut Dice::new(seed))).collect();
        for ((block, _), (part, undecided)) in group.iter().zip(carved) {
            passages.paste(block.corner, &part);
            pending.extend(undecided);
        }
    }

    pending.par_sort_unstable_by_key(|wall| (wall.weight, wall.room, wall.way as u8));
    let mut sets = DisjointSets::new(blocks.tiles() * RIM as usize);
    for Pending { room: [row, col], way, sides: [one, other], .. } in pending {
        if sets.join(one, other) {
            passages.open(Position::new(row as usize, col as usize), way);
        }
    }
    passages
}

impl Block {
    fn holding(room: Position, whole: Size) -> Self {
        let corner = Position::new(room.row / BLOCK * BLOCK, room.col / BLOCK * BLOCK);
        let size = whole.part((whole.rows() - corner.row).min(BLOCK), (whole.cols() - corner.col).min(BLOCK));
        Self { corner, size, whole }
    }

    /// The number of a room of this block, by its position within it. Sides on the maze's edge are not rim.
    #[inline]
    fn number(self, Position { row, col }: Position) -> u32 {
        let (down, across) = (self.corner.row + row, self.corner.col + col);
        (match () {
            () if row == 0 && down > 0 => col,
            () if col == 0 && across > 0 => BLOCK + row,
            () if row == BLOCK - 1 && down + 1 < self.whole.rows() => 2 * BLOCK + col,
            () if col == BLOCK - 1 && across + 1 < self.whole.cols() => 3 * BLOCK + row,
            () => RIM as usize + row * self.size.cols() + col,
        }) as u32
    }

    /// The number through the whole maze of this block's first rim room.
    fn first_rim_number(self) -> u32 {
        let index = self.corner.row / BLOCK * self.whole.cols().div_ceil(BLOCK) + self.corner.col / BLOCK;
        index as u32 * RIM
    }

    fn pending(self, weight: u32, at: Position, way: Direction, sides: [u32; 2]) -> Pending {
        let room = [self.corner.row + at.row, self.corner.col + at.col].map(|line| line as u32);
        Pending { weight, room, way, sides }
    }

    /// The passages that the block settles alone, and the walls that it leaves for the last pass.
    fn carve(self, dice: &mut Dice) -> (Passages, Vec<Pending>) {
        let (walls, mut pending) = self.weigh_walls(dice);
        let mut passages = Passages::none(self.size);
        let mut sets = DisjointSets::new(RIM as usize + self.size.tiles());
        let rim_number = |leader| self.first_rim_number() + leader;
        for wall in walls {
            let [is_south, col, row, ..] = wall.to_le_bytes().map(usize::from);
            let (at, way) = (Position::new(row, col), Direction::from_number(1 + is_south));
            let beyond = Position::new(row + is_south, col + 1 - is_south);
            let sides @ [one, other] = [at, beyond].map(|room| sets.find(self.number(room)));
            if !sets.join(one, other) {
                continue;
            }
            if one.max(other) < RIM {
                pending.push(self.pending((wall >> 32) as u32, at, way, sides.map(rim_number)));
            } else {
                [&mut passages.east, &mut passages.south][is_south].insert(at);
            }
        }
        (passages, pending)
    }

    /// The walls inside the block, lightest first, and those between it and the next blocks.
    ///
    /// So that they sort fast, the first are words: the weight, then bytes for the row, column and side.
    fn weigh_walls(self, dice: &mut Dice) -> (Vec<u64>, Vec<Pending>) {
        let (mut walls, mut pending) = (Vec::with_capacity(2 * self.size.tiles()), Vec::new());
        for at in self.size.positions() {
            let weights = dice.word();
            for (weight, way) in
                [(weights as u32, Direction::East), ((weights >> 32) as u32, Direction::South)]
            {
                if self.size.contains(at.step(way)) {
                    walls.push(
                        u64::from(weight) << 32 | (at.row << 16 | at.col << 8 | (way as usize - 1)) as u64,
                    );
                    continue;
                }
                let beyond = Position::new(self.corner.row + at.row, self.corner.col + at.col).step(way);
                if self.whole.contains(beyond) {
                    let next = Self::holding(beyond, self.whole);
                    let far_side = next.number(Position::new(beyond.row % BLOCK, beyond.col % BLOCK));
                    let sides =
                        [self.first_rim_number() + self.number(at), next.first_rim_number() + far_side];
                    pending.push(self.pending(weight, at, way, sides));
                }
            }
        }
        radsort::sort_by_key(&mut walls, |wall| (wall >> 32) as u32);
        (walls, pending)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_give_the_maze_of_one_pass_over_all_walls() {
        let rooms = Size::new(2 * BLOCK + 1, 2 * BLOCK + 30).unwrap();
        let (mut seeds, mut walls) = (Dice::new(9), Vec::new());
        for corner in rooms.positions().filter(|at| at.row % BLOCK == 0 && at.col % BLOCK == 0) {
            let mut dice = Dice::new(seeds.word());
            for at in Block::holding(corner, rooms).size.positions() {
                let (room, weights) = (Position::new(corner.row + at.row, corner.col + at.col), dice.word());
                walls.extend([(weights as u32, room, 1), ((weights >> 32) as u32, room, 2)]);
            }
        }
        walls.sort_unstable();
        let (mut expected, mut sets) = (Passages::none(rooms), DisjointSets::new(rooms.tiles()));
        let number = |room: Position| (room.row * rooms.cols() + room.col) as u32;
        for (room, way) in walls.into_iter().map(|(_, room, way)| (room, Direction::from_number(way))) {
            if rooms.contains(room.step(way)) && sets.join(number(room), number(room.step(way))) {
                expected.open(room, way);
            }
        }
        let made = carve(rooms, &mut Dice::new(9));
        assert!(made.east == expected.east && made.south == expected.south);
    }
}
