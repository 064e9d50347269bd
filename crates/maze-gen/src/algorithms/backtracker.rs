//! Depth-first search: carve on into a random free room, and back up when there is none.
//!
//! Long winding corridors, with 10% of rooms dead ends. Time is linear. Each room knows its parent, so
//! there is no stack.

use maze_nav::Size;

use crate::{
    dice::Dice,
    field::{Field, Ways},
    passages::Passages,
};

pub fn carve(rooms: Size, dice: &mut Dice) -> Passages {
    let (mut field, mut at) = Field::with_root(rooms, dice);
    for _ in 1..rooms.tiles() {
        let mut ways = field.free_ways(at);
        while ways.is_empty() {
            at = field.step(at, field.arrow(at));
            ways = field.free_ways(at);
        }
        at = field.carve(at, ways.pick(dice.below(Ways::ROLLS)));
    }
    field.into_passages()
}
