//! Keep a frontier of the rooms beside the maze. Take one at random and join it to a random room of the maze.
//!
//! Short branches that spread from the first room, with 36% of rooms dead ends. Time is linear.

use maze_nav::{Room, Topology};

use crate::{accelerators::field::Field, dice::Dice, ground::Ground, observer::Observer};

pub fn carve<T: Ground, O: Observer>(rooms: &T, dice: &mut Dice, observer: &mut O) -> T::Passages {
    let (mut field, root) = Field::with_root(rooms, dice, observer);
    let mut frontier = Frontier::default();
    frontier.add_around(root, &mut field);
    while frontier.len > 0 {
        // Drawing below a bound that the frontier cannot outgrow for a while, and passing over draws beyond its
        // end, is as fair as drawing below its length. It lets the processor fetch several rooms at once.
        let turns = frontier.len / 256;
        let bound = frontier.len + 2 * turns;
        for _ in 0..=turns {
            let mut roll = dice.roll();
            if let Some(room) = frontier.take(roll.below(bound)) {
                field.attach(room, field.any_way_to_the_tree(room, &mut roll));
                frontier.add_around(room, &mut field);
            }
        }
    }
    field.into_passages()
}

/// A list with spare slots at its end, so that a room can be written first and counted after.
#[derive(Default)]
struct Frontier {
    slots: Vec<u32>,
    len: usize,
}

impl Frontier {
    #[inline]
    fn take(&mut self, index: usize) -> Option<Room> {
        let room = *self.slots[..self.len].get(index)?;
        self.len -= 1;
        self.slots[index] = self.slots[self.len];
        Some(room as Room)
    }

    #[inline]
    fn add_around(&mut self, room: Room, field: &mut Field<impl Topology, impl Observer>) {
        if self.slots.len() < self.len + field.topology.ways() {
            self.slots.resize(2 * self.len + 32, 0);
        }
        let free = field.free_ways(room);
        for way in 0..field.topology.ways() {
            let near = field.step(room, way);
            field.reserve(near);
            self.slots[self.len] = near as u32;
            self.len += usize::from(free.contains(way));
        }
    }
}
