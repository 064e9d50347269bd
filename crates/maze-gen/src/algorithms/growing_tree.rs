//! Of the rooms in the maze that still have a free neighbour, take the newest or a random one, half and half,
//! and carve from it into a free room.
//!
//! Between the backtracker and Prim's in texture, with 27% of rooms dead ends. Time is linear.

use maze_nav::Size;

use crate::{
    dice::Dice,
    field::{Field, Room},
    passages::Passages,
};

/// The most random rooms drawn ahead.
const MOST_DRAWS: usize = 256;

pub fn carve(rooms: Size, dice: &mut Dice) -> Passages {
    let (field, root) = Field::with_root(rooms, dice);
    let mut tree =
        Tree { field, list: vec![root as u32], stack: Vec::new(), swept: 0, free_rooms: rooms.tiles() - 1 };
    let mut draws = [0; MOST_DRAWS + 1];
    while tree.free_rooms > 0 {
        tree.sweep();
        // Drawing below a bound past the end of the list, and passing over the misses, is as fair as drawing
        // below its length. It lets the processor look at many rooms at once.
        let turns = (1 + tree.list.len() / 64).min(MOST_DRAWS);
        let bound = tree.list.len() + 2 * turns;
        let mut kept = 0;
        for _ in 0..turns {
            draws[kept] = dice.below(bound);
            kept += usize::from(tree.list.get(draws[kept]).is_none_or(|&room| tree.can_grow(room)));
        }
        for &slot in &draws[..kept] {
            if tree.list.len() > bound {
                break;
            }
            if let Some(&room) = tree.list.get(slot).filter(|&&room| tree.can_grow(room)) {
                // The coin is tossed until it next falls for a random room.
                tree.grow(room as Room, dice.word().trailing_zeros(), dice);
            }
        }
    }
    tree.field.into_passages()
}

/// Both lists hold every room that can grow, oldest first, and some that no longer can.
struct Tree {
    field: Field,
    /// Only added to between sweeps, so that a slot drawn ahead keeps its room.
    list: Vec<u32>,
    /// Shortened whenever its newest room cannot grow.
    stack: Vec<u32>,
    /// The length of the list after the last sweep.
    swept: usize,
    free_rooms: usize,
}

impl Tree {
    #[inline]
    fn can_grow(&self, room: u32) -> bool {
        !self.field.free_ways(room as Room).is_empty()
    }

    /// Drops the rooms that cannot grow, once the list has doubled.
    fn sweep(&mut self) {
        if self.list.len() > 2 * self.swept {
            let mut kept = 0;
            for slot in 0..self.list.len() {
                self.list[kept] = self.list[slot];
                kept += usize::from(self.can_grow(self.list[slot]));
            }
            self.list.truncate(kept);
            self.stack.clone_from(&self.list);
            self.swept = kept;
        }
    }

    /// Carves from a room that can grow, and then so many times from the newest that can.
    #[inline]
    fn grow(&mut self, mut room: Room, from_newest: u32, dice: &mut Dice) {
        for _ in 0..=from_newest {
            let mut ways = self.field.free_ways(room);
            while ways.is_empty() {
                self.stack.pop();
                let Some(&newest) = self.stack.last() else { return };
                room = newest as Room;
                ways = self.field.free_ways(room);
            }
            room = self.field.carve_any(room, ways, dice);
            self.list.push(room as u32);
            self.stack.push(room as u32);
            self.free_rooms -= 1;
        }
    }
}
