//! Measures that need only places and the steps between them, and so serve tiles and every shape alike.

mod distances;
mod farthest;

pub use distances::{UNREACHED, distances, shortest_path};
pub use farthest::{farthest_from, farthest_pair};
