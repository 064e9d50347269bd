//! What makes the algorithms fast, behind methods that say what they do. Tests hold each equal to the plain way
//! of doing its job.

pub mod chamber_threads;
pub mod field;
pub mod growing_rooms;
pub mod hunter;
pub mod kruskal_blocks;
pub mod leaps;
pub mod lottery;
mod picks;
pub mod sketch;
pub mod tallied_field;
