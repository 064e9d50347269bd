//! Every room opens north or east, on the toss of a coin.
//!
//! The top row and the right column are corridors, the grain is diagonal, and 25% of rooms are dead ends.
//! One random word settles 64 rooms.

use maze_nav::{Size, bits};

use crate::{dice::Dice, passages::Passages};

pub fn carve(rooms: Size, dice: &mut Dice) -> Passages {
    let mut passages = Passages::none(rooms);
    for row in 0..rooms.rows() {
        for word in 0..rooms.row_words() {
            let tosses = if row == 0 { u64::MAX } else { dice.word() };
            let east = tosses & bits::within(word, 0..rooms.cols() - 1);
            passages.east.row_mut(row)[word] = east;
            if row > 0 {
                passages.south.row_mut(row - 1)[word] = !east & bits::within(word, 0..rooms.cols());
            }
        }
    }
    passages
}
