//! Recognises a maze of rooms, which looks best in thin lines.

use std::borrow::Cow;

use maze_nav::{Grid, Position, TileSet, bits};

const EVEN_COLS: u64 = 0x5555_5555_5555_5555;

/// A grid of odd size with a room on every odd position and a post on every even one.
pub struct Rooms<'a> {
    pub grid: Cow<'a, Grid>,
    /// The row and the column that repeated the one before them and were taken out; past the end if none was.
    repeated: Position,
}

impl<'a> Rooms<'a> {
    pub fn find(grid: &'a Grid) -> Option<Self> {
        let (size, floor) = (grid.size(), grid.floor());
        let repeated_row = || (3..size.rows()).step_by(2).find(|&row| floor.row(row) == floor.row(row - 1));
        let repeated = Position::new(
            if size.rows().is_multiple_of(2) { repeated_row()? } else { size.rows() },
            if size.cols().is_multiple_of(2) { repeated_col(floor)? } else { size.cols() },
        );
        let is_odd = repeated == Position::new(size.rows(), size.cols());
        let grid = if is_odd { Cow::Borrowed(grid) } else { Cow::Owned(without(floor, repeated)) };
        let is_in_place = |row: usize| {
            grid.floor().row(row).iter().enumerate().all(|(at, word)| {
                let rooms = !EVEN_COLS & bits::within(at, 0..grid.size().cols());
                if row.is_multiple_of(2) { word & EVEN_COLS == 0 } else { word & rooms == rooms }
            })
        };
        (0..grid.size().rows()).all(is_in_place).then_some(Self { grid, repeated })
    }

    /// Where a tile of the original grid is in this one.
    pub fn place_of(&self, at: Position) -> Position {
        let moved = |line: usize, repeated: usize| line - usize::from(line >= repeated);
        Position::new(moved(at.row, self.repeated.row), moved(at.col, self.repeated.col))
    }
}

fn repeated_col(floor: &TileSet) -> Option<usize> {
    let mut repeats = vec![!EVEN_COLS; floor.size().row_words()];
    for row in 0..floor.size().rows() {
        repeats.iter_mut().zip(floor.row(row)).for_each(|(repeats, word)| *repeats &= !(word ^ word << 1));
    }
    bits::ones(repeats).find(|col| (3..floor.size().cols()).contains(col))
}

fn without(floor: &TileSet, lines: Position) -> Grid {
    let size = floor.size();
    let halves = |line: usize, side: usize| [(0, 0, line), (line + 1, line, side.saturating_sub(line + 1))];
    let mut kept =
        TileSet::new(size.part(size.rows() - 1 + size.rows() % 2, size.cols() - 1 + size.cols() % 2));
    for (from_row, to_row, rows) in halves(lines.row, size.rows()) {
        for (from_col, to_col, cols) in halves(lines.col, size.cols()) {
            if rows > 0 && cols > 0 {
                let part = floor.cropped(Position::new(from_row, from_col), size.part(rows, cols));
                kept.paste(Position::new(to_row, to_col), &part);
            }
        }
    }
    Grid::from_floor(kept)
}
