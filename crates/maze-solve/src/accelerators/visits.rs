//! The queue of a breadth-first search with the tiles that it has seen, laid out so that no step has a branch for
//! the processor to guess.

use maze_nav::{Direction, Ends, Grid, Position};

/// The state of a tile. Both kinds that can be entered are odd.
const SHUT: u8 = 0;
const FLOOR: u8 = 1;
const START: u8 = 3;

/// An entry of the queue, by its place there.
#[derive(Clone, Copy)]
pub struct Visit(usize);

pub struct Visits<'a> {
    ends: &'a Ends,
    /// A byte for each tile, with a ring of shut ones around them.
    tiles: Vec<u8>,
    pitch: usize,
    /// Each entry is one word: a tile, the way back from it, and the entry that it was reached from.
    queue: Vec<u64>,
    head: usize,
    tail: usize,
}

impl<'a> Visits<'a> {
    /// A queue that holds the goals.
    #[inline]
    pub fn of_goals(grid: &Grid, ends: &'a Ends) -> Self {
        let pitch = (grid.size().cols() + 1).next_multiple_of(8);
        let mut tiles = vec![SHUT; (grid.size().rows() + 2) * pitch];
        for (row, bytes) in tiles.chunks_exact_mut(pitch).skip(1).enumerate() {
            grid.floor().spell_row(row, [SHUT, FLOOR], bytes);
        }
        let index = |at: &Position| (at.row + 1) * pitch + at.col;
        let mut queue = vec![0; ends.goals().len() + grid.floor().len() + 4];
        for start in ends.starts() {
            tiles[index(start)] = START;
        }
        for (entry, goal) in queue.iter_mut().zip(ends.goals()) {
            (tiles[index(goal)], *entry) = (SHUT, index(goal) as u64);
        }
        Self { ends, tiles, pitch, queue, head: 0, tail: ends.goals().len() }
    }

    /// The visit that has waited longest.
    #[inline]
    pub fn take_oldest(&mut self) -> Option<Visit> {
        self.head += 1;
        (self.head <= self.tail).then_some(Visit(self.head - 1))
    }

    /// Queues the floor around a visit that has not been seen, clockwise from north. Gives the first that is a start.
    #[inline]
    pub fn add_neighbours(&mut self, Visit(parent): Visit) -> Option<Visit> {
        let (tile, first) = (self.queue[parent] as u32 as usize, self.tail);
        let slots = &mut self.queue[first..first + 4];
        let (mut added, mut seen) = (0, 0);
        for (way, near) in
            Direction::ALL.into_iter().zip([tile - self.pitch, tile + 1, tile + self.pitch, tile - 1])
        {
            let state = std::mem::replace(&mut self.tiles[near], SHUT);
            slots[added % 4] = near as u64 + ((way.back() as u64) << 32) + ((parent as u64) << 34);
            added += usize::from(state % 2);
            seen |= state;
        }
        self.tail += added;
        (seen == START)
            .then(|| (first..self.tail).map(Visit).find(|&visit| self.ends.is_start(self.position(visit))))?
    }

    pub fn position(&self, Visit(entry): Visit) -> Position {
        let tile = self.queue[entry] as u32 as usize;
        Position::new(tile / self.pitch - 1, tile % self.pitch)
    }

    /// The move back from a visit to the one that it was reached from, and that one. A goal has none.
    #[inline]
    pub fn way_back(&self, Visit(entry): Visit) -> Option<(Direction, Visit)> {
        let word = self.queue[entry];
        (entry >= self.ends.goals().len())
            .then(|| (Direction::from_number((word >> 32) as usize), Visit((word >> 34) as usize)))
    }
}
