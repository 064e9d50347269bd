//! Mazes in and results out: files, pipes, and the batches that flow between them.

pub mod batch;
pub mod destination;
pub mod encoding;
pub mod extension;
pub mod input;
pub mod mask;
pub mod output;
mod scribe;
pub mod stdin;
