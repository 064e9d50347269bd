//! Turns dead ends into loops.

use maze_nav::{Direction, Passages, Position};

use crate::{Share, dice::Dice};

/// Opens `share` of the dead ends, chosen at random. A room with a door to the outside is not a dead end.
pub fn braid(passages: &mut Passages, share: Share, door_rooms: [Position; 2], dice: &mut Dice) {
    let rooms = passages.rooms();
    let mut dead_ends = passages.dead_ends();
    for room in door_rooms {
        dead_ends.remove(room);
    }

    let mut left = dead_ends.len();
    let mut wanted = share.of(left);
    for row in 0..rooms.rows() {
        let cols: Vec<usize> = dead_ends.strip(row).columns().collect();
        for room in cols.into_iter().map(|col| Position::new(row, col)) {
            if !dead_ends.contains(room) {
                continue;
            }
            left -= 1;
            if dice.below(left + 1) >= wanted {
                continue;
            }
            let is_shut = |way: &Direction| rooms.contains(room.step(*way)) && !passages.is_open(room, *way);
            let shut = || Direction::ALL.into_iter().filter(is_shut);
            let Some(way) = shut().nth(dice.below(shut().count())) else { continue };
            passages.open(room, way);

            // One wall may stand between two dead ends, and then both count.
            let beyond = room.step(way);
            let cures_both = dead_ends.contains(beyond);
            left -= usize::from(cures_both && beyond > room);
            wanted = wanted.saturating_sub(1 + usize::from(cures_both));
            dead_ends.remove(room);
            dead_ends.remove(beyond);
        }
    }
}
