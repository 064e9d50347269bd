//! Recursive division. Begin with one open chamber. Cut it across its longer side with a wall that has one gap,
//! and do the same to both halves, until every chamber is a single room.
//!
//! Only the gaps stay open, so it is enough to record those. Long straight walls around nested boxes, with about
//! 27% of rooms dead ends. Time is linear.

use maze_nav::{Passages, Size, SlotList};

use crate::{
    accelerators::{chamber_threads, sketch::Sketch},
    chamber::Chamber,
    dice::Dice,
    observer::Observer,
};

pub fn carve(rooms: Size, dice: &mut Dice, observer: &mut impl Observer) -> Passages {
    // Chambers that have been cut apart never meet again, so the accelerator divides them on separate threads.
    chamber_threads::carve(rooms, dice, observer, divide)
}

fn divide<O: Observer>(rooms: Size, dice: &mut Dice, observer: &mut O) -> Passages {
    let mut passages = Sketch::none(rooms);
    let mut to_cut = SlotList::new(rooms.tiles());
    to_cut.push_if(rooms.tiles() > 1, Chamber::whole(rooms));
    let mut done = 0;
    while let Some(chamber) = to_cut.items().get(done) {
        let cut = chamber.cut(dice);
        passages.open_east_or_south(cut.gap, cut.is_upright);
        observer.tell_all(|| [cut.event()]);
        for half in cut.halves {
            to_cut.push_if(half.room_count() > 1, half);
        }
        done += 1;
    }
    passages.into_passages()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn recursively(chamber: Chamber, rooms: Size, passages: &mut Passages, dice: &mut Dice) {
        let (corner, size) = chamber.within(rooms);
        if size.tiles() <= chamber_threads::SMALL_CHAMBER {
            return passages.paste(corner, &divide(size, &mut Dice::new(dice.word()), &mut ()));
        }
        let cut = chamber.cut(dice);
        passages.open_east_or_south(cut.gap, cut.is_upright);
        cut.halves.into_iter().rev().for_each(|half| recursively(half, rooms, passages, dice));
    }

    #[test]
    fn threads_give_the_maze_of_plain_recursion() {
        let rooms = Size::new(300, 420).unwrap();
        let mut expected = Passages::none(rooms);
        recursively(Chamber::whole(rooms), rooms, &mut expected, &mut Dice::new(4));
        assert_eq!(carve(rooms, &mut Dice::new(4), &mut ()), expected);
    }
}
