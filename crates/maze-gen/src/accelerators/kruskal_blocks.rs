//! Kruskal's maze a block at a time, with no trace of the blocks.
//!
//! The walls are taken in order of weight, so the maze is their minimum spanning tree. The lightest wall around any
//! part of it opens, which needs no sorting (Borůvka, 1926). Within a block, every part that does not reach the
//! block's rim opens that wall, round after round. Only the walls between blocks, and those between two parts that
//! both reach the rim, depend on other blocks. They wait for a last pass.

use std::{hint::select_unpredictable, mem::take};

use maze_nav::{DisjointSets, Passages, Position, Size};
use rayon::prelude::*;

use super::sketch::Sketch;
use crate::{
    dice::Dice,
    walls::{BLOCK, Block, Wall},
};

/// A block's rooms on its rim have numbers below this.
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

/// A wall within a block: its weight, twice its room's number there plus 1 if it is southern, and the parts on its sides.
#[derive(Clone, Copy)]
struct Partition {
    weight: u32,
    place: u16,
    parts: [u16; 2],
}

impl Partition {
    /// Its room, within the block.
    #[inline]
    fn room(self) -> Position {
        Position::new(usize::from(self.place / 2) / BLOCK, usize::from(self.place / 2) % BLOCK)
    }

    #[inline]
    fn is_eastern(self) -> bool {
        self.place.is_multiple_of(2)
    }
}

/// The passages that a block settles alone, and the walls that it leaves for the last pass.
fn settle(block: &Block, rooms: Size) -> (Passages, Vec<Pending>) {
    let (corner, size) = (block.corner, block.size);
    let (mut parts, mut count) = (vec![0; BLOCK * BLOCK], RIM);
    for at in size.positions() {
        let on_rim = rim_number(Position::new(corner.row + at.row, corner.col + at.col), rooms);
        parts[at.row * BLOCK + at.col] = on_rim.unwrap_or(count) as u16;
        count += u32::from(on_rim.is_none());
    }
    let (mut walls, mut pending) = (Vec::with_capacity(2 * size.tiles()), Vec::new());
    let number = |room: Position| (room.row - corner.row) * BLOCK + room.col - corner.col;
    block.weigh(rooms, |wall| {
        let sides @ [room, beyond] = [wall.room(), wall.beyond()];
        if beyond.row - corner.row < size.rows() && beyond.col - corner.col < size.cols() {
            let place = (2 * number(room) + usize::from(!wall.is_eastern())) as u16;
            walls.push(Partition {
                weight: wall.weight,
                place,
                parts: [parts[number(room)], parts[number(beyond)]],
            });
        } else {
            pending.push((
                wall,
                sides.map(|it| first_rim_number(it, rooms) + rim_number(it, rooms).unwrap_or(0)),
            ));
        }
    });

    let mut sketch = Sketch::none(size);
    while count > RIM {
        count = open_the_lightest(&mut walls, count as usize, &mut sketch);
    }

    radsort::sort_by_key(&mut walls, |wall| wall.weight);
    let mut sets = DisjointSets::new(RIM as usize);
    for wall @ Partition { weight, parts, .. } in walls {
        if sets.join(parts[0].into(), parts[1].into()) {
            let room = Position::new(corner.row + wall.room().row, corner.col + wall.room().col);
            let wall = Wall::new(weight, room, wall.is_eastern());
            pending.push((wall, parts.map(|part| first_rim_number(corner, rooms) + u32::from(part))));
        }
    }
    (sketch.into_passages(), pending)
}

/// Opens the lightest wall of each of so many parts but the rim's, numbers the parts that this makes, and counts them.
fn open_the_lightest(walls: &mut Vec<Partition>, count: usize, sketch: &mut Sketch) -> u32 {
    const ON_RIM: usize = RIM as usize;
    let mut lightest = vec![u64::MAX; count];
    for (index, wall) in (0..).zip(walls.iter()) {
        for part in wall.parts.map(usize::from) {
            lightest[part] = lightest[part].min(u64::from(wall.weight) << 32 | index);
        }
    }
    let mut leaders: Vec<u16> = (0..count as u16).collect();
    for part in ON_RIM..count {
        let wall = walls[lightest[part] as u32 as usize];
        let other = usize::from(wall.parts[0] ^ wall.parts[1]) ^ part;
        // Of two parts that choose the same wall, the lower leads.
        let leads = (lightest[other] == lightest[part]) && (part < other);
        leaders[part] = select_unpredictable(leads, part, other) as u16;
        sketch.open_east_or_south(wall.room(), wall.is_eastern());
    }
    let mut has_moved = true;
    while take(&mut has_moved) {
        for part in ON_RIM..count {
            let leader = leaders[usize::from(leaders[usize::from(leaders[part])])];
            has_moved |= leaders[usize::from(leader)] != leader;
            leaders[part] = leader;
        }
    }
    let mut left = 0;
    let count_leaders = |(part, &leader): (u16, &u16)| {
        left += u16::from(part == leader);
        left - 1
    };
    let numbers: Vec<u16> = (0..).zip(&leaders).map(count_leaders).collect();
    for leader in &mut leaders {
        *leader = numbers[usize::from(*leader)];
    }
    let mut kept = 0;
    for index in 0..walls.len() {
        let parts = walls[index].parts.map(|part| leaders[usize::from(part)]);
        walls[kept] = Partition { parts, ..walls[index] };
        kept += usize::from(parts[0] != parts[1]);
    }
    walls.truncate(kept);
    left.into()
}

/// The number of a room on its block's rim. Sides on the maze's edge are not rim.
#[inline]
fn rim_number(room: Position, rooms: Size) -> Option<u32> {
    let (row, col) = (room.row % BLOCK, room.col % BLOCK);
    Some(match () {
        () if row == 0 && room.row > 0 => col,
        () if col == 0 && room.col > 0 => BLOCK + row,
        () if row == BLOCK - 1 && room.row + 1 < rooms.rows() => 2 * BLOCK + col,
        () if col == BLOCK - 1 && room.col + 1 < rooms.cols() => 3 * BLOCK + row,
        () => return None,
    } as u32)
}

/// The number through the whole maze of the first rim room of the block that holds a room.
fn first_rim_number(room: Position, rooms: Size) -> u32 {
    (room.row / BLOCK * rooms.cols().div_ceil(BLOCK) + room.col / BLOCK) as u32 * RIM
}
