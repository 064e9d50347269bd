//! Kruskal's algorithm. Begin with every wall standing, and every room in a set of its own. Take the walls in
//! random order, and open each one whose two rooms are in different sets, joining those sets.
//!
//! A wall between rooms of one set stays, since opening it would make a loop. In the end there is one set, so
//! every room can be reached. Many short dead ends, 31% of rooms, and no grain. Time is close to linear.

use maze_nav::DisjointSets;

use crate::{
    dice::Dice,
    ground::Ground,
    observer::{Event, Observer},
};

pub fn carve<T: Ground, O: Observer>(rooms: &T, dice: &mut Dice, observer: &mut O) -> T::Passages {
    let mut passages = rooms.no_passages();
    let mut sets = DisjointSets::new(rooms.slots());
    for (room, way) in rooms.shuffled_walls(dice) {
        let were_apart = sets.join(room as u32, rooms.beyond(room, way) as u32);
        if were_apart {
            rooms.open(&mut passages, room, way);
            observer.tell(Event::Opened(room, way));
        }
    }
    passages
}

#[cfg(test)]
mod tests {
    use maze_nav::{Rectangle, Size};

    use super::*;
    use crate::{accelerators::kruskal_blocks, walls::BLOCK};

    #[test]
    fn blocks_give_the_maze_of_one_pass() {
        for (rows, cols) in [(2 * BLOCK + 1, 2 * BLOCK + 30), (1, 300), (BLOCK + 1, 2)] {
            let rooms = Size::new(rows, cols).unwrap();
            let in_one_pass = carve(&Rectangle::new(rooms), &mut Dice::new(9), &mut ());
            assert!(kruskal_blocks::carve(rooms, &mut Dice::new(9)) == in_one_pass, "{rooms}");
        }
    }
}
