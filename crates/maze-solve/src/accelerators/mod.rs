//! What makes the searches fast. Tests hold each equal to the plain way of doing its job.

pub mod dead_ends;
pub mod flood;
pub mod ranking;
pub mod room_flood;
pub mod signposts;
pub mod tile_flood;
pub mod visits;

/// From this many tiles up, threads and a first pass over the dead ends repay what they cost.
pub const LARGE_MAZE: usize = 1 << 18;
