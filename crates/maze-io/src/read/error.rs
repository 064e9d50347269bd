use std::{fmt, io, ops::Range};

use maze_nav::{End, EndsError, PlaceError, Size, SizeError};

use super::ReadOptions;

/// Characters of a line shown on each side of a fault.
const EXCERPT_REACH: usize = 80;
/// Past this many bytes into a line, a column is counted in bytes, which costs nothing.
const COUNTED_BYTES: usize = 1 << 12;

/// Why something could not be read as a maze, where, and what would let it be.
#[derive(Debug)]
pub struct ReadError {
    /// The cause.
    pub problem: Problem,
    /// The place in a text, if the cause has one.
    pub excerpt: Option<Box<Excerpt>>,
    /// The readings that the input could have.
    pub remedies: Vec<Remedy>,
}

/// One way to read a refused input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    /// What to add to the options that it was refused under.
    pub options: ReadOptions,
    /// What the reading takes for what.
    pub meaning: String,
}

/// A place in a text, with enough of its line to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The part of the line around the column. It may be empty.
    pub text: String,
    /// The bytes of that part which are at fault.
    pub span: Range<usize>,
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
    /// An end is on a wall, or off the grid.
    #[error(transparent)]
    Ends(#[from] EndsError),
    /// A place that was given means no tile.
    #[error(transparent)]
    Place(#[from] PlaceError),
    /// There is nothing but white space.
    #[error("the input is empty")]
    Empty,
    /// There is text, and none of it is a maze.
    #[error("no maze was found among this text")]
    NoMaze,
    /// There are bytes that text does not have.
    #[error("this is not a maze in text, PNG, JPEG, GIF, BMP or WebP")]
    NotText,
    /// An answer is past the limit.
    #[error("an answer may have at most {bytes} bytes and {lines} lines")]
    AnswerTooLong {
        /// The most bytes.
        bytes: usize,
        /// The most lines.
        lines: usize,
    },
    /// The input is a PDF or an SVG.
    #[error("this is a drawing in {0}, which is written but not read")]
    Drawing(&'static str),
    /// The input is compressed, or an office document; with its usual extension.
    #[error("this is a .{0} file, which holds other files and not the maze itself")]
    Archive(&'static str),
    /// Tiles are in an encoding that cannot be told.
    #[error("these tiles are not in UTF-8, nor in UTF-16 with a byte order mark")]
    BadEncoding,
    /// A line of input that may never end is too much to hold.
    #[error("this line is past the limit of 400,000,000 bytes for piped input")]
    LineTooLong,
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
    /// A row of a long maze is not spaced or indented as the first rows are.
    #[error("this row is not laid out as the rows above it are")]
    OutOfStep,
    /// A lone line cannot be folded into a square.
    #[error("a maze on one line must fill a square, 3x3 or more, and {0} is no such square")]
    NotSquare(usize),
    /// Lines fold into squares, and are also equally long.
    #[error("cannot tell whether these lines are the rows of one maze, or a maze each")]
    RowsOrFlat,
    /// A tile is neither wall, floor, mark nor marker.
    #[error("'{found}' is not a tile of this maze, whose wall is '{wall}' and floor '{floor}'")]
    StrayTile {
        /// Its text.
        found: String,
        /// The maze's wall.
        wall: String,
        /// The maze's floor.
        floor: String,
    },
    /// There are more kinds of tile than a maze could use.
    #[error("this has too many different characters to be a maze")]
    TooManySymbols,
    /// Either of two kinds of tile could be the wall.
    #[error("cannot tell whether '{0}' or '{1}' is the wall")]
    UnclearWall(String, String),
    /// None of the characters named as wall is there.
    #[error("no tile is any of the wall characters {0:?}")]
    WallAbsent(String),
    /// Two different letters could mark one end.
    #[error("cannot tell whether '{1}' or '{2}' marks the {0}")]
    MixedLetters(End, String, String),
    /// Numbers beside the maze may be its ends, and nothing else names one.
    #[error("these numbers may be the ends, but do not say how they count")]
    MayBeEnds,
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
    /// The codes of two rooms say different things of the wall between them.
    #[error("these look like wall codes, but in no order of their bits do all neighbours agree")]
    CodesDisagree,
    /// A JSON record, a map's header or a list of rooms is malformed.
    #[error("{0}")]
    BadRecord(String),
    /// A maze of another shape, where tiles are needed.
    #[error("this needs tiles, and a {0} has none")]
    NoTiles(maze_nav::Shape),
    /// A picture is past [`MAX_PIXELS`](crate::MAX_PIXELS).
    #[error("the picture is past the limit of 1,000,000,000 pixels, or 1,000,000 a side")]
    PictureTooLarge,
    /// A picture cannot be decoded.
    #[error("the picture is damaged, so no maze can be read from it: {0}")]
    DamagedPicture(String),
    /// A picture shows something else.
    #[error("the picture is not an upright square-grid maze: {0}")]
    NotSquareGrid(&'static str),
    /// A picture without a lattice has more than so many pixels.
    #[error("a picture without a square lattice may have at most {0} pixels")]
    FreeformTooLarge(usize),
}

impl Excerpt {
    /// Some bytes of a line.
    pub(super) fn new(line: usize, text: &str, bytes: Range<usize>) -> Self {
        let (before, rest) = text.split_at(text.floor_char_boundary(bytes.start));
        let from = before.char_indices().rev().take(EXCERPT_REACH).last().map_or(0, |(at, _)| at);
        let len = rest.char_indices().nth(EXCERPT_REACH).map_or(rest.len(), |(at, _)| at);
        let column = 1 + if before.len() < COUNTED_BYTES { before.chars().count() } else { before.len() };
        let start = before.len() - from;
        let span = start..start + rest.ceil_char_boundary(bytes.len()).min(len);
        Self { line, column, text: text[from..before.len() + len].to_owned(), span }
    }
}

impl Problem {
    pub(super) fn at(self, excerpt: Excerpt) -> ReadError {
        ReadError { excerpt: Some(Box::new(excerpt)), ..self.into() }
    }

    /// This problem, on a line whose text is not at hand.
    pub(super) fn on_line(self, number: usize) -> ReadError {
        self.at(Excerpt::new(number, "", 0..0))
    }
}

impl ReadError {
    pub(super) fn with_remedies(mut self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        self.remedies.extend(remedies);
        self
    }
}

impl<T: Into<Problem>> From<T> for ReadError {
    fn from(problem: T) -> Self {
        Self { problem: problem.into(), excerpt: None, remedies: Vec::new() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.excerpt {
            Some(excerpt) => write!(f, "{}:{}: {}", excerpt.line, excerpt.column, self.problem),
            None => self.problem.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}
