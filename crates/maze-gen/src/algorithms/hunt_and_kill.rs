//! Carve on into random free rooms until stuck. Then hunt, in reading order, for the first free room beside
//! the maze, join it on, and go on from there.
//!
//! Long corridors, with about 10% of rooms dead ends. Time is linear, since no hunt looks at a room twice.

use maze_nav::{Direction, Position, Size};

use crate::{
    dice::Dice,
    field::{Field, Ways},
    passages::Passages,
};

pub fn carve(rooms: Size, dice: &mut Dice) -> Passages {
    let (mut field, mut at) = Field::with_root(rooms, dice);
    let corner = field.room(Position::new(0, 0));
    let (mut first_in_tree, mut hunted_to) = (at, corner);
    loop {
        while let ways = field.free_ways(at)
            && !ways.is_empty()
        {
            at = field.carve_any(at, ways, dice);
            first_in_tree = first_in_tree.min(at);
        }
        if first_in_tree == corner {
            // Every room before the first free one is in the tree, so that room is beside the tree.
            let Some(free) = field.next_free(hunted_to) else { return field.into_passages() };
            (at, hunted_to) = (free, free);
        } else {
            // Every room before the tree is free, and the first of them to touch it touches its first room.
            let way = if field.position(first_in_tree).row > 0 { Direction::North } else { Direction::West };
            at = field.step(first_in_tree, way);
            first_in_tree = at;
        }
        field.attach(at, field.tree_ways(at).pick(dice.below(Ways::ROLLS)));
    }
}
