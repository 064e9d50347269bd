//! What a set's tiles touch.

use std::collections::VecDeque;

use super::set::TileSet;
use crate::{
    Direction, Position, Spot, Strip, Words,
    bits::{self, Sides},
};

/// A tile, by which of its four neighbours are in its set too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileShape {
    /// One neighbour.
    Tip,
    /// Three or four.
    Junction,
    /// None to the left or right.
    Upright,
    /// None above or below.
    Level,
}

impl TileSet {
    /// The number of tiles of one shape.
    pub fn count_of(&self, shape: TileShape) -> usize {
        match shape {
            TileShape::Tip => self.count_where(Sides::exactly_one),
            TileShape::Junction => self.count_where(Sides::three_or_more),
            TileShape::Upright => self.count_where(|sides| !(sides.east | sides.west)),
            TileShape::Level => self.count_where(|sides| !(sides.north | sides.south)),
        }
    }

    /// The number of pairs of tiles that touch.
    pub fn touching_pairs(&self) -> usize {
        self.count_where(|sides| sides.east) + self.count_where(|sides| sides.south)
    }

    #[inline]
    fn count_where(&self, select: impl Fn(Sides) -> u64) -> usize {
        let in_row = |row: usize| {
            let words = self.words_of(row).iter().enumerate();
            words.map(|(at, here)| (here & select(self.sides(row, at))).count_ones() as usize).sum::<usize>()
        };
        (0..self.size.rows()).map(in_row).sum()
    }

    /// The set with every tile that touches it.
    pub fn dilated(&self) -> Self {
        let mut grown = self.clone();
        for row in 0..self.size.rows() {
            for (at, word) in grown.words_mut(row..row + 1).iter_mut().enumerate() {
                *word |= self.sides(row, at).any() & bits::within(at, 0..self.size.cols());
            }
        }
        grown
    }

    /// The tiles of the set that can be reached within it from any of `sources`.
    pub fn reachable_from(&self, sources: impl IntoIterator<Item = Position>) -> Self {
        let mut unreached = self.clone();
        let sources = sources.into_iter().filter(|&at| self.contains(at)).map(|at| self.size.spot(at));
        let mut queue: VecDeque<Spot> = sources.filter(|&spot| unreached.remove_spot(spot)).collect();
        while let Some(spot) = queue.pop_front() {
            let around = Direction::ALL.map(|way| self.size.step(spot, way));
            queue.extend(around.into_iter().filter(|&near| unreached.remove_spot(near)));
        }
        self.without(&unreached)
    }

    /// The ways from a tile on the grid that lead to tiles of the set, clockwise from north.
    #[inline]
    pub fn ways_from(&self, at: Position) -> impl Iterator<Item = Direction> + use<> {
        let ways = self.around(self.size.spot(at)).into_iter().rev().fold(0, |ways, way| ways << 1 | way);
        bits::ones_in(ways as u64).map(Direction::from_number)
    }

    /// The tiles of one row that have one neighbour in the set, or none.
    pub fn tips(&self, row: usize) -> Strip<impl Words> {
        Strip(
            self.words_of(row)
                .iter()
                .enumerate()
                .map(move |(at, here)| here & !self.sides(row, at).two_or_more()),
        )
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

    /// Which tiles of one word of a row have neighbours in the set.
    #[inline]
    pub(crate) fn sides(&self, row: usize, word: usize) -> Sides {
        let (words, pitch) = (&self.words, self.size.row_words());
        let at = (row + 1) * pitch + word;
        Sides::between(words[at - pitch], [words[at - 1], words[at], words[at + 1]], words[at + pitch])
    }
}
