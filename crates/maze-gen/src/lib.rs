//! Makes mazes. The same recipe and seed give the same maze on every platform and at any thread count.
//!
//! ```
//! use maze_gen::{Algorithm, Recipe};
//!
//! let maze = Recipe::new("10x14".parse()?, Algorithm::Wilson)?.generate(7);
//! assert_eq!(maze.grid.openings().len(), 2);
//! println!("{maze}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accelerators;
mod algorithm;
mod algorithms;
mod any_recipe;
mod braid;
mod carving;
mod chamber;
mod dice;
mod doors;
mod end_rule;
mod error;
mod filter;
mod generate;
mod graded;
mod ground;
pub mod judging;
mod making;
mod mask;
mod observer;
mod part;
mod placing;
mod recipe;
mod seeds;
mod shape_recipe;
mod share;
mod walls;

pub use algorithm::Algorithm;
pub use any_recipe::AnyRecipe;
pub use end_rule::EndRule;
pub use error::RecipeError;
pub use filter::{Filter, FilterError, Grade, Sieve};
pub use graded::{Age, Course, Family, GradedError, GradedMaze};
pub use making::{FilmError, Making};
pub use mask::{Mask, MaskError, Stencil};
pub use part::{EmptyPart, Part};
pub use recipe::Recipe;
pub use seeds::{SEED_LIMIT, batch_seed};
pub use shape_recipe::ShapeRecipe;
pub use share::Share;
