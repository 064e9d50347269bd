//! Work on 64 tiles at a time, for this crate and for the accelerators of the others.
//!
//! In a row of words, column `c` is bit `c % 64` of word `c / 64`.

use std::{iter, ops::Range};

use wide::u8x16;

/// A word whose lowest `count` bits are set; all of them from 64 up.
#[inline]
pub const fn low(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// The bits of word number `word` that lie in the columns `cols`.
#[inline]
pub const fn within(word: usize, cols: Range<usize>) -> u64 {
    low(cols.end.saturating_sub(word * 64)) & !low(cols.start.saturating_sub(word * 64))
}

/// Whether column `col` of the row is set.
#[inline]
pub fn get(row: &[u64], col: usize) -> bool {
    row[col / 64] >> (col % 64) & 1 == 1
}

/// The 64 bits of the row from column `col` on, with zeros past its end.
#[inline]
pub fn window(row: &[u64], col: usize) -> u64 {
    let word = |at: usize| u128::from(row.get(at).copied().unwrap_or(0));
    ((word(col / 64 + 1) << 64 | word(col / 64)) >> (col % 64)) as u64
}

/// The number of set bits.
pub fn count(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

/// The numbers of a word's set bits, lowest first.
#[inline]
pub fn ones_in(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// The set columns of a row, from the left.
#[inline]
pub fn ones(row: impl IntoIterator<Item = u64>) -> impl Iterator<Item = usize> {
    row.into_iter().enumerate().flat_map(|(at, word)| ones_in(word).map(move |bit| at * 64 + bit))
}

/// The stretches of set columns in a row whose last bit is clear, as every row of a tile set is.
#[inline]
pub fn runs(row: impl IntoIterator<Item = u64>) -> impl Iterator<Item = Range<usize>> {
    let mut carry = 0;
    let mut edges = ones(row.into_iter().map(move |word| {
        let changes = word ^ (word << 1 | carry);
        carry = word >> 63;
        changes
    }));
    iter::from_fn(move || Some(edges.next()?..edges.next()?))
}

/// One bit for each of the first 64 bytes, set where the byte equals `wanted`.
#[inline]
pub fn matches(bytes: &[u8], wanted: u8) -> u64 {
    let compare =
        |lane: [u8; 16]| u64::from(u8x16::from_array(lane).simd_eq(u8x16::splat(wanted)).to_bitmask());
    let lanes = |bytes: &[u8]| {
        bytes.as_chunks().0.iter().enumerate().fold(0, |word, (at, &lane)| word | compare(lane) << (16 * at))
    };
    if let Some(full) = bytes.first_chunk::<64>() {
        lanes(full)
    } else if let Some(&last) = bytes.last_chunk() {
        // The last lane overlaps the one before it, which saves copying a ragged tail.
        lanes(bytes) | compare(last) << (bytes.len() - 16)
    } else {
        bytes.iter().rev().fold(0, |word, &byte| word << 1 | u64::from(byte == wanted))
    }
}

/// Eight bytes, little-endian, that are 1 where `byte` has a set bit and 0 elsewhere.
#[inline]
pub fn to_bytes(byte: u8) -> u64 {
    const TABLE: [u64; 256] = {
        let mut table = [0; 256];
        let mut byte = 1;
        while byte < 256 {
            table[byte] = table[byte / 2] << 8 | (byte % 2) as u64;
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// For 64 tiles, which of them have a neighbour on each side.
#[derive(Clone, Copy, Debug)]
pub struct Sides {
    /// Tiles with a neighbour above.
    pub north: u64,
    /// Tiles with a neighbour to the right.
    pub east: u64,
    /// Tiles with a neighbour below.
    pub south: u64,
    /// Tiles with a neighbour to the left.
    pub west: u64,
}

impl Sides {
    /// The sides of the word `here`, from the four words around it.
    #[inline]
    pub const fn between(above: u64, [before, here, after]: [u64; 3], below: u64) -> Self {
        Self { north: above, east: here >> 1 | after << 63, south: below, west: here << 1 | before >> 63 }
    }

    /// Tiles with a neighbour.
    #[inline]
    pub const fn any(self) -> u64 {
        self.north | self.east | self.south | self.west
    }

    /// Tiles with exactly one neighbour.
    #[inline]
    pub const fn exactly_one(self) -> u64 {
        self.any() & !self.two_or_more()
    }

    /// Tiles with at least two neighbours.
    #[inline]
    pub const fn two_or_more(self) -> u64 {
        self.north & self.south | self.east & self.west | (self.north | self.south) & (self.east | self.west)
    }

    /// Tiles with at least three neighbours.
    #[inline]
    pub const fn three_or_more(self) -> u64 {
        self.north & self.south & (self.east | self.west) | self.east & self.west & (self.north | self.south)
    }
}
