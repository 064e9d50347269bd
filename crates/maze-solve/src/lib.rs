//! Solves tile mazes, measures them, and checks other people's answers.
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
mod graphs;
mod method;
mod queue_search;
mod regions;
mod shape_stats;
mod shortest;
mod solve;
mod stats;
mod tremaux;
mod walk;
mod wall_follower;

pub use centre_line::CentreLine;
pub use graphs::{UNREACHED, difficulty, distances, farthest_from, farthest_pair, shortest_path};
pub use method::Method;
pub use shape_stats::ShapeStats;
pub use shortest::{shortest, shortest_through};
pub use solve::{find_route, solve};
pub use stats::{Stats, decisions};
pub use walk::Walk;
