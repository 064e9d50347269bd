//! Measures that need only places and the steps between them, and so serve tiles and every shape alike.

mod difficulty;
mod distances;
mod farthest;

pub use difficulty::difficulty;
pub use distances::{UNREACHED, distances, shortest_path};
pub use farthest::{farthest_from, farthest_pair};
