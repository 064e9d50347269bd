use std::{collections::VecDeque, fmt, ops::Range};

use crate::{
    Direction, Position, Size, Spot,
    bits::{self, Sides},
};

/// A set of the tiles of one grid, at a bit per tile.
///
/// The words hold an empty guard row, the rows, and another guard row. Guard bits are always clear.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TileSet {
    size: Size,
    words: Vec<u64>,
}

impl TileSet {
    /// The empty set.
    pub fn new(size: Size) -> Self {
        Self { size, words: vec![0; (size.rows() + 2) * size.row_words()] }
    }

    /// The set of these tiles, which must be on the grid.
    pub fn of(size: Size, tiles: impl IntoIterator<Item = Position>) -> Self {
        let mut set = Self::new(size);
        tiles.into_iter().for_each(|at| set.insert(at));
        set
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the tile is in the set. Nothing off the grid is.
    #[inline]
    pub fn contains(&self, at: Position) -> bool {
        self.size.contains(at) && self.has(self.size.spot(at))
    }

    /// Adds a tile.
    ///
    /// # Panics
    /// If the tile is off the grid.
    #[inline]
    pub fn insert(&mut self, at: Position) {
        self.insert_if(true, at);
    }

    #[inline]
    pub(crate) fn insert_if(&mut self, condition: bool, at: Position) {
        assert!(self.size.contains(at), "the tile is off the grid");
        let Spot(bit) = self.size.spot(at);
        self.words[bit / 64] |= u64::from(condition) << (bit % 64);
    }

    /// Removes a tile, if it is there.
    #[inline]
    pub fn remove(&mut self, at: Position) {
        if self.size.contains(at) {
            self.take(self.size.spot(at));
        }
    }

    /// [`contains`](Self::contains), for a spot.
    #[inline]
    pub fn has(&self, spot: Spot) -> bool {
        bits::get(&self.words, spot.0)
    }

    /// For each direction in turn, 1 if the next spot that way is in the set and 0 if not.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "it is most of a search's inner loop")]
    pub fn around(&self, spot: Spot) -> [usize; 4] {
        let (pitch, word, bit) = (self.size.row_words(), spot.0 / 64, spot.0 % 64);
        let words = &self.words[word - pitch..=word + pitch];
        let sides =
            Sides::between(words[0], [words[pitch - 1], words[pitch], words[pitch + 1]], words[2 * pitch]);
        [sides.north, sides.east, sides.south, sides.west].map(|side| (side >> bit & 1) as usize)
    }

    /// [`insert`](Self::insert), for a spot on the grid.
    #[inline]
    pub fn put(&mut self, spot: Spot) {
        self.words[spot.0 / 64] |= 1 << (spot.0 % 64);
    }

    /// Removes a spot without branching, and tells whether it was there.
    #[inline]
    pub fn take(&mut self, spot: Spot) -> bool {
        let was_there = self.has(spot);
        self.words[spot.0 / 64] &= !(1 << (spot.0 % 64));
        was_there
    }

    /// The number of tiles.
    pub fn len(&self) -> usize {
        bits::count(&self.words)
    }

    /// Whether there are no tiles.
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The tiles, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Position> {
        (0..self.size.rows())
            .flat_map(|row| bits::ones(self.row(row).iter().copied()).map(move |col| Position::new(row, col)))
    }

    /// The top left tile and the size of the smallest rectangle that holds the set, unless it is empty.
    pub fn bounds(&self) -> Option<(Position, Size)> {
        let is_used = |&row: &usize| self.row(row).iter().any(|&word| word != 0);
        let (top, bottom) = ((0..self.size.rows()).find(is_used)?, (0..self.size.rows()).rfind(is_used)?);
        let mut used = vec![0; self.size.row_words()];
        for row in top..=bottom {
            used.iter_mut().zip(self.row(row)).for_each(|(used, word)| *used |= word);
        }
        let (left, right) =
            (bits::ones(used.iter().copied()).next()?, bits::ones(used.iter().copied()).last()?);
        Some((Position::new(top, left), self.size.part(bottom - top + 1, right - left + 1)))
    }

    /// The tiles that are not in this set.
    pub fn inverted(mut self) -> Self {
        for row in 0..self.size.rows() {
            let cols = self.size.cols();
            for (at, word) in self.row_mut(row).iter_mut().enumerate() {
                *word = !*word & bits::within(at, 0..cols);
            }
        }
        self
    }

    /// The tiles that are in this set and not in `other`, which must have the same size.
    pub fn without(&self, other: &Self) -> Self {
        self.combined(other, |ours, theirs| ours & !theirs)
    }

    /// Adds the tiles of `other`.
    ///
    /// # Panics
    /// If it has another size.
    pub fn add_all(&mut self, other: &Self) {
        assert_eq!(self.size, other.size);
        self.words.iter_mut().zip(&other.words).for_each(|(ours, theirs)| *ours |= theirs);
    }

    /// The tiles of the set that can be reached within it from any of `sources`.
    pub fn reachable_from(&self, sources: impl IntoIterator<Item = Position>) -> Self {
        let mut unreached = self.clone();
        let sources = sources.into_iter().filter(|&at| self.contains(at)).map(|at| self.size.spot(at));
        let mut queue: VecDeque<Spot> = sources.filter(|&spot| unreached.take(spot)).collect();
        while let Some(spot) = queue.pop_front() {
            let around = Direction::ALL.map(|way| self.size.step(spot, way));
            queue.extend(around.into_iter().filter(|&near| unreached.take(near)));
        }
        self.without(&unreached)
    }

    /// The number of pairs of tiles that touch.
    pub fn touching_pairs(&self) -> usize {
        let in_row = |row| {
            self.row(row).iter().enumerate().map(move |(word, here)| {
                let sides = self.sides(row, word);
                bits::count(&[here & sides.east, here & sides.south])
            })
        };
        (0..self.size.rows()).flat_map(in_row).sum()
    }

    /// Makes one row hold just the columns at which `bytes` has `wanted`, and counts them.
    ///
    /// # Panics
    /// If there are more bytes than columns.
    #[inline]
    pub fn set_row_where(&mut self, row: usize, bytes: &[u8], wanted: u8) -> usize {
        assert!(bytes.len() <= self.size.cols(), "the row is too long");
        let words = self.row_mut(row);
        words.iter_mut().zip(bytes.chunks(64)).for_each(|(word, tiles)| *word = bits::matches(tiles, wanted));
        words[bytes.len().div_ceil(64)..].fill(0);
        bits::count(words)
    }

    /// The tiles that are in just one of two sets of the same size.
    pub fn differences(&self, other: &Self) -> Self {
        self.combined(other, |ours, theirs| ours ^ theirs)
    }

    fn combined(&self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        assert_eq!(self.size, other.size);
        let words = self.words.iter().zip(&other.words).map(|(&ours, &theirs)| combine(ours, theirs));
        Self { size: self.size, words: words.collect() }
    }

    /// The part of the set that has this size and its top left tile at `corner`.
    pub fn cropped(&self, corner: Position, size: Size) -> Self {
        let mut part = Self::new(size);
        for row in 0..size.rows() {
            let source = self.row(corner.row + row);
            for (at, word) in part.row_mut(row).iter_mut().enumerate() {
                *word = bits::window(source, corner.col + at * 64) & bits::within(at, 0..size.cols());
            }
        }
        part
    }

    /// Adds the tiles of `part`, with its top left tile at `corner`. The part must fit.
    pub fn paste(&mut self, corner: Position, part: &Self) {
        for row in 0..part.size.rows() {
            let target = &mut self.row_mut(corner.row + row)[corner.col / 64..];
            let mut spill = 0;
            for (word, &source) in target.iter_mut().zip(part.row(row).iter().chain(&[0])) {
                let shifted = u128::from(source) << (corner.col % 64);
                *word |= shifted as u64 | spill;
                spill = (shifted >> 64) as u64;
            }
        }
    }

    /// The words of one row. The row after the last is there, and empty.
    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[self.span(row..row + 1)]
    }

