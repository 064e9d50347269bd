use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The one source of chance. It takes only raw words from `rand`, whose other sampling methods may change
/// between versions and would take every seed's maze with them.
#[derive(Clone)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// 64 coin tosses.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    #[inline]
    pub fn coin(&mut self) -> bool {
        self.word() & 1 == 1
    }

    /// How many times a coin falls heads before it first falls tails.
    #[inline]
    pub fn heads_in_a_row(&mut self) -> u32 {
        self.word().trailing_zeros()
    }

    /// A number from 0 to `bound - 1`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        Roll(self.word()).below(bound)
    }

    /// One word, to make several small choices from.
    #[inline]
    pub fn roll(&mut self) -> Roll {
        Roll(self.word())
    }

    /// Puts things in random order, by Fisher and Yates's method.
    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        (1..things.len()).rev().for_each(|last| things.swap(last, self.below(last + 1)));
    }

    /// Any one of some choices.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// A random fraction between 0 and 1. Each choice uses its leading digit and leaves the rest for the next,
/// so choices are even to within the product of their bounds, over 2^64.
pub struct Roll(u64);

impl Roll {
    /// A number from 0 to `bound - 1`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let product = u128::from(self.0) * bound as u128;
        self.0 = product as u64;
        (product >> 64) as usize
    }
}
