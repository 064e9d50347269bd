//! A set of puzzles that gets harder. [`family`] makes a maze of any kind at a size, and [`course`] chooses among
//! many such.

mod age;
mod course;
mod error;
mod family;

pub use age::Age;
pub use course::{Course, GradedMaze};
pub use error::GradedError;
pub use family::Family;
