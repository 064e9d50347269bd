//! Other people's programs, run under limits.

pub mod process;
