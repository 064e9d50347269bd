//! The four frontiers. They differ only in which tile they give up next.

use std::collections::VecDeque;

use maze_nav::{Direction, Ends, Position};

use super::estimate::Estimate;
use crate::accelerators::ranking::Ranking;

/// A tile that is waiting to be explored.
#[derive(Clone, Copy, Debug)]
pub struct Lead {
    /// The tile.
    pub at: Position,
    /// The move that led to it.
    pub came: Direction,
    /// How many moves it is from the start, that way.
    pub steps: usize,
}

/// The tiles that a search has seen, and not yet explored. One tile may be there more than once.
pub trait Frontier {
    /// Adds a tile.
    fn add(&mut self, lead: Lead);

    /// Removes the tile to explore next.
    fn take(&mut self) -> Option<Lead>;
}

/// Breadth-first: the oldest tile. The route is a shortest one.
#[derive(Default)]
pub struct Queue(VecDeque<Lead>);

/// Depth-first: the newest tile.
#[derive(Default)]
pub struct Stack(Vec<Lead>);

/// Greedy best-first: the tile that looks nearest to the end.
pub struct Greedy(Estimate, Ranking<Lead>);

/// A*: the tile whose steps so far and estimate of the rest add up to the least. The route is a shortest one.
pub struct AStar(Estimate, Ranking<Lead>);

impl Frontier for Queue {
    #[inline]
    fn add(&mut self, lead: Lead) {
        self.0.push_back(lead);
    }

    #[inline]
    fn take(&mut self) -> Option<Lead> {
        self.0.pop_front()
    }
}

impl Frontier for Stack {
    #[inline]
    fn add(&mut self, lead: Lead) {
        self.0.push(lead);
    }

    #[inline]
    fn take(&mut self) -> Option<Lead> {
        self.0.pop()
    }
}

impl Frontier for Greedy {
    #[inline]
    fn add(&mut self, lead: Lead) {
        self.1.add(self.0.from(lead.at), lead);
    }

    #[inline]
    fn take(&mut self) -> Option<Lead> {
        self.1.take_lowest()
    }
}

impl Frontier for AStar {
    #[inline]
    fn add(&mut self, lead: Lead) {
        self.1.add(lead.steps + self.0.from(lead.at), lead);
    }

    #[inline]
    fn take(&mut self) -> Option<Lead> {
        self.1.take_lowest()
    }
}

impl Greedy {
    /// An empty frontier.
    pub fn toward(ends: &Ends) -> Self {
        Self(Estimate::new(ends.goals()), Ranking::default())
    }
}

impl AStar {
    /// An empty frontier.
    pub fn toward(ends: &Ends) -> Self {
        Self(Estimate::new(ends.goals()), Ranking::default())
    }
}
