//! The command line: arguments, files, the terminal, threads for batches, and child processes.
//!
//! It is a library only so that the manual pages can be made from [`Cli`].

mod advice;
mod answers;
mod args;
mod batch;
mod cleanup;
mod commands;
mod destination;
mod encoding;
mod input;
mod live;
mod memory;
mod output;
mod process;
mod progress;
mod report;
mod status;
mod stdin;

use std::io::{self, ErrorKind};

use clap::Parser;

pub use args::Cli;
pub use memory::Allocator;
pub use status::Status;

/// Runs the program with the process's arguments.
pub fn run() -> Status {
    match Cli::parse().run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => Status::Done,
        Err(error) => {
            report::Message::from(error).print();
            Status::Failed
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let is_closed = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    error.chain().any(|cause| match cause.downcast_ref() {
        Some(maze_io::WriteError::Io(error)) => is_closed(error),
        _ => cause.downcast_ref().is_some_and(is_closed),
    })
}
