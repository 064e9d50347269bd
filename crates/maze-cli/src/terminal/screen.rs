//! Takes the terminal over, and gives it back however the program ends.

use std::{
    io::{self, Write},
    panic,
    sync::Once,
    time::Duration,
};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    event::{self, Event, KeyCode, KeyModifiers},
    queue,
    style::{Print, ResetColor},
    terminal::{
        self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
    },
};

use crate::system::cleanup;

/// For a terminal that does not know its own size.
const USUAL_SIZE: (u16, u16) = (80, 24);

pub struct Screen {
    size: (u16, u16),
    shown: Vec<String>,
    _registered: cleanup::Guard,
}

impl Screen {
    pub fn enter() -> io::Result<Self> {
        // The hook runs before any destructor, and its message would vanish with the alternate screen.
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                restore_terminal();
                report(panic);
            }));
        });
        let ((), guard) = cleanup::guarded(terminal::enable_raw_mode, |()| restore_terminal)?;
        let mut screen = Self { size: USUAL_SIZE, shown: Vec::new(), _registered: guard };
        queue!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap)?;
        screen.resize()?;
        Ok(screen)
    }

    /// The width and height.
    pub fn size(&self) -> [usize; 2] {
        [self.size.0, self.size.1].map(usize::from)
    }

    /// Waits a while for a key, which comes in lower case. A resize ends the wait, and Ctrl-C the program.
    pub fn key_within(&mut self, wait: Duration) -> io::Result<Option<KeyCode>> {
        match event::poll(wait)?.then(event::read).transpose()? {
            Some(Event::Resize(..)) => self.resize().map(|()| None),
            Some(Event::Key(key)) if !key.is_release() => Ok(Some(match key.code {
                KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => cleanup::interrupt(),
                KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
                other => other,
            })),
            _ => Ok(None),
        }
    }

    fn resize(&mut self) -> io::Result<()> {
        self.size =
            terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0).unwrap_or(USUAL_SIZE);
        self.shown.clear();
        queue!(io::stdout(), Clear(ClearType::All))
    }

    /// Overwrites the lines that have changed, in one write, so that nothing flickers.
    pub fn draw(&mut self, lines: Vec<String>) -> io::Result<()> {
        let mut bytes = Vec::new();
        for (row, line) in lines.iter().enumerate().filter(|&(row, line)| self.shown.get(row) != Some(line)) {
            queue!(bytes, MoveTo(0, row as u16), Print(line))?;
            // The maze's lines keep their width, and clearing after a full one would take its last tile.
            if row + 2 >= lines.len() {
                queue!(bytes, Clear(ClearType::UntilNewLine))?;
            }
        }
        self.shown = lines;
        io::stdout().write_all(&bytes)?;
        io::stdout().flush()
    }

    /// Gives the terminal back, with these lines printed on its ordinary screen.
    pub fn leave_showing(self, lines: &[String]) -> io::Result<()> {
        drop(self);
        lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore_terminal();
    }
}

/// Puts the terminal back as it was, if it has been taken over.
fn restore_terminal() {
    if terminal::is_raw_mode_enabled().unwrap_or(false) {
        _ = crossterm::execute!(io::stdout(), ResetColor, EnableLineWrap, Show, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}
