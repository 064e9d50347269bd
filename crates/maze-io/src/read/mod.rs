//! Turns bytes into mazes, through [`text`] or [`picture`], or into floor and ends through [`freeform`].
//! [`answer`] looks for mazes that are known already.

mod answer;
mod error;
mod found;
mod freeform;
mod kind;
mod options;
mod outline;
mod picture;
mod text;

use std::{
    io::{Chain, Cursor, Read},
    mem,
};

pub use answer::{Finder, Template};
pub use error::{Excerpt, Problem, ReadError, Remedy};
pub use found::{Entry, Found, Inference};
pub use freeform::{Doubt, Scene, Threshold};
pub use options::ReadOptions;
pub use outline::Outline;
pub use picture::{Photo, Placement};

use self::{found::Reading, kind::Opened, text::TextReader};
use crate::AnySheet;

/// The mazes of one text or picture, as they arrive. A bad one is an error in its turn, and the rest follow.
///
/// ```
/// use maze_io::{ReadOptions, Reader};
///
/// let file = "[[1, 0, 1], [1, 0, 1], [1, 0, 1]]\n\n+--+\n|   \n+  +\n";
/// for found in Reader::new(file.as_bytes(), ReadOptions::default()) {
///     assert_eq!(found?.sheet.maze.grid.openings().len(), 2);
/// }
/// # Ok::<(), maze_io::ReadError>(())
/// ```
pub struct Reader<R> {
    state: State<R>,
    options: ReadOptions,
}

enum State<R> {
    Unopened(R),
    Text(Box<TextReader<Chain<Cursor<Vec<u8>>, R>>>),
    Finished,
}

impl<R: Read> Reader<R> {
    /// A reader that has read nothing yet. It does its own buffering.
    pub fn new(input: R, options: ReadOptions) -> Self {
        Self { state: State::Unopened(input), options }
    }

    /// Whatever comes next, for those who can use a shape or a picture as it is.
    pub fn next_entry(&mut self) -> Option<Result<Entry, ReadError>> {
        if let State::Text(text) = &mut self.state {
            return text.next();
        }
        let State::Unopened(input) = mem::replace(&mut self.state, State::Finished) else { return None };
        match Opened::new(input) {
            Ok(Opened::Text(input)) => {
                self.state = State::Text(Box::new(TextReader::new(input, self.options.clone())));
                self.next_entry()
            }
            Ok(Opened::Picture(file)) => Some(Ok(Entry::Picture(file))),
            Err(problem) => Some(Err(problem.into())),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        Some(self.next_entry()?.and_then(|entry| entry.into_tiles(&self.options)))
    }
}

impl Entry {
    /// The maze, with tiles or without. A picture must have a lattice.
    pub fn into_sheet(self, options: &ReadOptions) -> Result<AnySheet, ReadError> {
        match self {
            Self::Shape { sheet, .. } => Ok(AnySheet::Shape(sheet)),
            _ => Ok(AnySheet::Tiles(self.into_tiles(options)?.sheet)),
        }
    }

    /// The maze as tiles, which a picture has if its walls lie on a lattice, and a shape has not.
    pub fn into_tiles(self, options: &ReadOptions) -> Reading {
        match self {
            Self::Tiles(found) => Ok(found),
            Self::Shape { sheet, line } => Err(Problem::NoTiles(sheet.maze.mesh.shape()).on_line(line)),
            Self::Picture(file) => Ok(Photo::decode(&file)?.tiles(options)?.0),
        }
    }
}
