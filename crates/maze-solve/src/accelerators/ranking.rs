//! A priority queue for ranks that lie close together, as those of neighbouring tiles do: a stack for each rank,
//! where a heap would sift in every step.

use std::collections::VecDeque;

pub struct Ranking<T> {
    /// The stack for each rank from `lowest` up.
    stacks: VecDeque<Vec<T>>,
    lowest: usize,
    /// Emptied stacks, whose memory is used again.
    spare: Vec<Vec<T>>,
}

impl<T> Default for Ranking<T> {
    fn default() -> Self {
        Self { stacks: VecDeque::new(), lowest: 0, spare: Vec::new() }
    }
}

impl<T> Ranking<T> {
    #[inline]
    pub fn add(&mut self, rank: usize, item: T) {
        if self.stacks.is_empty() {
            self.lowest = rank;
        }
        while rank < self.lowest {
            self.stacks.push_front(self.spare.pop().unwrap_or_default());
            self.lowest -= 1;
        }
        while rank - self.lowest >= self.stacks.len() {
            self.stacks.push_back(self.spare.pop().unwrap_or_default());
        }
        self.stacks[rank - self.lowest].push(item);
    }

    /// The newest item of the lowest rank.
    #[inline]
    pub fn take_lowest(&mut self) -> Option<T> {
        loop {
            if let Some(item) = self.stacks.front_mut()?.pop() {
                return Some(item);
            }
            self.spare.extend(self.stacks.pop_front());
            self.lowest += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{cmp::Reverse, collections::BinaryHeap};

    use super::*;

    #[test]
    fn it_gives_what_a_heap_does() {
        let (mut ranking, mut heap) = (Ranking::default(), BinaryHeap::new());
        for item in 0..3000_usize {
            let rank = item * item % 23;
            ranking.add(rank, item);
            heap.push((Reverse(rank), item));
            for _ in 0..item * 7 % 11 / 4 {
                assert_eq!(ranking.take_lowest(), heap.pop().map(|it| it.1));
            }
        }
    }
}
