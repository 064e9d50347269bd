//! Where rooms lie among the tiles, at odd and even sizes alike.

use std::borrow::Cow;

use crate::{Grid, Passages, Position, Size, TileSet, bits};

const ODD_COLS: u64 = 0xaaaa_aaaa_aaaa_aaaa;

/// The rooms of a grid of at least 3 by 3 tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    size: Size,
}

/// One side of a grid, by its length in tiles.
///
/// Rooms take the odd lines. An even side has a line to spare, so its middle wall line is drawn twice. A side
/// of 4 has one room and no such line, and the far outer wall is two thick instead.
#[derive(Clone, Copy)]
struct Axis(usize);

impl Axis {
    fn rooms(self) -> usize {
        (self.0 - 1) / 2
    }

    /// The wall line that is repeated after itself.
    fn stretched(self) -> Option<usize> {
        (self.0.is_multiple_of(2) && self.rooms() > 1).then_some(self.rooms() / 2 * 2)
    }

    fn line_of(self, room: usize) -> usize {
        2 * room + 1 + usize::from(self.stretched().is_some_and(|line| 2 * room >= line))
    }

    fn unstretched(self, line: usize) -> usize {
        line - usize::from(self.stretched().is_some_and(|stretched| line > stretched))
    }

    fn room_at(self, line: usize) -> usize {
        (self.unstretched(line).saturating_sub(1) / 2).min(self.rooms() - 1)
    }
}

impl Lattice {
    /// `None` if the grid has no room for a border and an inside.
    pub fn of(size: Size) -> Option<Self> {
        (size.rows().min(size.cols()) >= 3).then_some(Self { size })
    }

    /// The size in tiles.
    pub fn size(self) -> Size {
        self.size
    }

    /// The size in rooms.
    pub fn rooms(self) -> Size {
        let [down, across] = self.axes();
        self.size.part(down.rooms(), across.rooms())
    }

    fn axes(self) -> [Axis; 2] {
        [Axis(self.size.rows()), Axis(self.size.cols())]
    }

    fn each_way(self, at: Position, map: fn(Axis, usize) -> usize) -> Position {
        let [down, across] = self.axes();
        Position::new(map(down, at.row), map(across, at.col))
    }

    /// The tile that a room is on.
    pub fn tile_of(self, room: Position) -> Position {
        self.each_way(room, Axis::line_of)
    }

    /// The room that is on this tile or, for a wall tile, the one before it.
    pub fn room_at(self, tile: Position) -> Position {
        self.each_way(tile, Axis::room_at)
    }

    /// Where a tile lies once the stretched lines are drawn only once.
    pub fn unstretched(self, tile: Position) -> Position {
        self.each_way(tile, Axis::unstretched)
    }

    /// Draws rooms and their passages as tiles, with a closed border. With a mask, only its rooms are drawn.
    pub fn lay(self, passages: &Passages, mask: Option<&TileSet>) -> Grid {
        let [down, across] = self.axes();
        let mut floor = TileSet::new(self.size);
        for room_row in 0..down.rooms() {
            let row = down.line_of(room_row);
            let (east, south) = (passages.east.words_of(room_row), passages.south.words_of(room_row));
            let half =
                |words: &[u64], at: usize| words.get(at / 2).map_or(0, |word| (word >> (at % 2 * 32)) as u32);

            let mut carry = 0;
            draw_row(floor.words_mut(row..row + 1), across, |at| {
                let rooms = match mask {
                    Some(mask) => spaced_out(half(mask.words_of(room_row), at)) << 1,
                    None => bits::within(at, 0..2 * across.rooms()) & ODD_COLS,
                };
                let tiles = rooms | spaced_out(half(east, at)) << 2 | carry;
                carry = u64::from(half(east, at) >> 31);
                tiles
            });
            let wall_rows = if down.stretched() == Some(row + 1) { 2 } else { 1 };
            for below in row + 1..=row + wall_rows {
                draw_row(floor.words_mut(below..below + 1), across, |at| spaced_out(half(south, at)) << 1);
            }
        }
        Grid::from_floor(floor)
    }

    /// The grid with its stretched lines drawn once, if it then has a room on every odd position and a post on
    /// every even one.
    pub fn unstretch(self, grid: &Grid) -> Option<Cow<'_, Grid>> {
        let (floor, [down, across]) = (grid.floor(), self.axes());
        let is_repeated = |line: Option<usize>, others: usize, tile: fn(usize, usize) -> Position| {
            line.is_none_or(|line| {
                (0..others)
                    .all(|other| floor.contains(tile(line, other)) == floor.contains(tile(line + 1, other)))
            })
        };
        let odd = self.size.part(2 * down.rooms() + 1, 2 * across.rooms() + 1);
        let is_whole = self.unstretched(Position::new(down.0 - 1, across.0 - 1))
            == Position::new(odd.rows() - 1, odd.cols() - 1)
            && is_repeated(down.stretched(), across.0, Position::new)
            && is_repeated(across.stretched(), down.0, |col, row| Position::new(row, col));
        let grid = if is_whole.then_some(odd == self.size)? {
            Cow::Borrowed(grid)
        } else {
            Cow::Owned(Grid::from_floor(self.without_stretched_lines(floor, odd)))
        };
        let is_in_place = |row: usize| {
            grid.floor().words_of(row).iter().enumerate().all(|(at, word)| {
                let rooms = ODD_COLS & bits::within(at, 0..odd.cols());
                if row.is_multiple_of(2) { word & !ODD_COLS == 0 } else { word & rooms == rooms }
            })
        };
        (0..odd.rows()).all(is_in_place).then_some(grid)
    }

    fn without_stretched_lines(self, floor: &TileSet, odd: Size) -> TileSet {
        // Each half, as its first line and its length. The second begins with the repeat, over its original.
        let [down, across] = self.axes().map(|axis| {
            let line = axis.stretched().map_or(axis.0, |line| line + 1);
            [(0, line), (line, axis.0 - line)].into_iter().filter(|&(_, length)| length > 0)
        });
        let mut kept = TileSet::new(odd);
        for ((row, rows), (col, cols)) in down.flat_map(|rows| across.clone().map(move |cols| (rows, cols))) {
            let corner = Position::new(row, col);
            kept.paste(self.unstretched(corner), &floor.cropped(corner, self.size.part(rows, cols)));
        }
        kept
    }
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
