//! Where rooms lie among the tiles, at odd and even sizes alike.

use maze_nav::{Grid, Position, Size, TileSet, bits};

use crate::passages::Passages;

/// The rooms of a grid of this size.
pub fn rooms(size: Size) -> Size {
    size.part(Axis(size.rows()).rooms(), Axis(size.cols()).rooms())
}

/// The room that is on this tile or, for a wall tile, the one before it.
pub fn room_at(size: Size, tile: Position) -> Position {
    Position::new(Axis(size.rows()).room_at(tile.row), Axis(size.cols()).room_at(tile.col))
}

/// One side of a grid, by its length in tiles.
///
/// Rooms take the odd lines. An even side has a line to spare, so its middle wall line is drawn twice. A side
/// of 4 has one room and no such line, and the far outer wall is two thick instead.
#[derive(Clone, Copy)]
pub struct Axis(pub usize);

impl Axis {
    pub fn rooms(self) -> usize {
        (self.0 - 1) / 2
    }

    /// The wall line that is repeated after itself.
    fn stretched(self) -> Option<usize> {
        (self.0.is_multiple_of(2) && self.rooms() > 1).then_some(self.rooms() / 2 * 2)
    }

    /// The line of tiles that a room is on.
    pub fn line_of(self, room: usize) -> usize {
        2 * room + 1 + usize::from(self.stretched().is_some_and(|line| 2 * room >= line))
    }

    pub fn room_at(self, line: usize) -> usize {
        let unstretched = line - usize::from(self.stretched().is_some_and(|stretched| line > stretched));
        (unstretched.saturating_sub(1) / 2).min(self.rooms() - 1)
    }
}

/// Draws rooms and their passages as tiles, with a closed border.
pub fn lay(size: Size, passages: &Passages) -> Grid {
    let (down, across) = (Axis(size.rows()), Axis(size.cols()));
    let mut floor = TileSet::new(size);
    for room_row in 0..down.rooms() {
        let row = down.line_of(room_row);
        let (east, south) = (passages.east.row(room_row), passages.south.row(room_row));
        let half =
            |words: &[u64], at: usize| words.get(at / 2).map_or(0, |word| (word >> (at % 2 * 32)) as u32);

        let mut carry = 0;
        draw_row(floor.row_mut(row), across, |at| {
            let rooms = bits::within(at, 0..2 * across.rooms()) & 0xaaaa_aaaa_aaaa_aaaa;
            let tiles = rooms | spaced_out(half(east, at)) << 2 | carry;
            carry = u64::from(half(east, at) >> 31);
            tiles
        });
        let wall_rows = if down.stretched() == Some(row + 1) { 2 } else { 1 };
        for below in 1..=wall_rows {
            draw_row(floor.row_mut(row + below), across, |at| spaced_out(half(south, at)) << 1);
        }
    }
    Grid::from_floor(floor)
}

/// Fills a row with the words that it would have at an odd width, and then stretches it.
#[inline]
fn draw_row(row: &mut [u64], across: Axis, mut word_at: impl FnMut(usize) -> u64) {
    for (at, word) in row.iter_mut().enumerate() {
        *word = word_at(at);
    }
    let Some(col) = across.stretched() else { return };
    let mut carry = 0;
    for (at, word) in row.iter_mut().enumerate().skip(col / 64) {
        let (kept, moved) = (bits::within(at, 0..col + 1), *word & !bits::within(at, 0..col));
        *word = *word & kept | moved << 1 | carry;
        carry = moved >> 63;
    }
}

/// Moves bit `n` to bit `2n`.
#[inline]
fn spaced_out(half: u32) -> u64 {
    let mut word = u64::from(half);
    word = (word | word << 16) & 0x0000_ffff_0000_ffff;
    word = (word | word << 8) & 0x00ff_00ff_00ff_00ff;
    word = (word | word << 4) & 0x0f0f_0f0f_0f0f_0f0f;
    word = (word | word << 2) & 0x3333_3333_3333_3333;
    (word | word << 1) & 0x5555_5555_5555_5555
}
