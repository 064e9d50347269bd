//! Walk at random until every room is visited, and open a passage on each first visit.
//!
//! Every perfect maze is equally likely. A square of `n` rooms takes about `n log² n` moves, nearly all of
//! them far from any free room. In a rectangle those are made 32 at a time, which leaves the walk's distribution as it is.

use crate::{
    accelerators::{field::Field, leaps::Leaps},
    dice::Dice,
    ground::Ground,
    observer::Observer,
};

pub fn carve<T: Ground, O: Observer>(rooms: &T, dice: &mut Dice, observer: &mut O) -> T::Passages {
    let (mut field, mut at) = Field::with_root(rooms, dice, observer);
    let mut leaps = Leaps::new(rooms, at);
    let mut free_rooms = rooms.room_count() - 1;
    while free_rooms > 0 {
        let tosses;
        (at, tosses) = leaps.to_near_a_free_room(at, dice);
        for way in field.random_ways(tosses) {
            let next = field.step(at, way);
            if field.is_in_tree(next) {
                at = field.go_to(next);
            } else if field.is_free(next) {
                at = field.carve(at, way);
                free_rooms -= 1;
                leaps.note(at);
            }
        }
    }
    field.into_passages()
}
