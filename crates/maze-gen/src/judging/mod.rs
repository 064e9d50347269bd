//! Mazes for testing someone's program: a hidden set with the edge cases first, and shrinking a failure.

mod promises;
mod shrink;
mod test_set;

pub use promises::Promises;
pub use shrink::shrink;
pub use test_set::test_set;
