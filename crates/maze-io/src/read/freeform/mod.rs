//! Reads a maze of any shape as floor and two ends: [`scene`] tells ink from paper, [`blobs`] finds the spots,
//! [`walls`] measures the passages and drops any frame, [`inside`] finds the doors, and [`ends`] chooses.

mod blobs;
mod doubt;
mod ends;
mod inside;
mod scene;
mod shape;
mod walls;

pub use doubt::Doubt;
pub use scene::{Scene, Threshold};
