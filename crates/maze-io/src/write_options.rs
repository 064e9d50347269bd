//! What the text formats and the drawings share: the options, and what cannot be written.

use std::{io, str::FromStr};

use maze_nav::{Side, Size};

use crate::limits::picture_size;

/// The longer side of a picture, in pixels, when no tile size is given.
const USUAL_PIXELS: usize = 1000;

/// Choices that are not a sheet's own.
#[derive(Clone, Copy, Debug, Default)]
pub struct WriteOptions {
    /// Pixels per tile. By default a picture is about 1,000 pixels on its longer side, and a PDF page is A4.
    pub tile_size: Option<usize>,
    /// By default walls are thin for a maze of rooms in SVG and PDF, and otherwise solid.
    pub wall_width: Option<WallWidth>,
    /// Whether to colour text with a terminal's escape codes.
    pub colour: bool,
}

/// A wall's thickness as a share of a tile, from 0.1 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WallWidth(pub(crate) f32);

impl FromStr for WallWidth {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let width = text.parse().ok().filter(|width| (0.1..=1.0).contains(width));
        width.map(Self).ok_or("expected a number from 0.1 (thin lines) to 1 (solid tiles)")
    }
}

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
    /// The picture is past [`MAX_PIXELS`](crate::MAX_PIXELS).
    #[error("the picture would be past the limit of 1,000,000,000 pixels, or 1,000,000 a side")]
    TooManyPixels,
    /// The picture is past what the format can hold.
    #[error("the picture would be past the limit of {0}")]
    TooLargeForFormat(&'static str),
    /// The walk is past [`MAX_FRAMES`](crate::MAX_FRAMES).
    #[error("the walk is past the limit of 100,000 frames for an animation")]
    TooManyFrames,
}

impl WriteOptions {
    pub(crate) fn tile_pixels(&self, size: Size) -> usize {
        self.tile_size.unwrap_or(USUAL_PIXELS / size.rows().max(size.cols())).max(1)
    }

    /// The size of the picture of a maze.
    pub(crate) fn pixels(&self, size: Size) -> Result<Size, WriteError> {
        let [height, width] =
            [size.rows(), size.cols()].map(|side| side.saturating_mul(self.tile_pixels(size)));
        picture_size(height, width).ok_or(WriteError::TooManyPixels)
    }
}
