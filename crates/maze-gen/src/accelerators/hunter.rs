//! The hunt of hunt-and-kill, which never scans a room twice.

use maze_nav::{Direction, Position};

use super::field::{Field, Room};

pub struct Hunter {
    corner: Room,
    second_row: Room,
    /// The tree's first room in reading order, and how far into the second row its first there is, if it has one.
    first_in_tree: Room,
    into_second_row: usize,
    /// No room before this is free, once the tree has reached the corner.
    hunted_to: Room,
}

impl Hunter {
    pub fn new(field: &Field, root: Room) -> Self {
        let [corner, second_row] = [0, 1].map(|row| field.room(Position::new(row, 0)));
        Self {
            corner,
            second_row,
            first_in_tree: root,
            into_second_row: root.wrapping_sub(second_row),
            hunted_to: corner,
        }
    }

    /// Learns that a room has joined the tree.
    #[inline]
    pub fn note(&mut self, room: Room) {
        self.first_in_tree = self.first_in_tree.min(room);
        // A room of the first row wraps round to a distance that is never the least.
        self.into_second_row = self.into_second_row.min(room.wrapping_sub(self.second_row));
    }

    /// The first free room in reading order that touches the tree.
    #[inline]
    pub fn first_free_beside_the_tree(&mut self, field: &Field) -> Option<Room> {
        if self.first_in_tree == self.corner {
            // Every room before the first free one is in the tree, so that room is beside it.
            self.hunted_to = field.next_free(self.hunted_to)?;
            Some(self.hunted_to)
        } else if self.first_in_tree >= self.second_row {
            Some(field.step(self.first_in_tree, Direction::North))
        } else {
            // In the top row, a room may touch the tree from above, before the one that touches it from the left.
            Some(self.corner + self.into_second_row.min(self.first_in_tree - self.corner - 1))
        }
    }
}

#[cfg(test)]
mod tests {
    use maze_nav::Size;

    use super::*;
    use crate::dice::Dice;

    #[test]
    fn it_finds_the_room_that_a_scan_does() {
        for seed in 0..500 {
            let dice = &mut Dice::new(seed);
            let rooms = Size::new(1 + dice.below(5), 1 + dice.below(9)).unwrap();
            let (mut field, mut at) = Field::with_root(rooms, dice);
            let mut hunter = Hunter::new(&field, at);
            loop {
                while dice.below(8) > 0 && !field.free_ways(at).is_empty() {
                    at = field.carve_any(at, field.free_ways(at), dice);
                    hunter.note(at);
                }
                let is_beside = |&room: &Room| field.is_free(room) && !field.tree_ways(room).is_empty();
                let scanned = rooms.positions().map(|at| field.room(at)).find(is_beside);
                assert_eq!(hunter.first_free_beside_the_tree(&field), scanned, "seed {seed}");
                let Some(found) = scanned else { break };
                field.attach(found, Direction::North);
                hunter.note(found);
                at = found;
            }
        }
    }
}
