use std::{io, process::ExitCode};

/// How a command ended. Of the first three, the greatest in a batch wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// All went well.
    Done = 0,
    /// A maze has no route, or an answer is wrong.
    No = 1,
    /// Bad input, bad usage or failed I/O.
    Failed = 2,
    /// An ICPC output validator accepts.
    Accepted = 42,
    /// An ICPC output validator rejects.
    Rejected = 43,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Whether the reader of a pipe has left, which is no failure.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let is_closed = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    error.chain().any(|cause| match cause.downcast_ref() {
        Some(maze_io::WriteError::Io(error)) => is_closed(error),
        _ => cause.downcast_ref().is_some_and(is_closed),
    })
}
