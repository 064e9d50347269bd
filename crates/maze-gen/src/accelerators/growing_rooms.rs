//! The rooms of a growing tree that still have a free neighbour, without the cost of keeping that list exact.

use maze_nav::{Room, Topology, bits};

use super::tallied_field::TalliedField;
use crate::{dice::Dice, observer::Observer};

/// The most random rooms drawn ahead.
const MOST_DRAWS: usize = 256;

/// The list holds every room that can grow, oldest first, and some that no longer can.
pub struct GrowingRooms {
    /// Only added to between sweeps, so that a slot drawn ahead keeps its room.
    list: Vec<u32>,
    /// The list again, shortened whenever its newest room cannot grow. Its oldest rooms are not copied until needed.
    stack: Vec<u32>,
    uncopied: usize,
    /// The length of the list after the last sweep.
    swept: usize,
    /// Slots of the list that were drawn ahead, below `bound`, and how many of them are spent.
    draws: Vec<u32>,
    spent: usize,
    bound: usize,
    free_rooms: usize,
}

impl GrowingRooms {
    pub fn of(root: Room, rooms: usize) -> Self {
        let draws = Vec::with_capacity(MOST_DRAWS.min(1 + rooms / 64));
        Self {
            list: vec![root as u32],
            stack: Vec::new(),
            uncopied: 0,
            swept: 0,
            draws,
            spent: 0,
            bound: 0,
            free_rooms: rooms - 1,
        }
    }

    #[inline]
    pub fn add(&mut self, room: Room) {
        self.list.push(room as u32);
        self.stack.push(room as u32);
        self.free_rooms -= 1;
    }

    /// The room that was added last, of those that can grow.
    #[inline]
    pub fn newest(&mut self, field: &TalliedField<impl Topology, impl Observer>) -> Option<Room> {
        loop {
            let Some(&room) = self.stack.last() else {
                self.uncopied = self.uncopied.checked_sub(1)?;
                self.stack.push(self.list[self.uncopied]);
                continue;
            };
            if field.can_grow(room as Room) {
                return Some(room as Room);
            }
            self.stack.pop();
        }
    }

    /// Any room that can grow, each as likely as the others.
    #[inline]
    pub fn any(
        &mut self,
        field: &TalliedField<impl Topology, impl Observer>,
        dice: &mut Dice,
    ) -> Option<Room> {
        while self.free_rooms > 0 {
            let Some(&slot) = self.draws.get(self.spent).filter(|_| self.list.len() <= self.bound) else {
                self.draw_ahead(field, dice);
                continue;
            };
            self.spent += 1;
            if let Some(&soon) = self.draws.get(self.spent + 3).and_then(|&slot| self.list.get(slot as usize))
            {
                field.look_ahead(soon as Room);
            }
            if let Some(&room) = self.list.get(slot as usize).filter(|&&room| field.can_grow(room as Room)) {
                return Some(room as Room);
            }
        }
        None
    }

    /// Drawing below a bound past the end of the list, and passing over the misses, is as fair as drawing below
    /// its length. It lets the processor look at many rooms at once.
    #[inline]
    fn draw_ahead(&mut self, field: &TalliedField<impl Topology, impl Observer>, dice: &mut Dice) {
        self.sweep(field);
        let turns = (1 + self.list.len() / 64).min(MOST_DRAWS);
        (self.bound, self.spent) = (self.list.len() + 2 * turns, 0);
        self.draws.clear();
        self.draws.extend((0..turns).map(|_| dice.below(self.bound) as u32));
        let may_grow = |slot| self.list.get(slot as usize).is_none_or(|&room| field.can_grow(room as Room));
        retain(&mut self.draws, may_grow);
    }

    /// Drops the rooms that cannot grow, once the list has doubled.
    fn sweep(&mut self, field: &TalliedField<impl Topology, impl Observer>) {
        if self.list.len() > 2 * self.swept {
            retain(&mut self.list, |room| field.can_grow(room as Room));
            self.stack.clear();
            (self.swept, self.uncopied) = (self.list.len(), self.list.len());
        }
    }
}

/// As `Vec::retain`, but it judges 64 items before it moves any, so the processor can wait for many at once.
#[inline]
fn retain(items: &mut Vec<u32>, is_kept: impl Fn(u32) -> bool) {
    let mut kept = 0;
    for first in (0..items.len()).step_by(64) {
        let run = &items[first..items.len().min(first + 64)];
        let verdicts = run.iter().rev().fold(0, |verdicts, &item| verdicts << 1 | u64::from(is_kept(item)));
        for at in bits::ones_in(verdicts) {
            items[kept] = items[first + at];
            kept += 1;
        }
    }
    items.truncate(kept);
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use maze_nav::{Rectangle, Size};

    use super::*;

    #[test]
    fn it_answers_as_an_exact_list_would() {
        let (rooms, dice) = (Rectangle::new(Size::new(60, 70).unwrap()), &mut Dice::new(1));
        let observer = &mut ();
        let (mut field, root) = TalliedField::with_root(&rooms, dice, observer);
        let (mut growing, mut exact, mut quarters) =
            (GrowingRooms::of(root, rooms.room_count()), vec![root], [0_i32; 4]);
        let mut joined = HashSet::from([root]);
        while let Some(room) = growing.any(&field, dice) {
            let rank = exact.iter().position(|&it| it == room).unwrap();
            quarters[4 * rank / exact.len()] += 1;
            let next = field.carve_any(room, dice);
            assert!(joined.insert(next));
            exact.push(next);
            growing.add(next);
            let is_free = |room| rooms.is_room(room) && !joined.contains(&room);
            exact.retain(|&room| (0..4).any(|way| is_free(rooms.beyond(room, way))));
            assert_eq!(growing.newest(&field), exact.last().copied());
        }
        // Each quarter of the list is due 1,050 draws, give or take 28.
        assert!(exact.is_empty() && quarters.iter().all(|count| (count - 1050).abs() < 110), "{quarters:?}");
    }
}
