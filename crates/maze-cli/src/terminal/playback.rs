//! A walk that can be wound back and forth.

use std::iter::Peekable;

use maze_nav::{Direction, Ends, Grid, Replay};
use maze_solve::{Method, Walk};

pub struct Playback<'a> {
    walk: Peekable<Walk<'a>>,
    /// Every move taken from the walk so far, some of which may have been wound back.
    history: Vec<Direction>,
    beginning: Replay,
    now: Replay,
}

impl<'a> Playback<'a> {
    pub fn new(grid: &'a Grid, ends: &Ends, method: Method) -> Self {
        let walk = Walk::new(grid, ends, method);
        Self { beginning: walk.replay(), now: walk.replay(), walk: walk.peekable(), history: Vec::new() }
    }

    /// Winds to the moment after this many moves, or to the end.
    pub fn go_to(&mut self, moves: usize) {
        if moves < self.now.moves() {
            // An erased loop cannot be put back, so going back means playing again from the start.
            self.now.clone_from(&self.beginning);
        }
        self.history.extend(self.walk.by_ref().take(moves.saturating_sub(self.history.len())));
        for &way in &self.history[self.now.moves()..moves.min(self.history.len())] {
            self.now.step(way);
        }
    }

    pub fn is_at_end(&mut self) -> bool {
        self.now.moves() == self.history.len() && self.walk.peek().is_none()
    }

    pub fn replay(&self) -> &Replay {
        &self.now
    }
}
