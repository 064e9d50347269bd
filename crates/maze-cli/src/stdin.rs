//! Whether stdin holds anything, and telling the user when the program is waiting for it.

use std::{
    io::{self, Read},
    sync::mpsc,
    thread,
    time::Duration,
};

use crate::report::{self, Message};

/// How long stdin may be silent before the user is told what the program is waiting for.
const PATIENCE: Duration = Duration::from_secs(2);

/// Whether stdin is a pipe, a socket or a file, and not a terminal or the null device.
#[cfg(unix)]
pub fn has_data() -> bool {
    use std::os::{fd::AsFd, unix::fs::FileTypeExt};
    let metadata =
        io::stdin().as_fd().try_clone_to_owned().and_then(|stdin| std::fs::File::from(stdin).metadata());
    metadata.is_ok_and(|metadata| !metadata.file_type().is_char_device())
}

#[cfg(not(unix))]
pub fn has_data() -> bool {
    !io::IsTerminal::is_terminal(&io::stdin())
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
