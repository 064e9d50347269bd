//! Whether stdin holds anything, and telling the user when the program is waiting for it.

use std::{
    fs::FileType,
    io::{self, Read},
    sync::mpsc,
    thread,
    time::Duration,
};

use crate::report::{self, Message};

/// How long stdin may be silent before the user is told what the program is waiting for.
const PATIENCE: Duration = Duration::from_secs(2);

/// Whether stdin is a pipe, a socket or a file, and not a terminal or the null device.
pub fn has_data() -> bool {
    #[cfg(unix)]
    return file_type().is_some_and(|kind| !std::os::unix::fs::FileTypeExt::is_char_device(&kind));
    #[cfg(not(unix))]
    return !io::IsTerminal::is_terminal(&io::stdin());
}

/// Whether stdin is a regular file.
pub fn is_file() -> bool {
    file_type().is_some_and(|kind| kind.is_file())
}

fn file_type() -> Option<FileType> {
    Some(same_file::Handle::stdin().ok()?.as_file().metadata().ok()?.file_type())
}

/// Input that says what it is waiting for, if its first bytes are slow to come.
pub struct Patient<R> {
    input: R,
    /// Dropping this calls off the reminder.
    waiting: Option<mpsc::Sender<()>>,
}

impl<R> Patient<R> {
    pub fn new(input: R) -> Self {
        let (waiting, called_off) = mpsc::channel();
        // The reminder is a courtesy, so it is no error if its thread cannot start.
        _ = thread::Builder::new().spawn(move || {
            if called_off.recv_timeout(PATIENCE) == Err(mpsc::RecvTimeoutError::Timeout) {
                report::say(Message::note(
                    "waiting for a maze on stdin; name a file instead, or use `solve --samples`",
                ));
            }
        });
        Self { input, waiting: Some(waiting) }
    }
}

impl<R: Read> Read for Patient<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.input.read(buffer);
        self.waiting = None;
        read
    }
}
