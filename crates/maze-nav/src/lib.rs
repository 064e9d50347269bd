//! The grid of a tile maze, moves on it, and the few types that every other crate shares.
//!
//! ```
//! use maze_nav::{Direction, Maze, Position};
//!
//! let maze: Maze = "##### ..#.# #.#.# #...# ###.#".parse()?;
//! let entrance = maze.ends()?.entrance();
//! assert_eq!(entrance, Position::new(1, 0));
//! assert!(maze.grid.can_move(entrance, Direction::East));
//! println!("{maze}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_maze;
pub mod bits;
mod direction;
mod disjoint_sets;
mod ends;
mod film;
mod graph;
mod grid;
mod lattice;
mod maze;
mod openings;
mod passages;
mod place;
mod plane;
mod position;
mod printed;
mod rooms;
mod route;
mod size;
mod slot_list;
mod strip;
mod tile_set;
mod trail;

pub use any_maze::AnyMaze;
pub use direction::Direction;
pub use disjoint_sets::DisjointSets;
pub use ends::{End, Ends, EndsError};
pub use film::{Board, Change, Cursor, Film, Footsteps, Look, Step};
pub use graph::Graph;
pub use grid::Grid;
pub use lattice::Lattice;
pub use maze::{Markers, Maze};
pub use openings::Opening;
pub use passages::Passages;
pub use place::{Corner, ParsePlaceError, Place, PlaceError, Side};
pub use plane::{FloorPlan, Plane, along, distance, points_along};
pub use position::{ParsePositionError, Position};
pub use printed::{Gist, Ink, Picture, Printed, Spelled, Text};
pub use rooms::{
    Carved, Doorway, Edge, MAX_ROOMS, Mesh, MeshError, MeshMaze, Point, Rectangle, Room, Shape, Topology,
    Way, Ways,
};
pub use route::{Route, Solution};
pub use size::{MAX_SIDE, MAX_TILES, Size, SizeError, Spot};
pub use slot_list::SlotList;
pub use strip::{Strip, Words};
pub use tile_set::{TileSet, TileShape};
pub use trail::Trail;
