use std::{fmt, io};

use maze_nav::{Size, SizeError};

use super::lines::Line;

/// Characters of a line shown on each side of a fault.
const EXCERPT_REACH: usize = 36;

/// Why something could not be read as a maze, and where.
#[derive(Debug)]
pub struct ReadError {
    /// The cause.
    pub problem: Problem,
    /// The place in a text, if the cause has one.
    pub place: Option<Place>,
}

/// A place in a text, with enough of its line to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The part of the line around the column, free of control characters. It may be empty.
    pub excerpt: String,
    /// The characters of the excerpt that come before the column.
    pub offset: usize,
}

/// What stands in the way of reading a maze.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The maze is past a limit.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// There is nothing but white space.
    #[error("the input is empty")]
    Empty,
    /// There is text, and none of it is a maze.
    #[error("no maze was found among this text")]
    NoMaze,
    /// There are bytes that text does not have.
    #[error("this is not a maze in text, PNG or JPEG")]
    NotText,
    /// Tiles are in an encoding that cannot be told.
    #[error("these tiles are not in UTF-8, nor in UTF-16 with a byte order mark")]
    BadEncoding,
    /// One maze's text is too much to hold.
    #[error("the text of one maze is past the limit of 8,000,000,000 bytes")]
    TextTooLong,
    /// A row is not as long as the others.
    #[error("this row has {found} tiles, but the maze is {expected} wide")]
    RaggedRow {
        /// Its tiles.
        found: usize,
        /// The usual number.
        expected: usize,
    },
    /// A lone line cannot be folded into a square.
    #[error("a maze on one line must fill a square, 3x3 or more, and {0} is no such square")]
    NotSquare(usize),
    /// A character is neither wall, floor, mark nor marker.
    #[error("{found:?} is not a tile of this maze, whose wall is {wall:?} and floor {floor:?}")]
    StrayCharacter {
        /// The character.
        found: char,
        /// The maze's wall.
        wall: char,
        /// The maze's floor.
        floor: char,
    },
    /// There are more kinds of character than a maze could use.
    #[error("this has too many different characters to be a maze")]
    TooManyCharacters,
    /// Either of two characters could be the wall.
    #[error("cannot tell whether {0:?} or {1:?} is the wall")]
    UnclearWall(char, char),
    /// None of the characters named as wall is there.
    #[error("no tile is any of the wall characters {0:?}")]
    WallAbsent(String),
    /// One `X` inside the maze could be a goal or a mark.
    #[error("this lone X could be the goal, or an old mark on the floor")]
    LoneCross,
    /// A cell of a table or array is not one tile.
    #[error("this cell is not a single tile")]
    BadCell,
    /// A size header disagrees with the rows, so some may be missing.
    #[error("the size given here does not match the maze, which is {0}")]
    WrongSize(Size),
    /// A size header has nothing under it.
    #[error("this looks like the size of a maze, but no rows follow it")]
    LoneHeader,
    /// A literal is cut off, and may have lost rows.
    #[error("this bracket or string is never closed, so the maze may be cut short")]
    Unclosed,
    /// Both ends stand outside the outer wall, on floor that leads from one to the other.
    #[error("the start and the end are outside the outer wall, where a route could go round the maze")]
    EndsOutside,
    /// A line drawing does not keep to its own lattice.
    #[error("the line drawing is broken here")]
    BrokenDrawing,
    /// A JSON record or a map's header is malformed.
    #[error("{0}")]
    BadRecord(String),
    /// A picture is past [`MAX_PIXELS`](crate::MAX_PIXELS).
    #[error("the picture is past the limit of 1,000,000,000 pixels, or 1,000,000 a side")]
    PictureTooLarge,
    /// A picture cannot be decoded.
    #[error("the picture is damaged, so no maze can be read from it: {0}")]
    DamagedPicture(String),
    /// A picture shows something else.
    #[error("the picture is not an upright square-grid maze: {0}")]
    NotSquareGrid(&'static str),
}

impl Problem {
    /// This problem, at the character of a line that has `before` others before it.
    pub(super) fn at(self, line: &Line, before: usize) -> ReadError {
        let skipped = before.saturating_sub(EXCERPT_REACH);
        let shown = line.text.chars().skip(skipped).take(2 * EXCERPT_REACH);
        let excerpt = shown.map(|character| if character.is_control() { ' ' } else { character }).collect();
        let place = Place { line: line.number, column: before + 1, excerpt, offset: before - skipped };
        ReadError { problem: self, place: Some(place) }
    }

    /// This problem, on a line whose text is not at hand.
    pub(super) fn on_line(self, number: usize) -> ReadError {
        self.at(&Line { number, text: String::new() }, 0)
    }
}

impl<T: Into<Problem>> From<T> for ReadError {
    fn from(problem: T) -> Self {
        Self { problem: problem.into(), place: None }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) => write!(f, "{}:{}: {}", place.line, place.column, self.problem),
            None => self.problem.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}
