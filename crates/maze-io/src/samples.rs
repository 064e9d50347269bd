//! The built-in mazes, as text for a [`Reader`](crate::Reader).

/// The 5x5 example of the team problem in Rowan University's 13th high school programming contest.
pub const ROWAN: &str = include_str!("../samples/rowan.txt");

/// The 12x12 maze of exercise 5.25 in Deitel and Deitel, *C++ How to Program*, spaced as it is printed there.
pub const DEITEL: &str = include_str!("../samples/deitel.txt");

/// A loop-free maze of our own, at the largest size of the Rowan contest.
pub const THIRTEEN: &str = include_str!("../samples/thirteen.txt");
