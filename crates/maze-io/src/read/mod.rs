//! Turns bytes into mazes, through [`text`] or [`picture`], or into floor and ends through [`freeform`].
//! [`answer`] looks for mazes that are known already.

mod answer;
mod error;
mod found;
mod freeform;
mod kind;
mod options;
mod picture;
mod text;

use std::{
    io::{Chain, Cursor, Read},
    mem,
};

pub use answer::{Finder, Template};
pub use error::{Excerpt, Problem, ReadError, Remedy};
pub use found::{Found, Inference};
pub use freeform::{Doubt, Scene, Threshold};
pub use options::ReadOptions;
pub use picture::Photo;

use self::{
    found::Reading,
    kind::{Kind, SIGNATURE_BYTES},
    text::TextReader,
};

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
pub struct Reader<R>(State<R>);

enum State<R> {
    Unopened(R, ReadOptions),
    Text(Box<TextReader<Chain<Cursor<Vec<u8>>, R>>>),
    Finished,
}

impl<R: Read> Reader<R> {
    /// A reader that has read nothing yet. It does its own buffering.
    pub fn new(input: R, options: ReadOptions) -> Self {
        Self(State::Unopened(input, options))
    }

    fn open(&mut self, mut input: R, options: ReadOptions) -> Option<Reading> {
        let mut head = Vec::new();
        if let Err(error) = input.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut head) {
            return Some(Err(error.into()));
        }
        let kind = match Kind::of(&head) {
            Ok(kind) => kind,
            Err(problem) => return Some(Err(problem.into())),
        };
        let input = Cursor::new(head).chain(input);
        if kind != Kind::Text {
            return Some(Photo::decode(input).and_then(|photo| photo.tiles(&options)));
        }
        self.0 = State::Text(Box::new(TextReader::new(input, options)));
        self.next()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        if let State::Text(text) = &mut self.0 {
            return text.next();
        }
        let State::Unopened(input, options) = mem::replace(&mut self.0, State::Finished) else { return None };
        self.open(input, options)
    }
}
