//! From each room outside the maze, walk at random until the maze is met, and add that walk less its loops.
//!
//! Every perfect maze is equally likely, and 29% of rooms are dead ends. A square of `n` rooms takes about
//! `n log n` moves, and a long strip the square of its length.

use crate::{accelerators::Ground, dice::Dice, field::Field, observer::Observer};

pub fn carve<T: Ground, O: Observer>(rooms: &T, dice: &mut Dice, observer: &mut O) -> T::Passages {
    let (mut field, _) = Field::with_root(rooms, dice, observer);
    for start in rooms.runs_of_rooms().flatten() {
        // Each room keeps only the arrow of the walk's last visit, which is what erases the loops.
        let mut at = start;
        while !field.is_in_tree(at) {
            for way in field.random_ways(dice.word()) {
                let next = field.step(at, way);
                if !field.is_blocked(next) {
                    field.point(at, way);
                    at = next;
                    if field.is_in_tree(at) {
                        break;
                    }
                }
            }
        }
        at = start;
        while !field.is_in_tree(at) {
            let way = field.arrow(at);
            field.attach(at, way);
            at = field.step(at, way);
        }
    }
    field.into_passages()
}
