//! Solves tile mazes, measures them, and checks other people's answers.
//!
//! ```
//! use maze_nav::{Grid, Maze};
//! use maze_solve::{Method, solve};
//!
//! let maze = Maze::new(Grid::from_rows(&["#####", "..#.#", "#.#.#", "#...#", "###.#"])?);
//! let solution = solve(&maze.grid, &maze.ends()?, Method::LeftHand);
//! assert_eq!(solution.route.map(|route| route.length()), Some(7));
//! assert_eq!(solution.steps, 10); // two moves into the dead end, and two back
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Large mazes use the current rayon pool. No result depends on the number of threads.

pub mod check;
mod dead_ends;
mod flood;
mod method;
mod queue_search;
mod regions;
mod shortest;
mod stats;
mod tremaux;
mod walk;
mod wall_follower;

pub use method::{Method, Solution, find_route, solve};
pub use shortest::{shortest, shortest_through};
pub use stats::{Stats, decisions};
pub use walk::Walk;

/// From this many tiles up, threads and a first pass over the dead ends repay what they cost.
const LARGE_MAZE: usize = 1 << 18;
