//! Cut the chamber across its longer side with a wall that has one gap, and do the same to both halves.
//!
//! Long straight walls around nested boxes, with about 27% of rooms dead ends. Time is linear, and chambers
//! that have been cut apart are finished on separate threads.

use std::hint::select_unpredictable;

use maze_nav::{Direction, Position, Size};
use rayon::prelude::*;

use crate::{dice::Dice, passages::Passages};

/// Chambers up to this many rooms are finished by one thread, in its cache.
const SMALL_CHAMBER: usize = 1 << 14;
/// Small chambers in hand at one time.
const CHAMBERS_AT_ONCE: usize = 256;

#[derive(Clone, Copy, Default)]
struct Chamber {
    corner: [u32; 2],
    extent: [u32; 2],
}

/// A wall across a chamber: the room before its gap, and the two halves.
struct Cut {
    gap: Position,
    is_upright: bool,
    halves: [Chamber; 2],
}

pub fn carve(rooms: Size, dice: &mut Dice) -> Passages {
    if rooms.tiles() <= SMALL_CHAMBER {
        return carve_small(rooms, dice);
    }
    let mut passages = Passages::none(rooms);
    let (mut large, mut small) = (vec![Chamber::whole(rooms)], Vec::new());
    while let Some(chamber) = large.pop() {
        if chamber.rooms() <= SMALL_CHAMBER {
            small.push((chamber, dice.word()));
        } else {
            let cut = chamber.cut(dice);
            passages.open(cut.gap, if cut.is_upright { Direction::East } else { Direction::South });
            large.extend(cut.halves);
        }
    }
    for group in small.chunks(CHAMBERS_AT_ONCE) {
        let finish = |&(Chamber { corner: [row, col], extent: [rows, cols] }, seed)| {
            let part = carve_small(rooms.part(rows as usize, cols as usize), &mut Dice::new(seed));
            (Position::new(row as usize, col as usize), part)
        };
        for (corner, part) in group.par_iter().map(finish).collect::<Vec<_>>() {
            passages.paste(corner, &part);
        }
    }
    passages
}

/// Cuts down to single rooms, in the order of a queue so that one cut need not wait for the one before.
fn carve_small(rooms: Size, dice: &mut Dice) -> Passages {
    let mut passages = Passages::none(rooms);
    let mut queue = vec![Chamber::whole(rooms); rooms.tiles() + 1];
    let mut queued = 1;
    // A tree has one passage fewer than it has rooms, and each cut opens one.
    for next in 0..rooms.tiles() - 1 {
        let Cut { gap, is_upright, halves } = queue[next].cut(dice);
        select_unpredictable(is_upright, &mut passages.east, &mut passages.south).put(rooms.spot(gap));
        for half in halves {
            queue[queued] = half;
            queued += usize::from(half.rooms() > 1);
        }
    }
    passages
}

impl Chamber {
    fn whole(rooms: Size) -> Self {
        Self { corner: [0, 0], extent: [rooms.rows() as u32, rooms.cols() as u32] }
    }

    #[inline]
    fn rooms(self) -> usize {
        self.extent[0] as usize * self.extent[1] as usize
    }

    #[inline]
    fn cut(self, dice: &mut Dice) -> Cut {
        let mut roll = dice.roll();
        let [rows, cols] = self.extent;
        // A coin settles it for a square.
        let is_upright = cols + roll.below(2) as u32 > rows;
        let oriented =
            |length, breadth| select_unpredictable(is_upright, [breadth, length], [length, breadth]);
        let (length, breadth) = (rows.max(cols), rows.min(cols));
        let before = 1 + roll.below(length as usize - 1) as u32;
        let moved = |[down, across]: [u32; 2]| [self.corner[0] + down, self.corner[1] + across];
        let [row, col] = moved(oriented(before - 1, roll.below(breadth as usize) as u32));
        Cut {
            gap: Position::new(row as usize, col as usize),
            is_upright,
            halves: [
                Self { corner: self.corner, extent: oriented(before, breadth) },
                Self { corner: moved(oriented(before, 0)), extent: oriented(length - before, breadth) },
            ],
        }
    }
}
