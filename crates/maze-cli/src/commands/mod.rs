//! One file per subcommand. Each only wires the libraries together.

mod answers;
pub mod book;
pub mod check;
pub mod completions;
pub mod convert;
pub mod generate;
pub mod interactive;
pub mod judge;
pub mod play;
pub mod solve;
mod solving;
pub mod stats;
pub mod trace;
