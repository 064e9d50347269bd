use crate::{Maze, MeshMaze};

/// A maze with tiles or without.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AnyMaze {
    /// A rectangle of tiles.
    Tiles(Maze),
    /// Square rooms inside an outline. The tiles outside it are wall, and both ends are marked.
    Masked(Maze),
    /// A circle, a hexagon or a triangle.
    Shape(MeshMaze),
}
