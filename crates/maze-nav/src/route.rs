use std::{fmt, iter};

use crate::{Direction, Position, Size, TileSet};

/// A way through a maze that visits no tile twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The first tile.
    pub start: Position,
    /// The moves from there.
    pub moves: Vec<Direction>,
}

impl Route {
    /// The number of tiles, both ends included.
    pub fn length(&self) -> usize {
        self.moves.len() + 1
    }

    /// The tiles in order, both ends included.
    pub fn tiles(&self) -> impl Iterator<Item = Position> {
        let later = self.moves.iter().scan(self.start, |at, &way| {
            *at = at.step(way);
            Some(*at)
        });
        iter::once(self.start).chain(later)
    }

    /// Its first tile, each on which it turns, and its last.
    pub fn corners(&self) -> impl Iterator<Item = Position> {
        let is_corner = |number: usize| number == 0 || self.moves.get(number) != self.moves.get(number - 1);
        self.tiles().enumerate().filter(move |&(number, _)| is_corner(number)).map(|(_, at)| at)
    }

    /// The last tile.
    pub fn end(&self) -> Position {
        self.moves.iter().fold(self.start, |at, &way| at.step(way))
    }

    /// The tiles as a set, on a grid that holds them all.
    pub fn marks(&self, size: Size) -> TileSet {
        TileSet::of(size, self.tiles())
    }
}

/// The moves, as `N`, `E`, `S` and `W`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|way| write!(f, "{}", char::from(way.letter())))
    }
}

/// What solving a maze found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The walk with its loops erased, if it reached a goal.
    pub route: Option<Route>,
    /// Every move made, dead ends included, if they were counted.
    pub steps: Option<u64>,
    /// The tiles that a search took from its frontier, or that were filled as dead ends.
    pub explored: Option<usize>,
}

impl From<Option<Route>> for Solution {
    fn from(route: Option<Route>) -> Self {
        Self { route, steps: None, explored: None }
    }
}
