//! Depth-first search: carve on into a random free room, and back up when there is none.
//!
//! Long winding corridors, with 10% of rooms dead ends. Time is linear. The stack is on the heap, and holds
//! only the rooms that had another way to go.

use maze_nav::Room;

use crate::{accelerators::field::Field, dice::Dice, ground::Ground, observer::Observer};

pub fn carve<T: Ground, O: Observer>(rooms: &T, dice: &mut Dice, observer: &mut O) -> T::Passages {
    let (mut field, mut at) = Field::with_root(rooms, dice, observer);
    // Zeroed memory costs nothing until it is used, and about an eighth of this will be.
    let mut forks = vec![0_u32; rooms.room_count()];
    let mut depth = 0;
    for _ in 1..rooms.room_count() {
        let mut ways = field.free_ways(at);
        while ways.is_empty() {
            depth -= 1;
            at = field.go_to(forks[depth] as Room);
            ways = field.free_ways(at);
        }
        forks[depth] = at as u32;
        depth += usize::from(ways.are_several());
        at = field.carve_onward(at, ways, dice);
    }
    drop(forks);
    field.into_passages()
}
