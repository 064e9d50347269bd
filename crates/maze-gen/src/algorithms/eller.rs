//! Go row by row, knowing which rooms of the row are already connected. Join neighbours of different sets on
//! the toss of a coin, and open rooms southward on another, always at least one of each set:
//! where the coins open none, its rightmost.
//!
//! The last row joins all that is left, so it has long corridors. About 29% of rooms are dead ends. Time is
//! linear.

use maze_nav::{
    Direction::{East, South},
    Passages, Size,
};

use crate::{
    dice::Dice,
    observer::{Observer, opened},
};

pub fn carve(rooms: Size, dice: &mut Dice, observer: &mut impl Observer) -> Passages {
    let mut passages = Passages::none(rooms);
    let mut sets = Rings::new(rooms.cols());
    let (Passages { east, south }, last_row) = (&mut passages, rooms.rows() - 1);
    for row in 0..last_row {
        east.toss_row(row, 0..rooms.cols() - 1, || dice.word());
        east.retain_in_row(row, |col| sets.join_with_next(col));
        observer.tell_all(|| opened(east, row, East));
        // Heads shuts a room's way south, unless it is the last of its set to have one.
        south.toss_row(row, 0..rooms.cols(), || dice.word());
        south.retain_in_row(row, |col| sets.leave(col));
        south.invert_row(row);
        observer.tell_all(|| opened(south, row, South));
    }
    east.fill_row(last_row, 0..rooms.cols() - 1);
    east.retain_in_row(last_row, |col| sets.join_with_next(col));
    observer.tell_all(|| opened(east, last_row, East));
    passages
}

/// The sets of one row, each a ring of its columns from left to right.
///
/// Passages cannot cross, so two neighbours share a set exactly when one follows the other in a ring.
struct Rings {
    next: Vec<u32>,
    previous: Vec<u32>,
}

impl Rings {
    fn new(cols: usize) -> Self {
        Self { next: (0..cols as u32).collect(), previous: (0..cols as u32).collect() }
    }

    #[inline]
    fn link(&mut self, from: u32, to: u32) {
        self.next[from as usize] = to;
        self.previous[to as usize] = from;
    }

    /// Merges a column's set with its right neighbour's, and tells whether they were apart.
    #[inline]
    fn join_with_next(&mut self, col: usize) -> bool {
        let (after, before) = (self.next[col], self.previous[col + 1]);
        // If they share a ring already, both links are ones that it has.
        self.link(before, after);
        self.link(col as u32, col as u32 + 1);
        after != col as u32 + 1
    }

    /// Gives a column a set of its own, and tells whether it left others behind to carry the old one south.
    #[inline]
    fn leave(&mut self, col: usize) -> bool {
        let (after, before) = (self.next[col], self.previous[col]);
        self.link(before, after);
        self.link(col as u32, col as u32);
        after != col as u32
    }
}
