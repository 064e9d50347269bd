//! Mazes as rooms and the passages between them, whatever the shape of the rooms.

mod edge;
mod layouts;
mod mesh;
mod mesh_maze;
mod rectangle;
mod topology;

pub use edge::{Edge, Point};
pub use layouts::Shape;
pub use mesh::{MAX_ROOMS, Mesh, MeshError};
pub use mesh_maze::MeshMaze;
pub use rectangle::Rectangle;
pub use topology::{Carved, Doorway, Room, Topology, Way, Ways};
