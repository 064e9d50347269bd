//! From each room outside the maze, walk at random until the maze is met, and add that walk less its loops.
//!
//! Every perfect maze is equally likely, and 29% of rooms are dead ends. A square of `n` rooms takes about
//! `n log n` moves, and a long strip the square of its length.

use maze_nav::{Room, Topology};

use crate::{accelerators::field::Field, dice::Dice, ground::Ground, observer::Observer};

pub fn carve<T: Ground, O: Observer>(rooms: &T, dice: &mut Dice, observer: &mut O) -> T::Passages {
    let (mut field, _) = Field::with_root(rooms, dice, observer);
    for start in rooms.runs_of_rooms().flatten() {
        walk_to_the_tree(&mut field, start, dice);
        follow_the_arrows(&mut field, start);
    }
    field.into_passages()
}

/// Leaves an arrow in each room. A room keeps only that of the walk's last visit, which is what erases the loops.
#[inline]
fn walk_to_the_tree(field: &mut Field<impl Topology, impl Observer>, mut at: Room, dice: &mut Dice) {
    while !field.is_in_tree(at) {
        // One random word holds many moves.
        for way in field.random_ways(dice.word()) {
            let next = field.step(at, way);
            if !field.is_blocked(next) {
                field.point(at, way);
                at = next;
                if field.is_in_tree(at) {
                    return;
                }
            }
        }
    }
}

/// Adds each room along the arrows to the tree.
#[inline]
fn follow_the_arrows(field: &mut Field<impl Topology, impl Observer>, mut at: Room) {
    while !field.is_in_tree(at) {
        let way = field.arrow(at);
        field.attach(at, way);
        at = field.step(at, way);
    }
}
