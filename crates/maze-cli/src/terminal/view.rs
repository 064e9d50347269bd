//! The lines of one frame: the part of the maze around the walker, and a status.

use std::{fmt::Write, ops::Range, time::Duration};

use anstyle::{AnsiColor, Color, Style};
use maze_nav::{Ends, Grid, Position, Replay};
use maze_solve::Method;

use super::colour::stdout_takes_colour;

const KEYS: &str = "space pause   ← → step   ↑ ↓ ten steps   + - speed   q quit";
const STATUS_LINES: usize = 2;

// A wall is the handout's `#`, in colour hidden on a background of its own shade so that walls join up.
const WALL: Style = AnsiColor::Blue.on_default().bg_color(Some(Color::Ansi(AnsiColor::Blue)));
const FAINT: Style = Style::new().dimmed();
const TRAIL: Style = AnsiColor::Yellow.on_default().bold();
const WALKER: Style = AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::BrightYellow)));
const GOAL: Style = AnsiColor::Red.on_default().bold();

pub struct View<'a> {
    grid: &'a Grid,
    ends: &'a Ends,
    method: Method,
    has_colour: bool,
    /// The top left tile on the screen.
    corner: Position,
}

impl<'a> View<'a> {
    pub fn new(grid: &'a Grid, ends: &'a Ends, method: Method) -> Self {
        Self { grid, ends, method, has_colour: stdout_takes_colour(), corner: Position::default() }
    }

    /// The frame for a screen of `[width, height]`. `pace` is the delay and whether it is paused, while playing.
    pub fn lines(
        &mut self,
        replay: &Replay,
        [width, height]: [usize; 2],
        pace: Option<(Duration, bool)>,
    ) -> Vec<String> {
        let (size, walker) = (self.grid.size(), replay.position());
        let rows =
            follow(&mut self.corner.row, walker.row, height.saturating_sub(STATUS_LINES).max(1), size.rows());
        let cols = follow(&mut self.corner.col, walker.col, (width / 2).max(1), size.cols());
        let mut lines: Vec<String> = rows.map(|row| self.row(replay, row, cols.clone())).collect();
        if let Some((delay, is_paused)) = pace {
            let state = if is_paused { "paused".to_owned() } else { format!("{delay:.0?} a move") };
            let (method, moves, heading) = (self.method, replay.moves(), replay.heading());
            let status = format!("{method}   move {moves}   at {walker} facing {heading}   {state}");
            let cut = |text: &str| text.chars().take(width.saturating_sub(1)).collect::<String>();
            let faint = self.style(FAINT);
            lines.extend([cut(&status), format!("{faint}{}{faint:#}", cut(KEYS))]);
            lines.truncate(height);
        }
        lines
    }

    fn style(&self, style: Style) -> Style {
        if self.has_colour { style } else { Style::new() }
    }

    fn row(&self, replay: &Replay, row: usize, cols: Range<usize>) -> String {
        let tiles: Vec<_> = cols.map(|col| self.tile(replay, Position::new(row, col))).collect();
        let mut line = String::new();
        for run in tiles.chunk_by(|one, next| one.1 == next.1) {
            let (style, text) =
                (self.style(run[0].1), run.iter().flat_map(|tile| [tile.0, ' ']).collect::<String>());
            _ = write!(line, "{style}{text}{style:#}");
        }
        line
    }

    fn tile(&self, replay: &Replay, at: Position) -> (char, Style) {
        match () {
            () if at == replay.position() => (['^', '>', 'v', '<'][replay.heading() as usize], WALKER),
            () if !self.grid.is_floor(at) => ('#', WALL),
            () if replay.is_on_trail(at) => ('X', TRAIL),
            () if replay.visited().contains(at) => ('x', FAINT),
            () if self.ends.is_goal(at) => ('E', GOAL),
            () => ('.', FAINT),
        }
    }
}

/// The lines to show along one side. They scroll only to keep the walker out of the outer quarters.
fn follow(first: &mut usize, walker: usize, room: usize, lines: usize) -> Range<usize> {
    let margin = room / 4;
    *first = (*first).clamp((walker + margin + 1).saturating_sub(room), walker.saturating_sub(margin));
    *first = (*first).min(lines.saturating_sub(room));
    *first..lines.min(*first + room)
}
