use maze_nav::{AnyMaze, MeshMaze, Room};

use crate::{Format, Keys, Origin, Sheet};

/// A maze without tiles, with all that is to be shown of it.
#[derive(Clone, Debug)]
pub struct ShapeSheet {
    /// The maze.
    pub maze: MeshMaze,
    /// JSON or a picture.
    pub format: Format,
    /// If it was solved for, the rooms of its route, or that there is none.
    pub path: Option<Option<Vec<Room>>>,
    /// For each room, the steps to it from the start or else -1, to show.
    pub distances: Option<Vec<i32>>,
    /// How it was made, if we made it.
    pub origin: Option<Origin>,
    /// Other keys for its JSON record.
    pub keys: Keys,
}

impl ShapeSheet {
    /// A bare maze.
    pub fn new(maze: MeshMaze, format: Format) -> Self {
        Self { maze, format, path: None, distances: None, origin: None, keys: Keys::default() }
    }
}

/// A sheet with tiles or without.
#[derive(Clone, Debug)]
pub enum AnySheet {
    /// A rectangle or a mask.
    Tiles(Sheet),
    /// A circle, a hexagon or a triangle.
    Shape(ShapeSheet),
}

impl AnySheet {
    /// A bare maze.
    pub fn new(maze: AnyMaze, format: Format) -> Self {
        match maze {
            AnyMaze::Tiles(maze) => Self::Tiles(Sheet::new(maze, format)),
            AnyMaze::Masked(maze) => Self::Tiles(Sheet { is_masked: true, ..Sheet::new(maze, format) }),
            AnyMaze::Shape(maze) => Self::Shape(ShapeSheet::new(maze, format)),
        }
    }

    /// The format that it will be written in.
    pub fn format(&self) -> Format {
        match self {
            Self::Tiles(sheet) => sheet.style.format(),
            Self::Shape(sheet) => sheet.format,
        }
    }

    /// Changes to a format, and to its own characters.
    pub fn set_format(&mut self, format: Format) {
        match self {
            Self::Tiles(sheet) => sheet.set_format(format),
            Self::Shape(sheet) => sheet.format = format,
        }
    }

    /// Records how the maze was made.
    pub fn set_origin(&mut self, origin: Origin) {
        let (Self::Tiles(Sheet { origin: own, .. }) | Self::Shape(ShapeSheet { origin: own, .. })) = self;
        *own = Some(origin);
    }

    /// The work in writing it, as a number of tiles.
    pub fn weight(&self) -> usize {
        match self {
            Self::Tiles(sheet) => sheet.maze.grid.size().tiles(),
            Self::Shape(sheet) => sheet.maze.mesh.weight(),
        }
    }
}
