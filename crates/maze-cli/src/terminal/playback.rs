//! A film that can be wound back and forth.

use std::iter::Peekable;

use maze_nav::{Board, Film, Step};

pub struct Playback<'a> {
    film: &'a dyn Film,
    to_come: Peekable<Box<dyn Iterator<Item = Step> + 'a>>,
    board: Board,
    steps: usize,
}

impl<'a> Playback<'a> {
    pub fn new(film: &'a dyn Film) -> Self {
        Self { film, to_come: film.steps().peekable(), board: film.opening(), steps: 0 }
    }

    /// Winds to the moment after this many steps, or to the end.
    pub fn go_to(&mut self, steps: usize) {
        if steps < self.steps {
            // A step cannot be undone, so going back means playing again from the start.
            *self = Self::new(self.film);
        }
        for step in self.to_come.by_ref().take(steps - self.steps) {
            self.board.apply(&step);
            self.steps += 1;
        }
    }

    pub fn is_at_end(&mut self) -> bool {
        self.to_come.peek().is_none()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many steps have been shown.
    pub fn steps(&self) -> usize {
        self.steps
    }
}