    /// The words of the row before `row`, which is empty for row 0.
    #[inline]
    pub fn row_above(&self, row: usize) -> &[u64] {
        &self.words[row * self.size.row_words()..][..self.size.row_words()]
    }

    /// The words of one row, to change. Bits past the last column must stay clear.
    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        self.rows_mut(row..row + 1)
    }

    /// The words of several rows, to change. Bits past the last column must stay clear.
    #[inline]
    pub fn rows_mut(&mut self, rows: Range<usize>) -> &mut [u64] {
        let span = self.span(rows);
        &mut self.words[span]
    }

    #[inline]
    fn span(&self, rows: Range<usize>) -> Range<usize> {
        (rows.start + 1) * self.size.row_words()..(rows.end + 1) * self.size.row_words()
    }

    /// Which tiles of one word of a row have neighbours in the set.
    #[inline]
    pub fn sides(&self, row: usize, word: usize) -> Sides {
        let (words, pitch) = (&self.words, self.size.row_words());
        let at = (row + 1) * pitch + word;
        Sides::between(words[at - pitch], [words[at - 1], words[at], words[at + 1]], words[at + pitch])
    }

    /// Moves the set to a grid that is no smaller either way, for readers that learn the size last.
    #[inline]
    pub fn grow_to(&mut self, size: Size) {
        debug_assert!(size.rows() >= self.size.rows() && size.cols() >= self.size.cols());
        if size.row_words() == self.size.row_words() {
            self.words.resize((size.rows() + 2) * size.row_words(), 0);
            self.size = size;
        } else {
            let narrow = std::mem::replace(self, Self::new(size));
            self.paste(Position::default(), &narrow);
        }
    }

    /// One line per row, with `inside` for the tiles of the set and `outside` for the others.
    pub(crate) fn sketch(&self, f: &mut fmt::Formatter<'_>, inside: char, outside: char) -> fmt::Result {
        self.size.positions().try_for_each(|at| {
            let end = if at.col + 1 == self.size.cols() { "\n" } else { "" };
            write!(f, "{}{end}", if self.contains(at) { inside } else { outside })
        })
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sketch(f, '1', '0')
    }
}
