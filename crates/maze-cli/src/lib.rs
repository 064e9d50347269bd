//! The command line. It is a library only so that the manual pages can be made from [`Cli`].
//!
//! Imports point one way, down this list: `cli`, `commands`, `options`, then `files`, `terminal` and `children`,
//! then `system`, and last `report`.

mod children;
mod cli;
mod commands;
mod files;
mod options;
mod report;
mod system;
mod terminal;

pub use cli::{Cli, run};
pub use report::Status;
pub use system::memory::Allocator;
