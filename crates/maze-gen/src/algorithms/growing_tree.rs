//! The growing tree. Of the rooms in the maze that still have a free neighbour, take the newest or a random one
//! on the toss of a coin, and carve from it into a free room.
//!
//! Always the newest would be the backtracker, and always a random one much like Prim's. The texture is between
//! the two, with 27% of rooms dead ends. Time is linear.

use crate::{
    accelerators::{growing_rooms::GrowingRooms, tallied_field::TalliedField},
    dice::Dice,
    ground::Ground,
    observer::Observer,
};

pub fn carve<T: Ground, O: Observer>(rooms: &T, dice: &mut Dice, observer: &mut O) -> T::Passages {
    let (mut field, root) = TalliedField::with_root(rooms, dice, observer);
    let mut growing = GrowingRooms::of(root, rooms.room_count());
    while let Some(room) = growing.any(&field, dice) {
        let turns_for_the_newest = dice.heads_in_a_row();
        growing.add(field.carve_any(room, dice));
        for _ in 0..turns_for_the_newest {
            let Some(newest) = growing.newest(&field) else { break };
            growing.add(field.carve_any(newest, dice));
        }
    }
    field.into_passages()
}
