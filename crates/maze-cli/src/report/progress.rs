use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that ends sooner than this shows no bar.
const WORTH_SHOWING: Duration = Duration::from_millis(400);

/// A progress bar on stderr, for work that takes long, on a terminal only. Dropping it clears it.
pub struct Progress {
    total: u64,
    /// `None` if no bar is ever to be shown.
    began: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(total: u64, is_wanted: bool) -> Self {
        Self { total, began: (is_wanted && io::stderr().is_terminal()).then(Instant::now), bar: None }
    }

    pub fn set(&mut self, done: u64) {
        if self.bar.is_none() && self.began.is_some_and(|began| began.elapsed() > WORTH_SHOWING) {
            let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} mazes, {eta} left");
            let bar = ProgressBar::new(self.total)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            self.bar = Some(bar.with_position(done).with_finish(ProgressFinish::AndClear));
        }
        if let Some(bar) = &self.bar {
            bar.set_position(done);
        }
    }
}
