//! A set a row at a time: to and from bytes, and as strips.

use std::ops::Range;

use super::set::TileSet;
use crate::{
    bits,
    strip::{Strip, Words},
};

impl TileSet {
    /// The tiles of one row. The row after the last is there, and empty.
    #[inline]
    pub fn strip(&self, row: usize) -> Strip<impl Words> {
        Strip(self.words_of(row).iter().copied())
    }

    /// The tiles of the row before `row`, of which row 0 has none.
    #[inline]
    pub fn strip_above(&self, row: usize) -> Strip<impl Words> {
        Strip(self.words_above(row).iter().copied())
    }

    /// The tiles of one row that are not in the set. The row after the last has none.
    #[inline]
    pub fn gaps(&self, row: usize) -> Strip<impl Words> {
        let cols = if row < self.size.rows() { self.size.cols() } else { 0 };
        Strip(self.words_of(row).iter().enumerate().map(move |(at, word)| !word & bits::within(at, 0..cols)))
    }

    /// Replaces one row with a strip of a set that is as wide.
    #[inline]
    pub fn set_row(&mut self, row: usize, strip: Strip<impl Words>) {
        self.words_mut(row..row + 1).iter_mut().zip(strip.0).for_each(|(word, new)| *word = new);
    }

    /// Tosses a coin for each tile of a row, and keeps the heads among `cols`. `coins` gives 64 tosses at a time.
    #[inline]
    pub fn toss_row(&mut self, row: usize, cols: Range<usize>, mut coins: impl FnMut() -> u64) {
        let cols = cols.start..cols.end.min(self.size.cols());
        for (at, word) in self.words_mut(row..row + 1).iter_mut().enumerate() {
            *word = coins() & bits::within(at, cols.clone());
        }
    }

    /// Makes one row hold just the tiles in `cols`.
    #[inline]
    pub fn fill_row(&mut self, row: usize, cols: Range<usize>) {
        self.toss_row(row, cols, || u64::MAX);
    }

    /// Keeps those tiles of a row whose column `is_kept` accepts, asking from the left.
    #[inline]
    pub fn retain_in_row(&mut self, row: usize, mut is_kept: impl FnMut(usize) -> bool) {
        for (at, word) in self.words_mut(row..row + 1).iter_mut().enumerate() {
            *word = bits::ones_in(*word).fold(0, |kept, bit| kept | u64::from(is_kept(at * 64 + bit)) << bit);
        }
    }

    /// Swaps the tiles of one row for those that it lacked.
    #[inline]
    pub fn invert_row(&mut self, row: usize) {
        let cols = self.size.cols();
        for (at, word) in self.words_mut(row..row + 1).iter_mut().enumerate() {
            *word = !*word & bits::within(at, 0..cols);
        }
    }

    /// Makes one row hold just the columns at which `bytes` has `wanted`, and counts them.
    ///
    /// # Panics
    /// If there are more bytes than columns.
    #[inline]
    pub fn set_row_where(&mut self, row: usize, bytes: &[u8], wanted: u8) -> usize {
        assert!(bytes.len() <= self.size.cols(), "the row is too long");
        let words = self.words_mut(row..row + 1);
        words.iter_mut().zip(bytes.chunks(64)).for_each(|(word, tiles)| *word = bits::matches(tiles, wanted));
        words[bytes.len().div_ceil(64)..].fill(0);
        bits::count(words)
    }

    /// How many of a row's tiles are in the set and have the `wanted` byte, or neither. Each tile has a byte.
    #[inline]
    pub fn agreements(&self, row: usize, bytes: &[u8], wanted: u8) -> usize {
        let words = self.words_of(row).iter().zip(bytes.chunks(64));
        let differences =
            words.map(|(word, tiles)| (word ^ bits::matches(tiles, wanted)).count_ones() as usize);
        bytes.len() - differences.sum::<usize>()
    }

    /// Writes `inside` for each tile of a row and `outside` for the others, to as many whole eights of `bytes`
    /// as there are, and gives back the row's part of them.
    #[inline]
    pub fn spell_row<'a>(&self, row: usize, [outside, inside]: [u8; 2], bytes: &'a mut [u8]) -> &'a mut [u8] {
        let (base, change) = (u64::from_le_bytes([outside; 8]), u64::from(outside ^ inside));
        for (tiles, word) in bytes.chunks_mut(64).zip(self.words_of(row)) {
            for (eight, byte) in tiles.as_chunks_mut::<8>().0.iter_mut().zip(word.to_le_bytes()) {
                *eight = (base ^ (bits::to_bytes(byte) * change)).to_le_bytes();
            }
        }
        &mut bytes[..self.size.cols()]
    }
}
