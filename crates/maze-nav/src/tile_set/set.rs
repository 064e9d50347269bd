use std::{fmt, ops::Range};

use crate::{Position, Size, Spot, bits};

/// A set of the tiles of one grid, at a bit per tile.
///
/// The words hold an empty guard row, the rows, and another guard row. Guard bits are always clear.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TileSet {
    pub(super) size: Size,
    pub(super) words: Vec<u64>,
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
        self.size.contains(at) && self.contains_spot(self.size.spot(at))
    }

    /// Adds a tile.
    ///
    /// # Panics
    /// If the tile is off the grid.
    #[inline]
    pub fn insert(&mut self, at: Position) {
        self.insert_if(true, at);
    }

    /// [`insert`](Self::insert)s a tile if `condition` holds, without a branch for the processor to guess.
    ///
    /// # Panics
    /// If the tile is off the grid.
    #[inline]
    pub fn insert_if(&mut self, condition: bool, at: Position) {
        assert!(self.size.contains(at), "the tile is off the grid");
        let Spot(bit) = self.size.spot(at);
        self.words[bit / 64] |= u64::from(condition) << (bit % 64);
    }

    /// Removes a tile, if it is there.
    #[inline]
    pub fn remove(&mut self, at: Position) {
        if self.size.contains(at) {
            self.remove_spot(self.size.spot(at));
        }
    }

    /// [`contains`](Self::contains), for a spot.
    #[inline]
    pub fn contains_spot(&self, spot: Spot) -> bool {
        bits::get(&self.words, spot.0)
    }

    /// [`insert`](Self::insert), for a spot on the grid.
    #[inline]
    pub fn insert_spot(&mut self, spot: Spot) {
        self.words[spot.0 / 64] |= 1 << (spot.0 % 64);
    }

    /// Removes a spot without branching, and tells whether it was there.
    #[inline]
    pub fn remove_spot(&mut self, spot: Spot) -> bool {
        let was_there = self.contains_spot(spot);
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
        (0..self.size.rows()).flat_map(|row| {
            bits::ones(self.words_of(row).iter().copied()).map(move |col| Position::new(row, col))
        })
    }

    /// The top left tile and the size of the smallest rectangle that holds the set, unless it is empty.
    pub fn bounds(&self) -> Option<(Position, Size)> {
        let is_used = |&row: &usize| self.words_of(row).iter().any(|&word| word != 0);
        let (top, bottom) = ((0..self.size.rows()).find(is_used)?, (0..self.size.rows()).rfind(is_used)?);
        let mut used = vec![0; self.size.row_words()];
        for row in top..=bottom {
            used.iter_mut().zip(self.words_of(row)).for_each(|(used, word)| *used |= word);
        }
        let (left, right) =
            (bits::ones(used.iter().copied()).next()?, bits::ones(used.iter().copied()).last()?);
        Some((Position::new(top, left), self.size.part(bottom - top + 1, right - left + 1)))
    }

    /// The tiles that are not in this set.
    pub fn inverted(mut self) -> Self {
        let cols = self.size.cols();
        for row in self.words.chunks_mut(self.size.row_words()).skip(1).take(self.size.rows()) {
            row.iter_mut().enumerate().for_each(|(at, word)| *word = !*word & bits::within(at, 0..cols));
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
            let source = self.words_of(corner.row + row);
            for (at, word) in part.words_mut(row..row + 1).iter_mut().enumerate() {
                *word = bits::window(source, corner.col + at * 64) & bits::within(at, 0..size.cols());
            }
        }
        part
    }

    /// Adds the tiles of `part`, with its top left tile at `corner`. The part must fit.
    pub fn paste(&mut self, corner: Position, part: &Self) {
        for row in 0..part.size.rows() {
            let target = &mut self.words_mut(corner.row + row..corner.row + row + 1)[corner.col / 64..];
            let mut spill = 0;
            for (word, &source) in target.iter_mut().zip(part.words_of(row).iter().chain(&[0])) {
                let shifted = u128::from(source) << (corner.col % 64);
                *word |= shifted as u64 | spill;
                spill = (shifted >> 64) as u64;
            }
        }
    }

    /// For accelerators, the [words](bits) of one row. The row after the last is there, and empty.
    #[inline]
    pub fn words_of(&self, row: usize) -> &[u64] {
        &self.words[self.span(row..row + 1)]
    }

    /// For accelerators, the words of the row before `row`, which are empty for row 0.
    #[inline]
    pub fn words_above(&self, row: usize) -> &[u64] {
        &self.words[row * self.size.row_words()..][..self.size.row_words()]
    }

    /// For accelerators, the words of some rows, to change. Bits past the last column must stay clear.
    #[inline]
    pub fn words_mut(&mut self, rows: Range<usize>) -> &mut [u64] {
        let span = self.span(rows);
        &mut self.words[span]
    }

    #[inline]
    fn span(&self, rows: Range<usize>) -> Range<usize> {
        (rows.start + 1) * self.size.row_words()..(rows.end + 1) * self.size.row_words()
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
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size.sketch(f, |at| if self.contains(at) { '1' } else { '0' })
    }
}
