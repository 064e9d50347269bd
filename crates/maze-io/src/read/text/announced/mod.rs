//! Forms that say what they are, and so need no weighing.

pub mod movingai;
pub mod pyamaze;
pub mod record;
mod shape_record;
