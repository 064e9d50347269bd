use std::ops::Range;

use crate::bits;

/// One row of a [`TileSet`](crate::TileSet), or of what several rows have in common, 64 tiles at a time.
#[derive(Clone)]
pub struct Strip<W>(pub(crate) W);

/// The words of a strip.
pub trait Words: Iterator<Item = u64> + Clone {}

impl<W: Iterator<Item = u64> + Clone> Words for W {}

impl<W: Words> Strip<W> {
    /// The tiles that are in both strips.
    #[inline]
    pub fn and(self, other: Strip<impl Words>) -> Strip<impl Words> {
        Strip(self.0.zip(other.0).map(|(ours, theirs)| ours & theirs))
    }

    /// The tiles that are not in the other strip.
    #[inline]
    pub fn without(self, other: Strip<impl Words>) -> Strip<impl Words> {
        Strip(self.0.zip(other.0).map(|(ours, theirs)| ours & !theirs))
    }

    /// The tiles that are in just one of the strips.
    #[inline]
    pub fn differences(self, other: Strip<impl Words>) -> Strip<impl Words> {
        Strip(self.0.zip(other.0).map(|(ours, theirs)| ours ^ theirs))
    }

    /// The columns of the tiles, from the left.
    #[inline]
    pub fn columns(self) -> impl Iterator<Item = usize> {
        bits::ones(self.0)
    }

    /// The stretches of touching tiles, from the left.
    #[inline]
    pub fn runs(self) -> impl Iterator<Item = Range<usize>> {
        bits::runs(self.0)
    }

    /// The number of tiles.
    #[inline]
    pub fn count(self) -> usize {
        self.0.map(|word| word.count_ones() as usize).sum()
    }
}
