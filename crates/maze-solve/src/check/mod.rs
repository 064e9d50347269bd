//! Judges someone's answers to some mazes, and finds the first thing wrong with each.
//!
//! ```
//! use maze_nav::{Direction::East, Printed, Spelled, Text};
//! use maze_solve::check::{Demand, Puzzle, RouteKind, check};
//!
//! let puzzles = [Puzzle::new("### ... ###".parse()?)?];
//! let answer = [Printed::Text(Text { route: Some(Spelled::Moves(vec![East])), ..Text::default() })];
//! let verdicts = check(&puzzles, &answer, Demand::Route(RouteKind::Shortest));
//! assert_eq!(verdicts[0].as_ref().unwrap_err().fault.to_string(), "the route stops at 1,1, which is not the end");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod demand;
mod fault;
mod inks;
mod marked_route;
mod puzzle;
mod sharing;
mod spelled_route;
mod trace;
mod verdict;

pub use demand::{Count, Demand, RouteKind};
pub use fault::{Fault, Rejection, Rule};
pub use puzzle::Puzzle;
pub use verdict::{Verdict, check};
