//! A byte per room, for the algorithms that grow one tree by moving from room to room.

use std::iter;

use maze_nav::{Direction, Room, Topology, Way, Ways, bits};
use prefetch_index::prefetch_index;

use super::picks::Picks;
use crate::{
    dice::{Dice, Roll},
    ground::Ground,
    observer::{Event, Observer},
};

/// A room that nothing has reached. Having four bits makes [`Field::free_ways`] cheap.
pub(super) const FREE: u8 = 0b1111;
/// The outside, and rooms that are spoken for but not yet in the tree.
const BLOCKED: u8 = 0;
/// A room in the tree. The three bits below this give the way to its parent.
pub(super) const IN_TREE: u8 = 0x80;
/// The first room of the tree, which has no parent.
const ROOT: u8 = IN_TREE | 0x70;

/// A walk through a large rectangle would otherwise wait for memory at each row that is new to it.
const ROWS_AHEAD: usize = 8;

/// Rooms, each of which knows the way to its parent once it is in the tree.
pub struct Field<'a, T, O> {
    pub topology: T,
    observer: &'a mut O,
    picks: Picks,
    pub(super) bytes: Vec<u8>,
}

impl<'a, T: Ground, O: Observer> Field<'a, T, O> {
    /// A field whose tree is one room, chosen at random, and that room.
    #[inline]
    pub fn with_root(topology: &T, dice: &mut Dice, observer: &'a mut O) -> (Self, Room) {
        // The spare bytes let any room begin a run of 64.
        let mut bytes = vec![BLOCKED; topology.slots() + 64];
        topology.runs_of_rooms().for_each(|rooms| bytes[rooms].fill(FREE));
        let root = topology.random_room(dice);
        bytes[root] = ROOT;
        observer.tell(Event::Rooted(root));
        (Self { topology: topology.clone(), observer, picks: Picks::new(topology), bytes }, root)
    }

    /// The passages between every room and its parent.
    pub fn into_passages(self) -> T::Passages {
        self.topology
            .passages_to_parents(|from, way| bits::matches(&self.bytes[from..], IN_TREE | (way as u8) << 4))
    }
}

impl<T: Topology, O: Observer> Field<'_, T, O> {
    #[inline]
    pub fn step(&self, room: Room, way: Way) -> Room {
        self.topology.beyond(room, way)
    }

    #[inline]
    pub fn is_free(&self, room: Room) -> bool {
        self.bytes[room] & FREE != 0
    }

    #[inline]
    pub fn is_blocked(&self, room: Room) -> bool {
        self.bytes[room] == BLOCKED
    }

    #[inline]
    pub fn is_in_tree(&self, room: Room) -> bool {
        self.bytes[room] >= IN_TREE
    }

    /// The first free room from `room` on.
    #[inline]
    pub fn next_free(&self, room: Room) -> Option<Room> {
        (room..self.bytes.len()).step_by(64).find_map(|from| {
            bits::ones_in(bits::matches(&self.bytes[from..], FREE)).next().map(|offset| from + offset)
        })
    }

    #[inline]
    pub(super) fn ways_by(&self, room: Room, bit: impl Fn(u8, Way) -> u8) -> Ways {
        Ways((0..self.topology.ways()).fold(0, |ways, way| ways | bit(self.bytes[self.step(room, way)], way)))
    }

    /// The ways that lead to free rooms.
    #[inline]
    pub fn free_ways(&self, room: Room) -> Ways {
        self.ways_by(room, |byte, way| (byte & 1 << (way % 4)) << (way / 4 * 4))
    }

    /// One of the ways that lead to rooms in the tree, at random.
    #[inline]
    pub fn any_way_to_the_tree(&self, room: Room, roll: &mut Roll) -> Way {
        let ways = self.ways_by(room, |byte, way| byte >> 7 << way);
        Picks::way(ways, roll.below(Picks::rolls(&self.topology)))
    }

    /// The moves of a random walk that one random word holds: 32 among squares. Every way is as likely as any
    /// other, even one that is blocked, where the walk stays put.
    #[inline]
    pub fn random_ways(&self, mut word: u64) -> impl Iterator<Item = Way> + use<T, O> {
        let ways = self.topology.ways();
        let bits = ways.next_power_of_two().ilog2();
        let toss = move || {
            let way = word as usize % (1 << bits);
            word >>= bits;
            way
        };
        iter::repeat_with(toss).take((u64::BITS / bits) as usize).filter(move |&way| way < ways)
    }

    /// Adds a room to the tree, with a passage to its neighbour that way.
    #[inline]
    pub fn attach(&mut self, room: Room, to_parent: Way) {
        self.bytes[room] = IN_TREE | (to_parent as u8) << 4;
        self.observer.tell(Event::Opened(room, to_parent));
    }

    /// Opens a passage from a room in the tree to the free room that way, and returns that room.
    #[inline]
    pub fn carve(&mut self, from: Room, way: Way) -> Room {
        let next = self.step(from, way);
        self.attach(next, self.topology.back(from, way));
        next
    }

    /// [`carve`](Self::carve)s one of the free `ways` at random.
    #[inline]
    pub fn carve_any(&mut self, from: Room, ways: Ways, dice: &mut Dice) -> Room {
        let roll = dice.below(Picks::rolls(&self.topology));
        let next = self.picks.beyond(&self.topology, from, ways, roll);
        self.attach(next, self.topology.back(from, Picks::way(ways, roll)));
        next
    }

    /// [`carve_any`](Self::carve_any), for a long walk that goes on from the new room.
    #[inline]
    pub fn carve_onward(&mut self, from: Room, ways: Ways, dice: &mut Dice) -> Room {
        let next = self.carve_any(from, ways, dice);
        self.look_ahead(next, ROWS_AHEAD);
        next
    }

    /// Has the processor fetch the rooms so many rows north and south of this one, which a walk may soon reach.
    #[inline]
    pub fn look_ahead(&self, room: Room, rows: usize) {
        if let Some(rooms) = self.topology.as_rectangle() {
            for way in [Direction::North as Way, Direction::South as Way] {
                prefetch_index(&self.bytes, room.wrapping_add(rooms.beyond(0, way).wrapping_mul(rows)));
            }
        }
    }

    /// Goes to a room of the tree, and returns it.
    #[inline]
    pub fn go_to(&mut self, room: Room) -> Room {
        self.observer.tell(Event::Moved(room));
        room
    }

    /// Stops a room counting as free, and leaves any other as it is.
    #[inline]
    pub fn reserve(&mut self, room: Room) {
        if O::IS_WATCHING && self.is_free(room) {
            self.observer.tell(Event::Reserved(room));
        }
        self.bytes[room] &= !FREE;
    }

    /// Draws an arrow in a room outside the tree.
    #[inline]
    pub fn point(&mut self, room: Room, way: Way) {
        self.bytes[room] = FREE | (way as u8) << 4;
        self.observer.tell(Event::Walked(room, way));
    }

    /// The last arrow drawn in a room outside the tree.
    #[inline]
    pub fn arrow(&self, room: Room) -> Way {
        Way::from(self.bytes[room] >> 4)
    }
}
