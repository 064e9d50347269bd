//! Every room opens north or east, on the toss of a coin.
//!
//! The top row and the right column have no choice, so they are corridors. The grain is diagonal, and 25% of
//! rooms are dead ends. One random word settles 64 rooms.

use maze_nav::{Passages, Size};

use crate::dice::Dice;

pub fn carve(rooms: Size, dice: &mut Dice) -> Passages {
    let mut passages = Passages::none(rooms);
    let Passages { east, south } = &mut passages;
    east.fill_row(0, 0..rooms.cols() - 1);
    for row in 1..rooms.rows() {
        east.toss_row(row, 0..rooms.cols() - 1, || dice.word());
        // The rooms that stayed shut to the east open north, which is south from the row above.
        south.set_row(row - 1, east.gaps(row));
    }
    passages
}
