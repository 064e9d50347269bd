//! A walk that can be wound back and forth.

use std::iter::Peekable;

use maze_nav::{Direction, Ends, Grid, Position, TileSet, Trail};
use maze_solve::{Method, Walk};

pub struct Playback<'a> {
    walk: Peekable<Walk<'a>>,
    start: Position,
    first_heading: Direction,
    /// Every move taken from the walk so far, some of which may have been wound back.
    history: Vec<Direction>,
    moves: usize,
    trail: Trail,
    abandoned: TileSet,
}

impl<'a> Playback<'a> {
    pub fn new(grid: &'a Grid, ends: &Ends, method: Method) -> Self {
        let walk = Walk::new(grid, ends, method);
        let (start, first_heading) = (walk.start(), walk.first_heading());
        let (trail, abandoned) = (Trail::new(grid.size(), start), TileSet::new(grid.size()));
        Self { walk: walk.peekable(), start, first_heading, history: Vec::new(), moves: 0, trail, abandoned }
    }

    /// Winds to the moment after this many moves, or to the end.
    pub fn go_to(&mut self, moves: usize) {
        if moves < self.moves {
            // An erased loop cannot be put back, so going back means playing again from the start.
            let size = self.abandoned.size();
            (self.moves, self.trail, self.abandoned) = (0, Trail::new(size, self.start), TileSet::new(size));
        }
        self.history.extend(self.walk.by_ref().take(moves.saturating_sub(self.history.len())));
        for &way in &self.history[self.moves..moves.min(self.history.len())] {
            self.trail.follow(way, |spot| self.abandoned.put(spot));
            self.moves += 1;
        }
    }

    pub fn is_at_end(&mut self) -> bool {
        self.moves == self.history.len() && self.walk.peek().is_none()
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn position(&self) -> Position {
        self.trail.position()
    }

    pub fn heading(&self) -> Direction {
        self.history[..self.moves].last().copied().unwrap_or(self.first_heading)
    }

    pub fn is_on_trail(&self, at: Position) -> bool {
        self.trail.marked().contains(at)
    }

    pub fn was_abandoned(&self, at: Position) -> bool {
        self.abandoned.contains(at)
    }
}
