//! A walk, animated in place on the terminal.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use maze_nav::{Ends, Grid};
use maze_solve::Method;

use super::{playback::Playback, screen::Screen, view::View};
use crate::system::cleanup;

/// At speeds above one move in this time, several moves share a frame.
const FRAME: Duration = Duration::from_millis(16);
const FASTEST: Duration = Duration::from_micros(10);
const SLOWEST: Duration = Duration::from_secs(5);
/// The moves that the up and down arrows skip.
const LEAP: usize = 10;

/// How far a walk got.
pub struct WalkOutcome {
    pub moves: usize,
    pub has_arrived: bool,
    /// Whether the user stopped it.
    pub was_quit: bool,
}

/// Whether stdout can show an animation, and there is a keyboard to control it with.
pub fn is_possible() -> bool {
    let has_keys = || cfg!(not(unix)) || io::stdin().is_terminal() || std::fs::File::open("/dev/tty").is_ok();
    io::stdout().is_terminal() && has_keys() && std::env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

/// Plays a walk until it ends or the user quits, and leaves its last frame on the screen.
pub fn play(grid: &Grid, ends: &Ends, method: Method, delay: Duration) -> io::Result<WalkOutcome> {
    let mut playback = Playback::new(grid, ends, method);
    let mut view = View::new(grid, ends, method);
    let mut screen = Screen::enter()?;
    let mut pace = Pace { delay: delay.max(FASTEST), last_move: Instant::now(), is_paused: false };
    let was_quit = loop {
        screen.draw(view.lines(playback.replay(), screen.size(), Some((pace.delay, pace.is_paused))))?;
        if !pace.is_paused && playback.is_at_end() {
            break false;
        }
        if !event::poll(pace.wait())? {
            playback.go_to(playback.replay().moves() + pace.moves_due());
            continue;
        }
        match event::read()? {
            Event::Resize(..) => screen.resize()?,
            Event::Key(key) if key.is_press() && !obey(key, &mut pace, &mut playback) => break true,
            _ => {}
        }
    };
    let last_frame = view.lines(playback.replay(), screen.size(), None);
    screen.leave_showing(&last_frame)?;
    Ok(WalkOutcome {
        moves: playback.replay().moves(),
        has_arrived: ends.is_goal(playback.replay().position()),
        was_quit,
    })
}

/// Acts on a key, and tells whether to go on.
fn obey(key: KeyEvent, pace: &mut Pace, playback: &mut Playback) -> bool {
    let mut step = |moves: isize| {
        playback.go_to(playback.replay().moves().saturating_add_signed(moves));
        true
    };
    pace.is_paused = match key.code {
        KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => cleanup::interrupt(),
        KeyCode::Char('q' | 'Q') | KeyCode::Esc => return false,
        KeyCode::Char(' ') => !pace.is_paused,
        KeyCode::Left => step(-1),
        KeyCode::Right => step(1),
        KeyCode::Up => step(-(LEAP as isize)),
        KeyCode::Down => step(LEAP as isize),
        KeyCode::Char(sign @ ('+' | '=' | '-' | '_')) => {
            pace.delay = if "+=".contains(sign) { pace.delay / 2 } else { pace.delay * 2 }
                .clamp(FASTEST, SLOWEST.max(pace.delay));
            pace.is_paused
        }
        _ => return true,
    };
    pace.last_move = Instant::now();
    true
}

struct Pace {
    delay: Duration,
    last_move: Instant,
    is_paused: bool,
}

impl Pace {
    /// How long to wait for a key before moving.
    fn wait(&self) -> Duration {
        if self.is_paused { SLOWEST } else { self.delay.max(FRAME).saturating_sub(self.last_move.elapsed()) }
    }

    fn moves_due(&mut self) -> usize {
        self.last_move = Instant::now();
        if self.is_paused { 0 } else { (FRAME.div_duration_f32(self.delay).round() as usize).max(1) }
    }
}
