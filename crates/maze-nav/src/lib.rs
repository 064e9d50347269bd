//! The grid of a tile maze, moves on it, and the few types that every other crate shares.
//!
//! ```
//! use maze_nav::{Direction, Grid, Maze, Position};
//!
//! let grid = Grid::from_rows(&["#####", "..#.#", "#.#.#", "#...#", "###.#"])?;
//! let maze = Maze::new(grid);
//! let entrance = maze.ends()?.starts[0];
//! assert_eq!(entrance, Position::new(1, 0));
//! assert!(maze.grid.can_move(entrance, Direction::East));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod bits;
mod direction;
mod disjoint_sets;
mod grid;
mod maze;
mod named;
mod openings;
mod place;
mod position;
mod route;
mod size;
mod tile_set;
mod trail;

pub use direction::Direction;
pub use disjoint_sets::DisjointSets;
pub use grid::Grid;
pub use maze::{End, Ends, EndsError, Markers, Maze};
pub use named::Named;
pub use openings::Opening;
pub use place::{Corner, ParsePlaceError, Place, PlaceError, Side};
pub use position::{ParsePositionError, Position};
pub use route::Route;
pub use size::{MAX_SIDE, MAX_TILES, Size, SizeError, Spot};
pub use tile_set::TileSet;
pub use trail::Trail;
