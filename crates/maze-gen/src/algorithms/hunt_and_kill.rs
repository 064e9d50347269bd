//! Carve on into random free rooms until stuck. Then hunt, in reading order, for the first free room beside
//! the maze, join it on, and go on from there.
//!
//! Long corridors, with about 10% of rooms dead ends. Time is linear, since no hunt looks at a room twice.

use crate::{
    accelerators::{field::Field, hunter::Hunter},
    dice::Dice,
    ground::Ground,
    observer::Observer,
};

pub fn carve<T: Ground, O: Observer>(rooms: &T, dice: &mut Dice, observer: &mut O) -> T::Passages {
    let (mut field, mut at) = Field::with_root(rooms, dice, observer);
    let mut hunter = Hunter::new(rooms, at);
    loop {
        while let ways = field.free_ways(at)
            && !ways.is_empty()
        {
            at = field.carve_onward(at, ways, dice);
            hunter.note(rooms, at);
        }
        let Some(found) = hunter.first_free_beside_the_tree(&field) else { return field.into_passages() };
        at = found;
        field.attach(at, field.any_way_to_the_tree(at, &mut dice.roll()));
        hunter.note(rooms, at);
    }
}
