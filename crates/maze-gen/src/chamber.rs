//! A rectangle of rooms with no wall inside it yet, as recursive division cuts them.

use std::hint::select_unpredictable;

use maze_nav::{Direction, Position, Size};

use crate::{dice::Dice, observer::Event};

/// Each pair is a row and a column.
#[derive(Clone, Copy, Default)]
pub struct Chamber {
    corner: [u32; 2],
    extent: [u32; 2],
}

/// A wall across a chamber.
pub struct Cut {
    /// The room just before the wall's one gap.
    pub gap: Position,
    /// Whether the wall runs from north to south, so that the gap leads east.
    pub is_upright: bool,
    pub halves: [Chamber; 2],
}

impl Cut {
    pub fn event(&self) -> Event {
        let (Chamber { corner: [top, left], extent: [rows, cols] }, gap) = (self.halves[0], self.gap);
        let (first, side, length, along) = if self.is_upright {
            (Position::new(top as usize, gap.col), Direction::East, rows, gap.row as u32 - top)
        } else {
            (Position::new(gap.row, left as usize), Direction::South, cols, gap.col as u32 - left)
        };
        Event::Divided { first, side, length, gap: along }
    }
}

impl Chamber {
    pub fn whole(rooms: Size) -> Self {
        Self { corner: [0, 0], extent: [rooms.rows() as u32, rooms.cols() as u32] }
    }

    #[inline]
    pub fn room_count(self) -> usize {
        self.extent[0] as usize * self.extent[1] as usize
    }

    /// Its top left room and its size, as a part of so many rooms.
    pub fn within(self, rooms: Size) -> (Position, Size) {
        let [row, col, rows, cols] =
            [self.corner[0], self.corner[1], self.extent[0], self.extent[1]].map(|it| it as usize);
        (Position::new(row, col), rooms.part(rows, cols))
    }

    /// Cuts across the longer side at a random place, with the gap at another. A coin settles it for a square.
    #[inline]
    pub fn cut(self, dice: &mut Dice) -> Cut {
        let (mut roll, [rows, cols]) = (dice.roll(), self.extent);
        let is_upright = cols + roll.below(2) as u32 > rows;
        let (length, breadth) = (rows.max(cols), rows.min(cols));
        let before = 1 + roll.below(length as usize - 1) as u32;
        let gap = roll.below(breadth as usize) as u32;

        // Turns a distance along the longer side and one across it into rows and columns.
        let oriented = |along, across| select_unpredictable(is_upright, [across, along], [along, across]);
        let moved = |[down, right]: [u32; 2]| [self.corner[0] + down, self.corner[1] + right];
        let [row, col] = moved(oriented(before - 1, gap));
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
