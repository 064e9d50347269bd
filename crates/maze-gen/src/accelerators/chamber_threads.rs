//! Recursive division on all cores: the first cuts are made here, and each small chamber is finished apart.

use maze_nav::{Passages, Size};
use rayon::prelude::*;

use crate::{chamber::Chamber, dice::Dice, observer::Observer};

/// Chambers up to this many rooms are finished by one thread, in its cache.
pub const SMALL_CHAMBER: usize = 1 << 14;
/// Small chambers in hand at one time.
const CHAMBERS_AT_ONCE: usize = 256;

/// The maze in which `divide` has finished each small chamber, with dice of its own.
pub fn carve<O: Observer>(
    rooms: Size,
    dice: &mut Dice,
    observer: &mut O,
    divide: impl Fn(Size, &mut Dice, &mut O) -> Passages + Sync,
) -> Passages {
    if rooms.tiles() <= SMALL_CHAMBER {
        return divide(rooms, dice, observer);
    }
    let mut passages = Passages::none(rooms);
    let (mut large, mut small) = (vec![Chamber::whole(rooms)], Vec::new());
    while let Some(chamber) = large.pop() {
        if chamber.room_count() <= SMALL_CHAMBER {
            small.push((chamber.within(rooms), dice.word()));
        } else {
            let cut = chamber.cut(dice);
            passages.open_east_or_south(cut.gap, cut.is_upright);
            observer.tell(cut.event());
            large.extend(cut.halves);
        }
    }
    for group in small.chunks(CHAMBERS_AT_ONCE) {
        let finished = group.par_iter().map(|&((corner, size), seed)| {
            let mut seen = O::default();
            (corner, divide(size, &mut Dice::new(seed), &mut seen), seen)
        });
        for (corner, part, seen) in finished.collect::<Vec<_>>() {
            passages.paste(corner, &part);
            observer.append(corner, seen);
        }
    }
    passages
}
