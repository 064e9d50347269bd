//! Kruskal's algorithm. Begin with every wall standing, and every room in a set of its own. Take the walls in
//! random order, and open each one whose two rooms are in different sets, joining those sets.
//!
//! A wall between rooms of one set stays, since opening it would make a loop. In the end there is one set, so
//! every room can be reached. Many short dead ends, 31% of rooms, and no grain. Time is close to linear.

use maze_nav::{DisjointSets, Passages, Position, Size};

use crate::{accelerators::kruskal_blocks, dice::Dice, walls};

pub fn carve(rooms: Size, dice: &mut Dice) -> Passages {
    // The accelerator makes the very same maze, a block of rooms at a time and on all cores.
    if walls::are_one_block(rooms) { in_one_pass(rooms, dice) } else { kruskal_blocks::carve(rooms, dice) }
}

fn in_one_pass(rooms: Size, dice: &mut Dice) -> Passages {
    let mut passages = Passages::none(rooms);
    let mut sets = DisjointSets::new(rooms.tiles());
    let number = |room: Position| (room.row * rooms.cols() + room.col) as u32;
    for wall in walls::shuffled(rooms, dice) {
        let were_apart = sets.join(number(wall.room()), number(wall.beyond()));
        if were_apart {
            passages.open_east_or_south(wall.room(), wall.is_eastern());
        }
    }
    passages
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_give_the_maze_of_one_pass() {
        for (rows, cols) in [(2 * walls::BLOCK + 1, 2 * walls::BLOCK + 30), (1, 300), (walls::BLOCK + 1, 2)] {
            let rooms = Size::new(rows, cols).unwrap();
            assert!(
                kruskal_blocks::carve(rooms, &mut Dice::new(9)) == in_one_pass(rooms, &mut Dice::new(9)),
                "{rooms}"
            );
        }
    }
}
