//! Every room opens north or east, on the toss of a coin.
//!
//! The top row and the right column have no choice, so they are corridors. The grain is diagonal, and 25% of
//! rooms are dead ends. One random word settles 64 rooms.

use maze_nav::{
    Direction::{East, North},
    Passages, Position, Size,
};

use crate::{
    dice::Dice,
    observer::{Event, Observer, opened},
};

pub fn carve(rooms: Size, dice: &mut Dice, observer: &mut impl Observer) -> Passages {
    let mut passages = Passages::none(rooms);
    let Passages { east, south } = &mut passages;
    east.fill_row(0, 0..rooms.cols() - 1);
    observer.tell_all(|| opened(east, 0, East));
    for row in 1..rooms.rows() {
        east.toss_row(row, 0..rooms.cols() - 1, || dice.word());
        // The rooms that stayed shut to the east open north, which is south from the row above.
        south.set_row(row - 1, east.gaps(row));
        let choice = |room| Event::OpenedAt(room, if east.contains(room) { East } else { North });
        observer.tell_all(|| rooms.ray(Position::new(row, 0), East).map(choice));
    }
    passages
}
