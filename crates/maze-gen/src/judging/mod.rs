//! Mazes for testing someone's program: a hidden set with the edge cases first, one like a given maze, and shrinking a failure.

mod lookalikes;
mod promises;
mod shrink;
mod test_set;

pub use lookalikes::Lookalikes;
pub use promises::Promises;
pub use shrink::shrink;
pub use test_set::test_set;
