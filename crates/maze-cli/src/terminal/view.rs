//! The lines of one frame: the part of the maze around the cursor, and a status.

use std::{fmt::Write, ops::Range};

use anstyle::{AnsiColor, Color, Style};
use maze_nav::{Board, Cursor, Look, Position};

use super::colour::stdout_takes_colour;

const STATUS_LINES: usize = 2;

// A wall is the handout's `#`, in colour hidden on a background of its own shade so that walls join up.
const WALL: Style = AnsiColor::Blue.on_default().bg_color(Some(Color::Ansi(AnsiColor::Blue)));
const FAINT: Style = Style::new().dimmed();
const TRAIL: Style = AnsiColor::Yellow.on_default().bold();
const WALKER: Style = AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::BrightYellow)));
const EXPLORED: Style = AnsiColor::Cyan.on_default();
const WAITING: Style = AnsiColor::Magenta.on_default().bold();
const HINT: Style = AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::BrightGreen)));
const GOAL: Style = AnsiColor::Red.on_default().bold();

pub struct View<'a> {
    /// In reading order.
    goals: &'a [Position],
    /// A tile to point out.
    pub hint: Option<Position>,
    has_colour: bool,
    /// The top left tile on the screen, and the tile that is kept in sight.
    corner: Position,
    focus: Position,
}

impl<'a> View<'a> {
    pub fn new(goals: &'a [Position]) -> Self {
        Self {
            goals,
            hint: None,
            has_colour: stdout_takes_colour(),
            corner: Position::default(),
            focus: Position::default(),
        }
    }

    /// The frame for a screen of `[width, height]`, above any status and list of keys.
    pub fn lines(
        &mut self,
        board: &Board,
        [width, height]: [usize; 2],
        foot: Option<[&str; STATUS_LINES]>,
    ) -> Vec<String> {
        self.focus = board.cursor().map_or(self.focus, |cursor| cursor.at);
        let (size, room) = (board.size(), height.saturating_sub(STATUS_LINES).max(1));
        let rows = follow(&mut self.corner.row, self.focus.row, room, size.rows());
        let cols = follow(&mut self.corner.col, self.focus.col, (width / 2).max(1), size.cols());
        let mut lines: Vec<String> = rows.map(|row| self.row(board, row, cols.clone())).collect();
        if let Some(foot) = foot {
            let [status, keys] =
                foot.map(|text| text.chars().take(width.saturating_sub(1)).collect::<String>());
            let faint = self.style(FAINT);
            lines.extend([status, format!("{faint}{keys}{faint:#}")]);
            lines.truncate(height);
        }
        lines
    }

    fn style(&self, style: Style) -> Style {
        if self.has_colour { style } else { Style::new() }
    }

    fn row(&self, board: &Board, row: usize, cols: Range<usize>) -> String {
        let tiles: Vec<_> = cols.map(|col| self.tile(board, Position::new(row, col))).collect();
        let mut line = String::new();
        for run in tiles.chunk_by(|one, next| one.1 == next.1) {
            let (style, text) =
                (self.style(run[0].1), run.iter().flat_map(|tile| [tile.0, ' ']).collect::<String>());
            _ = write!(line, "{style}{text}{style:#}");
        }
        line
    }

    fn tile(&self, board: &Board, at: Position) -> (char, Style) {
        if let Some(Cursor { heading, .. }) = board.cursor().filter(|cursor| cursor.at == at) {
            return (heading.map_or('@', |way| ['^', '>', 'v', '<'][way as usize]), WALKER);
        }
        match board.look(at) {
            _ if self.hint == Some(at) => ('?', HINT),
            Look::Wall => ('#', WALL),
            Look::Trail => ('X', TRAIL),
            Look::Abandoned => ('x', FAINT),
            Look::Explored => ('x', EXPLORED),
            _ if self.goals.binary_search(&at).is_ok() => ('E', GOAL),
            Look::Waiting => ('o', WAITING),
            Look::Floor => ('.', FAINT),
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
