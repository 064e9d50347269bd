//! A field whose rooms, once in the tree, count their free neighbours. Whether a room can grow is then in one
//! byte, and not spread over three rows.

use maze_nav::{Room, Topology};

use super::field::{FREE, Field, IN_TREE};
use crate::{dice::Dice, ground::Ground, observer::Observer};

/// The count is in the low bits, which are otherwise clear in the tree, and are clear again when it is whole.
pub struct TalliedField<'a, T, O>(Field<'a, T, O>);

impl<'a, T: Ground, O: Observer> TalliedField<'a, T, O> {
    /// As [`Field::with_root`].
    #[inline]
    pub fn with_root(topology: &T, dice: &mut Dice, observer: &'a mut O) -> (Self, Room) {
        let (field, root) = Field::with_root(topology, dice, observer);
        let mut field = Self(field);
        field.tally(root);
        (field, root)
    }

    /// As [`Field::into_passages`], once no room can grow.
    pub fn into_passages(self) -> T::Passages {
        self.0.into_passages()
    }
}

impl<T: Topology, O: Observer> TalliedField<'_, T, O> {
    /// Whether a room of the tree has a free neighbour.
    #[inline]
    pub fn can_grow(&self, room: Room) -> bool {
        self.0.bytes[room] & FREE != 0
    }

    /// Opens a passage from a room that can grow to any free neighbour, and returns that one.
    #[inline]
    pub fn carve_any(&mut self, from: Room, dice: &mut Dice) -> Room {
        let free_ways = self.0.ways_by(from, |byte, way| u8::from(byte == FREE) << way);
        let next = self.0.carve_any(from, free_ways, dice);
        self.tally(next);
        next
    }

    /// Has the processor fetch what carving from this room will need.
    #[inline]
    pub fn look_ahead(&self, room: Room) {
        (1..=2).for_each(|rows| self.0.look_ahead(room, rows));
    }

    /// Counts the free neighbours of a room that has just joined, and takes it off the others' counts.
    #[inline]
    fn tally(&mut self, room: Room) {
        let mut count = 0;
        for way in 0..self.0.topology.ways() {
            let near = self.0.step(room, way);
            let byte = &mut self.0.bytes[near];
            count += u8::from(*byte == FREE);
            *byte -= *byte / IN_TREE;
        }
        self.0.bytes[room] += count;
    }
}
