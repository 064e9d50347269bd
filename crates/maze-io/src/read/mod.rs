//! Turns bytes into mazes. Text passes through these stages, each in a file of its own:
//!
//! 1. [`lines`] decodes it.
//! 2. [`blocks`] groups the lines, and leaves out the titles that [`titles`] recognises.
//! 3. [`code`], [`record`] and [`movingai`] take the blocks that announce what they are, and [`clean`] takes
//!    rows of plain `#` and `.` straight to bits. [`rows`] takes the rest.
//! 4. [`layout`] and [`line_drawing`] split rows into [`tiles`].
//! 5. [`meaning`] decides which character is wall, which is floor, and which mark the ends, and refuses
//!    the reading if there are [`doubts`].

mod blocks;
mod clean;
mod code;
mod doubts;
mod error;
mod header;
mod layout;
mod line_drawing;
mod lines;
mod meaning;
mod movingai;
mod paragraph;
mod picture;
mod record;
mod rows;
mod tiles;
mod titles;

use std::{
    collections::VecDeque,
    io::{Chain, Cursor, Read},
    mem,
};

use maze_nav::{Maze, TileSet};

pub use error::{Place, Problem, ReadError};

use self::blocks::{Block, Blocks};
use crate::{Format, InputFormat, Sheet};

/// What to tell the reader about input that cannot speak for itself.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The characters that are wall. All others are then floor, marks or markers.
    pub wall: Option<String>,
    /// The layout of the text.
    pub format: Option<InputFormat>,
    /// Whether the end is known from elsewhere, so that a lone `X` need not be suspected of marking it.
    pub knows_end: bool,
    /// If the input is what a program printed about some maze, the character of that maze's walls. Mazes are
    /// then picked out from among whatever else there is.
    pub answers_wall: Option<char>,
}

impl ReadOptions {
    /// Whether the named layout makes every space a tile, even in an indent or a blank line.
    fn keeps_spaces(&self) -> bool {
        matches!(self.format, Some(InputFormat::Grid | InputFormat::Blocks))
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
    /// The wall character, if it had to be inferred.
    pub inferred_wall: Option<char>,
}

impl Found {
    fn plain(maze: Maze, line: Option<usize>) -> Self {
        Self { sheet: Sheet::new(maze, Format::Grid), marks: None, line, inferred_wall: None }
    }
}

type Reading = Result<Found, ReadError>;

/// The mazes of one text or picture, as they arrive. A bad one is an error in its turn, and the rest follow.
pub struct Reader<R> {
    state: State<R>,
    options: ReadOptions,
    ready: VecDeque<Reading>,
    has_read_any: bool,
    has_skipped_text: bool,
}

enum State<R> {
    Unopened(R),
    Text(Box<Blocks<Chain<Cursor<Vec<u8>>, R>>>),
    Finished,
}

impl<R: Read> Reader<R> {
    /// A reader that has read nothing yet. It does its own buffering.
    pub fn new(input: R, options: ReadOptions) -> Self {
        Self {
            state: State::Unopened(input),
            options,
            ready: VecDeque::new(),
            has_read_any: false,
            has_skipped_text: false,
        }
    }

    /// Whether a title, or other text that is no maze, has been passed over so far.
    pub fn has_skipped_text(&self) -> bool {
        self.has_skipped_text
    }

    /// Reads a little further. An error here is one that the input cannot be read past.
    fn advance(&mut self) -> Result<(), ReadError> {
        match mem::replace(&mut self.state, State::Finished) {
            State::Unopened(mut input) => {
                let mut head = Vec::new();
                input.by_ref().take(picture::SIGNATURE_BYTES).read_to_end(&mut head)?;
                let kind = picture::Kind::of(&head);
                let input = Cursor::new(head).chain(input);
                match kind {
                    Some(kind) => self.ready.push_back(picture::read(kind, input)),
                    None => self.state = State::Text(Box::new(Blocks::new(input, &self.options))),
                }
            }
            State::Text(mut blocks) => {
                let block = blocks.next_block(&self.options)?;
                self.has_skipped_text |= blocks.has_seen_title;
                match block {
                    Some(block) => {
                        self.read_block(block);
                        self.has_skipped_text |= self.ready.is_empty();
                        self.state = State::Text(blocks);
                    }
                    None if self.has_read_any => {}
                    None if blocks.has_seen_text => return Err(Problem::NoMaze.into()),
                    None => return Err(Problem::Empty.into()),
                }
            }
            State::Finished => {}
        }
        Ok(())
    }

    fn read_block(&mut self, block: Block) {
        let options = &self.options;
        match block {
            // A number above an answer is more often its length than its size.
            Block::Clean { rows, .. } if options.answers_wall.is_some() => {
                self.ready.push_back(rows.finish(&[]));
            }
            Block::Clean { header, rows } => self.ready.push_back(rows.finish(&header)),
            Block::Code(code) => self.ready.extend(code.read(options)),
            Block::MovingAi(lines) => self.ready.push_back(movingai::read(&lines, options)),
            Block::Rows(lines) => self.ready.extend(rows::read(&lines, options)),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        while self.ready.is_empty() && !matches!(self.state, State::Finished) {
            if let Err(error) = self.advance() {
                return Some(Err(error));
            }
        }
        self.has_read_any = true;
        self.ready.pop_front()
    }
}
