//! Recursive division on all cores: the first cuts are made here, and each small chamber is finished apart.

use maze_nav::{Passages, Size};
use rayon::prelude::*;

use crate::{chamber::Chamber, dice::Dice};

/// Chambers up to this many rooms are finished by one thread, in its cache.
pub const SMALL_CHAMBER: usize = 1 << 14;
/// Small chambers in hand at one time.
const CHAMBERS_AT_ONCE: usize = 256;

/// The maze in which `divide` has finished each small chamber, with dice of its own.
pub fn carve(rooms: Size, dice: &mut Dice, divide: impl Fn(Size, &mut Dice) -> Passages + Sync) -> Passages {
    if rooms.tiles() <= SMALL_CHAMBER {
        return divide(rooms, dice);
    }
    let mut passages = Passages::none(rooms);
    let (mut large, mut small) = (vec![Chamber::whole(rooms)], Vec::new());
    while let Some(chamber) = large.pop() {
        if chamber.room_count() <= SMALL_CHAMBER {
            small.push((chamber.within(rooms), dice.word()));
        } else {
            let cut = chamber.cut(dice);
            passages.open_east_or_south(cut.gap, cut.is_upright);
            large.extend(cut.halves);
        }
    }
    for group in small.chunks(CHAMBERS_AT_ONCE) {
        let finished =
            group.par_iter().map(|&((corner, size), seed)| (corner, divide(size, &mut Dice::new(seed))));
        for (corner, part) in finished.collect::<Vec<_>>() {
            passages.paste(corner, &part);
        }
    }
    passages
}
