//! A film, animated in place on the terminal.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use crossterm::event::KeyCode;
use maze_nav::{Cursor, Film, Position};

use super::{playback::Playback, screen::Screen, view::View};
use crate::report::Message;

const KEYS: &str = "space pause   ← → step   ↑ ↓ ten steps   + - speed   q quit";
/// At speeds above one move in this time, several moves share a frame.
const FRAME: Duration = Duration::from_millis(16);
const FASTEST: Duration = Duration::from_micros(10);
const SLOWEST: Duration = Duration::from_secs(5);
/// The moves that the up and down arrows skip.
const LEAP: usize = 10;

/// What a film is of.
pub struct Caption<'a> {
    pub name: &'static str,
    /// What one of its steps is called.
    pub step: &'static str,
    pub goals: &'a [Position],
}

/// How much of a film was shown.
pub struct Watched {
    pub steps: usize,
    /// Whether the user stopped it.
    pub was_quit: bool,
}

/// Whether stdout can show an animation, and there is a keyboard to control it with.
pub fn is_possible() -> bool {
    let has_keys = || cfg!(not(unix)) || io::stdin().is_terminal() || std::fs::File::open("/dev/tty").is_ok();
    io::stdout().is_terminal() && has_keys() && std::env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

/// Refuses what cannot be done without a terminal.
pub fn require(what: &str) -> Result<(), Message> {
    is_possible()
        .then_some(())
        .ok_or_else(|| Message::error(format_args!("{what} needs a terminal, and the output is not one")))
}

/// Plays a film until it ends or the user quits, and leaves its last frame on the screen.
pub fn play(
    film: &dyn Film,
    Caption { name, step, goals }: &Caption,
    delay: Duration,
) -> io::Result<Watched> {
    let (mut playback, mut view, mut screen) = (Playback::new(film), View::new(goals), Screen::enter()?);
    let mut pace = Pace { delay: delay.max(FASTEST), last_move: Instant::now(), is_paused: false };
    let was_quit = loop {
        let place = match playback.board().cursor() {
            Some(Cursor { at, heading: Some(heading) }) => format!("at {at} facing {heading}   "),
            Some(Cursor { at, .. }) => format!("at {at}   "),
            None => String::new(),
        };
        let state = if pace.is_paused { "paused".to_owned() } else { format!("{:.0?} a {step}", pace.delay) };
        let status = format!("{name}   {step} {}   {place}{state}", playback.steps());
        screen.draw(view.lines(playback.board(), screen.size(), Some([&status, KEYS])))?;
        if !pace.is_paused && playback.is_at_end() {
            break false;
        }
        match screen.key_within(pace.wait())? {
            Some(key) if !obey(key, &mut pace, &mut playback) => break true,
            None if pace.wait().is_zero() => playback.go_to(playback.steps() + pace.moves_due()),
            _ => {}
        }
    };
    let last_frame = view.lines(playback.board(), screen.size(), None);
    screen.leave_showing(&last_frame)?;
    Ok(Watched { steps: playback.steps(), was_quit })
}

/// Acts on a key, and tells whether to go on.
fn obey(key: KeyCode, pace: &mut Pace, playback: &mut Playback) -> bool {
    let mut step = |steps: isize| {
        playback.go_to(playback.steps().saturating_add_signed(steps));
        true
    };
    pace.is_paused = match key {
        KeyCode::Char('q') | KeyCode::Esc => return false,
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
        (FRAME.div_duration_f32(self.delay).round() as usize).max(1)
    }
}
