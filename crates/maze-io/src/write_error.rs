use std::io;

use maze_nav::{Shape, Side, Size};

/// Why a maze was not written.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    /// The destination failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A flat string says nothing of its width.
    #[error("the flat format holds only square mazes from 3x3 up, and this one is {0}")]
    NotSquare(Size),
    /// One digit or block to a line cannot be told from a count or a margin.
    #[error("this format would not read back a maze of one column")]
    OneColumn,
    /// Blocks of floor are spaces, which cannot be told from a margin.
    #[error("the {0} side of this maze is all floor, which the blocks format would lose")]
    BlankSide(Side),
    /// A format that spells tiles, for a maze that has none.
    #[error("a {0} has no tiles, so it is written as JSON or a picture")]
    NoTiles(Shape),
    /// A maze that is unlike the first of an array.
    #[error("an array holds mazes of one size, and this one is {1} where the first is {0}")]
    MixedSizes(Size, Size),
    /// An array whose header gives another number of mazes than it has.
    #[error("the array's header counts {0} mazes, and {1} were written")]
    Miscounted(u64, u64),
    /// A letter of the title or the words is not in the font.
    #[error("the font has no {0:?}")]
    NoLetter(char),
    /// A font that cannot be read or embedded.
    #[error("this is no TrueType or OpenType font with outlines that can be embedded")]
    BadFont,
    /// A gutter that leaves no room for a maze.
    #[error("the gutter leaves too little of the page")]
    GutterTooWide,
    /// The picture is past [`MAX_PIXELS`](crate::MAX_PIXELS).
    #[error("the picture would be past the limit of 1,000,000,000 pixels, or 1,000,000 a side")]
    TooManyPixels,
    /// The picture is past what the format can hold.
    #[error("the picture would be past the limit of {0}")]
    TooLargeForFormat(&'static str),
    /// The film is past [`MAX_FRAMES`](crate::MAX_FRAMES).
    #[error("the trace is past the limit of 100,000 frames for an animation")]
    TooManyFrames,
}
