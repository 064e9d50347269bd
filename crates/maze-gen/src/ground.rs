//! What carving needs beyond a topology: chance, and the jobs that touch every room, which a rectangle does a row
//! or 64 rooms at a time.

use std::{iter, ops::Range};

use maze_nav::{Direction, Mesh, Passages, Position, Rectangle, Room, Topology, Way, Ways, bits};

use crate::{dice::Dice, walls};

/// A topology that can be carved.
pub trait Ground: Topology {
    /// The rooms, in stretches of consecutive numbers.
    fn runs_of_rooms(&self) -> impl Iterator<Item = Range<Room>>;

    /// Any room, each as likely as the others.
    fn random_room(&self, dice: &mut Dice) -> Room;

    /// Every wall between two rooms, as one of them and its side, in random order.
    fn shuffled_walls(&self, dice: &mut Dice) -> impl Iterator<Item = (Room, Way)>;

    /// The passages of a tree. `children` tells which of the 64 rooms from one on have their parent that way.
    fn passages_to_parents(&self, children: impl Fn(Room, Way) -> u64) -> Self::Passages;

    /// The rooms that have just one passage, in order.
    fn dead_ends(&self, passages: &Self::Passages) -> impl Iterator<Item = Room> + use<Self>;
}

impl Ground for Mesh {
    fn runs_of_rooms(&self) -> impl Iterator<Item = Range<Room>> {
        iter::once(0..self.room_count())
    }

    fn random_room(&self, dice: &mut Dice) -> Room {
        dice.below(self.room_count())
    }

    fn shuffled_walls(&self, dice: &mut Dice) -> impl Iterator<Item = (Room, Way)> {
        let mut walls = Vec::with_capacity(self.room_count() * self.ways() / 2);
        for room in self.rooms() {
            let earlier = (0..self.ways()).filter(|&way| self.beyond(room, way) < room);
            walls.extend(earlier.map(|way| (8 * room + way) as u32));
        }
        dice.shuffle(&mut walls);
        walls.into_iter().map(|wall| (wall as Room / 8, wall as Way % 8))
    }

    fn passages_to_parents(&self, children: impl Fn(Room, Way) -> u64) -> Vec<Ways> {
        let mut passages = self.no_passages();
        for first in self.rooms().step_by(64) {
            for way in 0..self.ways() {
                bits::ones_in(children(first, way))
                    .for_each(|later| self.open(&mut passages, first + later, way));
            }
        }
        passages
    }

    fn dead_ends(&self, passages: &Vec<Ways>) -> impl Iterator<Item = Room> + use<> {
        (0..).zip(passages.clone()).filter_map(|(room, ways)| (ways.len() == 1).then_some(room))
    }
}

impl Ground for Rectangle {
    fn runs_of_rooms(&self) -> impl Iterator<Item = Range<Room>> {
        (0..self.size().rows()).flat_map(move |row| {
            let first = self.room(Position::new(row, 0));
            let whole = self.mask().is_none().then(|| 0..self.size().cols());
            let parts = self.mask().into_iter().flat_map(move |mask| mask.strip(row).runs());
            whole.into_iter().chain(parts).map(move |cols| first + cols.start..first + cols.end)
        })
    }

    fn random_room(&self, dice: &mut Dice) -> Room {
        loop {
            let at = Position::new(dice.below(self.size().rows()), dice.below(self.size().cols()));
            if self.contains(at) {
                return self.room(at);
            }
        }
    }

    fn shuffled_walls(&self, dice: &mut Dice) -> impl Iterator<Item = (Room, Way)> {
        let walls = walls::shuffled(self.size(), dice).into_iter();
        let inner = walls.filter(|wall| {
            self.mask().is_none_or(|it| it.contains(wall.room()) && it.contains(wall.beyond()))
        });
        inner.map(|wall| (self.room(wall.room()), Direction::South as Way - Way::from(wall.is_eastern())))
    }

    fn passages_to_parents(&self, children: impl Fn(Room, Way) -> u64) -> Passages {
        let (mut passages, size) = (self.no_passages(), self.size());
        let opening = |first: Room, way: Direction| {
            children(first, way as Way) | children(self.beyond(first, way as Way), way.back() as Way)
        };
        for row in 0..size.rows() {
            let (east, south) =
                (passages.east.words_mut(row..row + 1), passages.south.words_mut(row..row + 1));
            for word in 0..size.cols().div_ceil(64) {
                let (first, rooms) =
                    (self.room(Position::new(row, word * 64)), bits::within(word, 0..size.cols()));
                east[word] = rooms & opening(first, Direction::East);
                south[word] = rooms & opening(first, Direction::South);
            }
        }
        passages
    }

    fn dead_ends(&self, passages: &Passages) -> impl Iterator<Item = Room> + use<> {
        let (rectangle, dead_ends) = (self.clone(), passages.dead_ends());
        (0..self.size().rows()).flat_map(move |row| {
            let first = rectangle.room(Position::new(row, 0));
            dead_ends.strip(row).columns().map(|col| first + col).collect::<Vec<_>>()
        })
    }
}
