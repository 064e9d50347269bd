//! Keep a list of active rooms. Take the newest or a random one, half and half, and carve on from it into a
//! free room, which joins the list. A room with no free neighbour leaves the list.
//!
//! Between the backtracker and Prim's in texture. Time is linear.

use std::hint::select_unpredictable;

use maze_nav::Size;

use crate::{
    dice::Dice,
    field::{Field, Room, Ways},
    passages::Passages,
};

/// A slot whose room has left the list. Closing the gap at once would cost time, and filling it with the
/// last room would change which is newest.
const GAP: u32 = 0;

pub fn carve(rooms: Size, dice: &mut Dice) -> Passages {
    let (mut field, root) = Field::with_root(rooms, dice);
    let mut active = vec![root as u32];
    let mut gaps = 0;
    let mut free_rooms = rooms.tiles() - 1;
    while free_rooms > 0 {
        let mut roll = dice.roll();
        let wants_newest = roll.below(2) == 0;
        let mut index = select_unpredictable(wants_newest, active.len() - 1, roll.below(active.len()));
        while active[index] == GAP {
            index = dice.below(active.len());
        }

        let room = active[index] as Room;
        let ways = field.free_ways(room);
        if !ways.is_empty() {
            active.push(field.carve(room, ways.pick(roll.below(Ways::ROLLS))) as u32);
            free_rooms -= 1;
            continue;
        }
        active[index] = GAP;
        gaps += 1;
        while active.pop_if(|last| *last == GAP).is_some() {
            gaps -= 1;
        }
        if gaps > active.len() / 8 {
            active.retain(|&room| room != GAP);
            gaps = 0;
        }
    }
    field.into_passages()
}
