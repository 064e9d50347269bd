//! Turns dead ends into loops.

use maze_nav::{Room, Way};

use crate::{
    Share,
    dice::Dice,
    ground::Ground,
    observer::{Event, Observer},
};

/// Opens `share` of the dead ends, chosen at random. The rooms in which a route ends are not dead ends.
pub fn braid<T: Ground>(
    rooms: &T,
    passages: &mut T::Passages,
    share: Share,
    ends: &[Room],
    dice: &mut Dice,
    observer: &mut impl Observer,
) {
    let is_dead_end = |passages: &T::Passages, room: Room| {
        rooms.open_ways(passages, room).len() == 1 && !ends.contains(&room)
    };
    let mut left = rooms.dead_ends(passages).filter(|room| !ends.contains(room)).count();
    let mut wanted = share.of(left);
    for room in rooms.dead_ends(passages) {
        let open = rooms.open_ways(passages, room);
        if open.are_several() || ends.contains(&room) {
            continue;
        }
        left -= 1;
        if dice.below(left + 1) >= wanted {
            continue;
        }
        let is_shut = |&way: &Way| !open.contains(way) && rooms.is_room(rooms.beyond(room, way));
        let shut = || (0..rooms.ways()).filter(is_shut);
        let Some(way) = shut().nth(dice.below(shut().count())) else { continue };

        // One wall may stand between two dead ends, and then both count.
        let beyond = rooms.beyond(room, way);
        let cures_both = is_dead_end(passages, beyond);
        left -= usize::from(cures_both && beyond > room);
        wanted = wanted.saturating_sub(1 + usize::from(cures_both));
        rooms.open(passages, room, way);
        observer.tell(Event::Opened(room, way));
    }
}
