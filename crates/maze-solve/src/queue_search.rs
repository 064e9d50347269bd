//! The textbook breadth-first search, with a queue that remembers where each tile was reached from.
//!
//! It is the quickest on a small maze, but takes some twenty times the memory of a flood.

use maze_nav::{Direction, Ends, Grid, Position, Route, bits};

/// The state of a tile. Both kinds that can be entered are odd.
const SHUT: u8 = 0;
const START: u8 = 3;

/// Searches from the goals, which leaves the way back in the right order.
pub fn shortest(grid: &Grid, ends: &Ends) -> Option<Route> {
    // A byte per tile, with a ring of shut ones around them.
    let pitch = (grid.size().cols() + 1).next_multiple_of(8);
    let index = |at: Position| (at.row + 1) * pitch + at.col;
    let mut tiles = vec![SHUT; (grid.size().rows() + 2) * pitch];
    for (row, bytes) in tiles.chunks_exact_mut(pitch).skip(1).enumerate() {
        for (at, eight) in bytes.as_chunks_mut().0.iter_mut().enumerate() {
            *eight = bits::to_bytes((grid.floor().row(row)[at / 8] >> (at % 8 * 8)) as u8).to_le_bytes();
        }
    }
    for &start in &ends.starts {
        tiles[index(start)] = START;
    }

    let mut queue = vec![Visit::default(); ends.goals.len() + grid.floor().len() + 4];
    let (mut head, mut tail) = (0, 0);
    for &goal in &ends.goals {
        if tiles[index(goal)] == START {
            return Some(Route { start: goal, moves: Vec::new() });
        }
        tiles[index(goal)] = SHUT;
        queue[tail] = Visit::new(index(goal), 0, Direction::North);
        tail += 1;
    }
    loop {
        let tile = queue[..tail].get(head)?.tile();
        let slots = &mut queue[tail..tail + 4];
        let (mut added, mut seen) = (0, 0);
        for (way, near) in Direction::ALL.into_iter().zip([tile - pitch, tile + 1, tile + pitch, tile - 1]) {
            // Writing first and counting after leaves no branch for the processor to guess.
            let state = std::mem::replace(&mut tiles[near], SHUT);
            slots[added % 4] = Visit::new(near, head, way.back());
            added += usize::from(state % 2);
            seen |= state;
        }
        if seen == START {
            let position = |visit: &Visit| Position::new(visit.tile() / pitch - 1, visit.tile() % pitch);
            let last =
                slots[..added].iter().find(|visit| ends.starts.binary_search(&position(visit)).is_ok())?;
            let (start, mut visit) = (position(last), *last);
            let mut moves = Vec::with_capacity(head + 1);
            moves.push(visit.way_back());
            while visit.parent() >= ends.goals.len() {
                visit = queue[visit.parent()];
                moves.push(visit.way_back());
            }
            return Some(Route { start, moves });
        }
        (head, tail) = (head + 1, tail + added);
    }
}

/// An entry of the queue in one word: a tile, the entry that it was reached from, and the way back to that.
#[derive(Clone, Copy, Default)]
struct Visit(u64);

impl Visit {
    fn new(tile: usize, parent: usize, way_back: Direction) -> Self {
        Self(tile as u64 + ((parent as u64) << 34) + ((way_back as u64) << 32))
    }

    fn tile(self) -> usize {
        self.0 as u32 as usize
    }

    fn parent(self) -> usize {
        (self.0 >> 34) as usize
    }

    fn way_back(self) -> Direction {
        Direction::from_number((self.0 >> 32) as usize)
    }
}
