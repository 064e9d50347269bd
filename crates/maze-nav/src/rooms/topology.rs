use super::edge::Point;
use crate::{Corner, Graph, Rectangle, bits};

/// A room's number. Some numbers below [`Topology::slots`] stand for the outside.
pub type Room = usize;
/// A side of a room, counted clockwise from 0.
pub type Way = usize;

/// Some of a room's sides, as a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ways(pub u8);

/// A side of a room that lies in the outer wall, and so could be a door.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Doorway {
    /// The room.
    pub room: Room,
    /// Its side.
    pub way: Way,
    /// The step of length 1 that leads out through it.
    pub outward: Point,
    /// Whether a door looks right there: in plain sight from beyond the maze, and not in the tip of a triangle.
    pub is_fitting: bool,
}

/// Rooms and their neighbours: all that most generators know of a maze. It is cheap to clone.
pub trait Topology: Clone {
    /// A record of which walls are open.
    type Passages;

    /// The most sides that a room has: 6 at most.
    fn ways(&self) -> usize;

    /// A bound on the numbers of rooms, and of whatever lies [`beyond`](Self::beyond) them.
    fn slots(&self) -> usize;

    /// How many rooms there are.
    fn room_count(&self) -> usize;

    /// Whether a number is a room's, and not the outside's.
    fn is_room(&self, slot: Room) -> bool;

    /// Every room, in order.
    fn rooms(&self) -> impl Iterator<Item = Room>;

    /// What lies past one side of a room: another room, or the outside.
    fn beyond(&self, room: Room, way: Way) -> Room;

    /// The same wall, as a side of the room beyond it.
    fn back(&self, room: Room, way: Way) -> Way;

    /// The middle of a room.
    fn centre(&self, room: Room) -> Point;

    /// The top left and bottom right corners of the least box around the rooms.
    fn bounds(&self) -> [Point; 2];

    /// Where the doors can go, in the order of the rooms. The rim of a hole is no such place.
    fn doorways(&self) -> Vec<Doorway>;

    /// Every wall standing.
    fn no_passages(&self) -> Self::Passages;

    /// Opens the wall between a room and its neighbour.
    fn open(&self, passages: &mut Self::Passages, room: Room, way: Way);

    /// The sides by which a room opens onto others.
    fn open_ways(&self, passages: &Self::Passages, room: Room) -> Ways;

    /// Itself, if it is rows and columns of squares, for which some jobs have quicker ways.
    fn as_rectangle(&self) -> Option<&Rectangle> {
        None
    }

    /// The point in the middle of the rooms.
    fn middle(&self) -> Point {
        let [least, most] = self.bounds();
        [0, 1].map(|axis| f64::midpoint(least[axis], most[axis]))
    }

    /// The room nearest to a corner of the [`bounds`](Self::bounds) or, for `None`, to the middle.
    fn room_toward(&self, corner: Option<Corner>) -> Room {
        let [[left, top], [right, bottom]] = self.bounds();
        let [x, y] = match corner {
            Some(Corner::TopLeft) => [left, top],
            Some(Corner::TopRight) => [right, top],
            Some(Corner::BottomLeft) => [left, bottom],
            Some(Corner::BottomRight) => [right, bottom],
            None => self.middle(),
        };
        // Rounding lets a tie fall the same way whatever the platform's sines are.
        let distance =
            |[across, down]: Point| (((across - x).powi(2) + (down - y).powi(2)) * 64.0).round() as u64;
        self.rooms().min_by_key(|&room| distance(self.centre(room))).unwrap_or_default()
    }
}

impl Ways {
    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether there are two or more.
    #[inline]
    pub fn are_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// How many there are.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether this side is one of them.
    #[inline]
    pub fn contains(self, way: Way) -> bool {
        self.0 >> way & 1 == 1
    }

    /// Each in turn.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Way> {
        bits::ones_in(self.0.into())
    }
}

/// Rooms with their passages, as a [`Graph`] to search.
pub struct Carved<'a, T: Topology>(pub &'a T, pub &'a T::Passages);

impl<T: Topology> Graph for Carved<'_, T> {
    fn places(&self) -> usize {
        self.0.slots()
    }

    #[inline]
    fn next_to(&self, room: Room) -> impl Iterator<Item = Room> {
        self.0.open_ways(self.1, room).iter().map(move |way| self.0.beyond(room, way))
    }
}
