//! Cut each row into runs on the toss of a coin, and open one random room of each run to the north.
//!
//! The top row is a corridor, the way up never doubles back, and 28% of rooms are dead ends. Time is linear.

use maze_nav::{Size, bits};

use crate::{dice::Dice, passages::Passages};

pub fn carve(rooms: Size, dice: &mut Dice) -> Passages {
    let mut passages = Passages::none(rooms);
    for row in 0..rooms.rows() {
        let east = passages.east.row_mut(row);
        for (at, word) in east.iter_mut().enumerate() {
            let tosses = if row == 0 { u64::MAX } else { dice.word() };
            *word = tosses & bits::within(at, 0..rooms.cols() - 1);
        }
        let Some(above) = row.checked_sub(1) else { continue };
        let north = passages.south.row_mut(above);
        let mut first = 0;
        for (at, word) in east.iter().enumerate() {
            for last in bits::ones_in(!word & bits::within(at, 0..rooms.cols())).map(|bit| at * 64 + bit) {
                let col = first + dice.below(last + 1 - first);
                north[col / 64] |= 1 << (col % 64);
                first = last + 1;
            }
        }
    }
    passages
}
