//! Walk at random until every room is visited, and open a passage on each first visit.
//!
//! Every perfect maze is equally likely. A square of `n` rooms takes about `n log² n` moves, nearly all of
//! them far from any free room. Those are made 32 at a time, which leaves the walk's distribution as it is.

use maze_nav::{Direction, Passages, Size};

use crate::{
    accelerators::{
        field::Field,
        leaps::{Census, LEAP, leap},
    },
    dice::Dice,
};

pub fn carve(rooms: Size, dice: &mut Dice) -> Passages {
    let (mut field, first) = Field::with_root(rooms, dice);
    let mut census = Census::new(rooms);
    let mut at = field.position(first);
    census.visit(at);
    while census.free_rooms > 0 {
        let mut tosses = dice.word();
        if census.is_all_visited_around(at) {
            at = leap(at, tosses, rooms);
            continue;
        }
        let mut room = field.room(at);
        for _ in 0..LEAP {
            let way = Direction::from_number(tosses as usize);
            tosses >>= 2;
            let next = field.step(room, way);
            if field.is_free(next) {
                room = field.carve(room, way);
                census.visit(field.position(room));
            } else if !field.is_blocked(next) {
                room = next;
            }
        }
        at = field.position(room);
    }
    field.into_passages()
}
