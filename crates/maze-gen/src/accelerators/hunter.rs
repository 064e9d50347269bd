//! The hunt of hunt-and-kill, which never scans a room twice.

use std::{cmp::Reverse, collections::BinaryHeap};

use maze_nav::{Position, Rectangle, Room, Topology};

use super::field::Field;
use crate::observer::Observer;

pub struct Hunter {
    /// A whole rectangle needs no list.
    rows: Option<RowHunter>,
    /// Any other shape lists the tree's neighbours, lowest first. Some have joined the tree since.
    beside_the_tree: BinaryHeap<Reverse<u32>>,
}

impl Hunter {
    #[inline]
    pub fn new(rooms: &impl Topology, root: Room) -> Self {
        let rows = rooms.as_rectangle().filter(|it| it.mask().is_none()).map(|it| RowHunter::new(it, root));
        let mut hunter = Self { rows, beside_the_tree: BinaryHeap::new() };
        hunter.note(rooms, root);
        hunter
    }

    /// Learns that a room has joined the tree.
    #[inline]
    pub fn note(&mut self, rooms: &impl Topology, room: Room) {
        match &mut self.rows {
            Some(rows) => rows.note(room),
            None => self
                .beside_the_tree
                .extend((0..rooms.ways()).map(|way| Reverse(rooms.beyond(room, way) as u32))),
        }
    }

    /// The first free room that touches the tree.
    #[inline]
    pub fn first_free_beside_the_tree(
        &mut self,
        field: &Field<impl Topology, impl Observer>,
    ) -> Option<Room> {
        match &mut self.rows {
            Some(rows) => rows.first_free_beside_the_tree(field),
            None => std::iter::from_fn(|| self.beside_the_tree.pop())
                .map(|it| it.0 as Room)
                .find(|&it| field.is_free(it)),
        }
    }
}

struct RowHunter {
    corner: Room,
    second_row: Room,
    /// The tree's first room in reading order, and how far into the second row its first there is, if it has one.
    first_in_tree: Room,
    into_second_row: usize,
    /// No room before this is free, once the tree has reached the corner.
    hunted_to: Room,
}

impl RowHunter {
    fn new(rooms: &Rectangle, root: Room) -> Self {
        let [corner, second_row] = [0, 1].map(|row| rooms.room(Position::new(row, 0)));
        Self {
            corner,
            second_row,
            first_in_tree: root,
            into_second_row: root.wrapping_sub(second_row),
            hunted_to: corner,
        }
    }

    #[inline]
    fn note(&mut self, room: Room) {
        self.first_in_tree = self.first_in_tree.min(room);
        // A room of the first row wraps round to a distance that is never the least.
        self.into_second_row = self.into_second_row.min(room.wrapping_sub(self.second_row));
    }

    #[inline]
    fn first_free_beside_the_tree(&mut self, field: &Field<impl Topology, impl Observer>) -> Option<Room> {
        if self.first_in_tree == self.corner {
            // Every room before the first free one is in the tree, so that room is beside it.
            self.hunted_to = field.next_free(self.hunted_to)?;
            Some(self.hunted_to)
        } else if self.first_in_tree >= self.second_row {
            Some(self.first_in_tree - (self.second_row - self.corner))
        } else {
            // In the top row, a room may touch the tree from above, before the one that touches it from the left.
            Some(self.corner + self.into_second_row.min(self.first_in_tree - self.corner - 1))
        }
    }
}

#[cfg(test)]
mod tests {
    use maze_nav::{Mesh, Shape, Size};

    use super::*;
    use crate::{dice::Dice, ground::Ground};

    fn hunt_as_a_scan_does(rooms: &impl Ground, dice: &mut Dice) {
        let observer = &mut ();
        let (mut field, mut at) = Field::with_root(rooms, dice, observer);
        let mut hunter = Hunter::new(rooms, at);
        loop {
            while dice.below(8) > 0 && !field.free_ways(at).is_empty() {
                at = field.carve_onward(at, field.free_ways(at), dice);
                hunter.note(rooms, at);
            }
            let is_beside = |room| (0..rooms.ways()).any(|way| field.is_in_tree(field.step(room, way)));
            let scanned = rooms.rooms().find(|&room| field.is_free(room) && is_beside(room));
            assert_eq!(hunter.first_free_beside_the_tree(&field), scanned);
            let Some(found) = scanned else { break };
            field.attach(found, 0);
            hunter.note(rooms, found);
            at = found;
        }
    }

    #[test]
    fn it_finds_the_room_that_a_scan_does() {
        let dice = &mut Dice::new(1);
        for _ in 0..500 {
            hunt_as_a_scan_does(
                &Rectangle::new(Size::new(1 + dice.below(5), 1 + dice.below(9)).unwrap()),
                dice,
            );
            hunt_as_a_scan_does(&Mesh::new(Shape::Circle, 3).unwrap(), dice);
        }
    }
}
