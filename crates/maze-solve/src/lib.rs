//! Solves mazes, measures them, and checks other people's answers.
//!
//! ```
//! let maze: maze_nav::Maze = "##### ..#.# #.#.# #...# ###.#".parse()?;
//! let route = maze_solve::shortest_through(&maze).ok_or("no route")?;
//! assert_eq!(route.to_string(), "ESSEES");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Large mazes use the current rayon pool. No result depends on the number of threads.

mod accelerators;
mod centre_line;
pub mod check;
mod filling;
mod graphs;
mod method;
mod queue_search;
mod regions;
pub mod search;
mod shape_stats;
mod shortest;
mod solve;
mod stats;
mod tracing;
mod tremaux;
mod walk;
mod wall_follower;

pub use centre_line::CentreLine;
pub use graphs::{UNREACHED, difficulty, distances, farthest_from, farthest_pair, shortest_path};
pub use method::Method;
pub use shortest::{shortest, shortest_through};
pub use solve::{explore, find_route, solve};
pub use stats::{Stats, decisions};
pub use tracing::Tracing;
pub use walk::Walk;
