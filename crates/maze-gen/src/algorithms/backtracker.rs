//! Depth-first search: carve on into a random free room, and back up when there is none.
//!
//! Long winding corridors, with 10% of rooms dead ends. Time is linear, and the stack is a byte per room on
//! the heap.

use maze_nav::{Direction, Size};

use crate::{dice::Dice, field::Field, passages::Passages};

pub fn carve(rooms: Size, dice: &mut Dice) -> Passages {
    let (mut field, mut at) = Field::with_root(rooms, dice);
    let mut way_back = vec![Direction::North; rooms.tiles()];
    let mut depth = 0;
    for _ in 1..rooms.tiles() {
        let mut ways = field.free_ways(at);
        while ways.is_empty() {
            depth -= 1;
            at = field.step(at, way_back[depth]);
            ways = field.free_ways(at);
        }
        (at, way_back[depth]) = field.carve_any(at, ways, dice);
        depth += 1;
    }
    drop(way_back);
    field.into_passages()
}
