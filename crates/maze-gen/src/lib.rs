//! Makes tile mazes. The same recipe and seed give the same maze on every platform and at any thread count.
//!
//! ```
//! use maze_gen::{Algorithm, Generator, Recipe};
//! use maze_nav::Size;
//!
//! let generator = Generator::new(Recipe::new(Size::new(10, 14)?, Algorithm::Wilson))?;
//! let maze = generator.generate(7);
//! assert_eq!(maze.grid.openings().len(), 2);
//! assert_eq!(maze, generator.generate(7));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod algorithms;
mod braid;
mod dice;
mod doors;
mod field;
mod filter;
mod generator;
mod graded;
pub mod judging;
mod lattice;
mod passages;
mod seeds;

pub use algorithms::Algorithm;
pub use filter::{Filter, FilterError, Grade, Sieve};
pub use generator::{Generator, Recipe, RecipeError, Share};
pub use graded::{GradedError, GradedMaze, graded_set};
pub use seeds::{SEED_LIMIT, batch_seed};
