use std::fmt;

use maze_nav::{End, Grid, Maze, Place, PlaceError, Position, TileSet};

use super::{Problem, ReadError, ReadOptions};
use crate::{Format, ShapeSheet, Sheet};

pub type Reading = Result<Found, ReadError>;

/// Whatever comes next in an input.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly every entry is the largest kind")]
pub enum Entry {
    /// A maze of tiles.
    Tiles(Found),
    /// A maze without tiles.
    Shape {
        /// The maze.
        sheet: ShapeSheet,
        /// The line that its record starts on, from 1.
        line: usize,
    },
    /// The file of a picture, for [`Photo::decode`](super::Photo::decode).
    Picture(Vec<u8>),
}

impl Entry {
    /// Moves the ends to the places that the options give.
    pub(super) fn with_places(self, options: &ReadOptions) -> Result<Self, ReadError> {
        match self {
            Self::Tiles(found) => found.with_places(options, Place::find).map(Self::Tiles),
            Self::Shape { mut sheet, line } => {
                for (end, place) in End::BOTH.into_iter().filter_map(|end| Some((end, options.place(end)?))) {
                    let room = sheet.maze.find(place).map_err(|error| Problem::from(error).on_line(line))?;
                    sheet.maze.ends[end as usize] = room;
                }
                Ok(Self::Shape { sheet, line })
            }
            Self::Picture(_) => Ok(self),
        }
    }
}

/// A maze that was read.
#[derive(Clone, Debug)]
pub struct Found {
    /// The maze, in the style in which to answer it.
    pub sheet: Sheet,
    /// The floor tiles that carried a route's or a walker's marks, if any did.
    pub marks: Option<TileSet>,
    /// The line that it starts on, from 1; `None` in a picture.
    pub line: Option<usize>,
    /// What the input did not say outright.
    pub inferences: Vec<Inference>,
}

/// Something that a reading took for something else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inference {
    /// A tile's text, for wall.
    Wall(String),
    /// A marker's letter, for floor.
    Floor(String),
    /// A tile's text, for an end.
    End(End, String),
    /// A tile's text, for an old route.
    Mark(String),
    /// Numbers, for the sides of rooms.
    WallCodes {
        /// The letter of each bit's side, from the lowest bit up.
        order: String,
        /// Whether a set bit is a wall, and not a passage.
        are_walls: bool,
    },
    /// The first column, for row numbers.
    RowNumbers,
    /// Numbers from this line on, for something other than the maze or its ends.
    OtherNumbers(usize),
}

impl fmt::Display for Inference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wall(text) => write!(f, "'{text}' for wall"),
            Self::Floor(text) => write!(f, "'{text}' for floor"),
            Self::End(end, text) => write!(f, "'{text}' for the {end}"),
            Self::Mark(text) => write!(f, "'{text}' for an old mark"),
            Self::WallCodes { order, are_walls } => {
                let meaning = if *are_walls { "walls" } else { "passages" };
                write!(f, "the bits 1, 2, 4 and 8 for each room's {order} {meaning}")
            }
            Self::RowNumbers => f.write_str("the first column for row numbers"),
            Self::OtherNumbers(line) => write!(f, "no end from the numbers on line {line}"),
        }
    }
}

impl Found {
    pub(super) fn plain(maze: Maze, line: Option<usize>) -> Self {
        Self { sheet: Sheet::new(maze, Format::Grid), marks: None, line, inferences: Vec::new() }
    }

    /// Moves the ends to the places that the options give, which `find` turns into tiles.
    pub(super) fn with_places(
        mut self,
        options: &ReadOptions,
        find: impl Fn(Place, &Grid) -> Result<Vec<Position>, PlaceError>,
    ) -> Result<Self, ReadError> {
        let (Sheet { maze, letters, .. }, line) = (&mut self.sheet, self.line);
        let refusal = |problem: Problem| match line {
            Some(line) => problem.on_line(line),
            None => problem.into(),
        };
        for (end, place) in End::BOTH.into_iter().filter_map(|end| Some((end, options.place(end)?))) {
            let given = find(place, &maze.grid).map_err(|error| refusal(error.into()))?;
            // A letter stays only where it goes on meaning what it did.
            let marked = maze.markers.of(end);
            letters.retain(|(at, _)| marked.binary_search(at).is_ok() == given.binary_search(at).is_ok());
            *maze.markers.of_mut(end) = given;
        }
        maze.check_markers().map_err(|error| refusal(error.into()))?;
        Ok(self)
    }
}
