//! Kruskal's maze a block at a time, with no trace of the blocks.
//!
//! The walls are taken in order of weight, so the maze is their minimum spanning tree. Within a block, a wall
//! between connected rooms stays. A wall around a part that does not reach the block's rim is the lightest way
//! out of that part, so it opens. Only the walls between blocks, and those between two parts that both reach the
//! rim, depend on other blocks. They wait for a last pass.

use maze_nav::{DisjointSets, Passages, Position, Size};
use rayon::prelude::*;

use crate::{
    dice::Dice,
    walls::{BLOCK, Block, Wall},
};

/// A block's rooms on its rim have numbers below this, which makes them the leaders of their sets.
const RIM: u32 = 4 * BLOCK as u32;
const BLOCKS_AT_ONCE: usize = 256;

/// A wall that waits for the last pass, and a rim room that each side is connected to, numbered through the maze.
type Pending = (Wall, [u32; 2]);

pub fn carve(rooms: Size, dice: &mut Dice) -> Passages {
    let blocks = Block::all(rooms, dice);
    let (mut passages, mut pending) = (Passages::none(rooms), Vec::new());
    for group in blocks.chunks(BLOCKS_AT_ONCE) {
        let settled: Vec<_> = group.par_iter().map(|block| settle(block, rooms)).collect();
        for (block, (part, undecided)) in group.iter().zip(settled) {
            passages.paste(block.corner, &part);
            pending.extend(undecided);
        }
    }

    pending.par_sort_unstable_by_key(|&(wall, _)| wall);
    let mut sets = DisjointSets::new(blocks.len() * RIM as usize);
    for (wall, [one, other]) in pending {
        if sets.join(one, other) {
            passages.open_east_or_south(wall.room(), wall.is_eastern());
        }
    }
    passages
}

/// The passages that a block settles alone, and the walls that it leaves for the last pass.
fn settle(block: &Block, rooms: Size) -> (Passages, Vec<Pending>) {
    let (mut passages, mut pending) = (Passages::none(block.size), Vec::new());
    let within = |room: Position| Position::new(room.row - block.corner.row, room.col - block.corner.col);
    let mut numbers = vec![0; BLOCK * BLOCK];
    for at in block.size.positions() {
        numbers[at.row * BLOCK + at.col] =
            number(Position::new(block.corner.row + at.row, block.corner.col + at.col), rooms);
    }
    let mut sets = DisjointSets::new(RIM as usize + BLOCK * BLOCK);
    for wall in block.walls(rooms) {
        let [room, beyond] = [wall.room(), wall.beyond()];
        if !block.size.contains(within(beyond)) {
            pending.push((wall, [room, beyond].map(|it| first_rim_number(it, rooms) + number(it, rooms))));
            continue;
        }
        let sides @ [one, other] =
            [room, beyond].map(within).map(|at| sets.find(numbers[at.row * BLOCK + at.col]));
        if !sets.join(one, other) {
            continue;
        }
        if one.max(other) < RIM {
            pending.push((wall, sides.map(|leader| first_rim_number(room, rooms) + leader)));
        } else {
            passages.open_east_or_south(within(room), wall.is_eastern());
        }
    }
    (passages, pending)
}

/// The number of a room within its block. Sides on the maze's edge are not rim.
#[inline]
fn number(room: Position, rooms: Size) -> u32 {
    let (row, col) = (room.row % BLOCK, room.col % BLOCK);
    (match () {
        () if row == 0 && room.row > 0 => col,
        () if col == 0 && room.col > 0 => BLOCK + row,
        () if row == BLOCK - 1 && room.row + 1 < rooms.rows() => 2 * BLOCK + col,
        () if col == BLOCK - 1 && room.col + 1 < rooms.cols() => 3 * BLOCK + row,
        () => RIM as usize + row * BLOCK + col,
    }) as u32
}

/// The number through the whole maze of the first rim room of the block that holds a room.
fn first_rim_number(room: Position, rooms: Size) -> u32 {
    (room.row / BLOCK * rooms.cols().div_ceil(BLOCK) + room.col / BLOCK) as u32 * RIM
}
