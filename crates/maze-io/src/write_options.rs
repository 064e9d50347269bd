//! What the text formats and the drawings share: the options, and what cannot be written.

use std::{io, str::FromStr};

use maze_nav::{Point, Shape, Side, Size};

use crate::{Colours, MAX_PIXELS, Stationery, limits::picture_size};

/// The longer side of a picture, in pixels, when no tile size is given.
const USUAL_PIXELS: usize = 1000;
/// The fewest pixels to a tile at which curved walls are crisp.
const SMOOTH_TILE: usize = 6;

/// Choices that are not a sheet's own.
#[derive(Clone, Debug, Default)]
pub struct WriteOptions {
    /// Pixels per tile. By default a picture is about 1,000 pixels on its longer side, and a PDF page is A4.
    pub tile_size: Option<usize>,
    /// By default walls are thin for a maze of rooms in SVG and PDF, and otherwise solid.
    pub wall_width: Option<WallWidth>,
    /// Whether to colour text with a terminal's escape codes.
    pub colour: bool,
    /// The colours of a picture.
    pub colours: Option<Colours>,
    /// The paper and the text of a PDF.
    pub stationery: Stationery,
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

impl WriteOptions {
    pub(crate) fn tile_pixels(&self, size: Size) -> usize {
        self.tile_size.unwrap_or(USUAL_PIXELS / size.rows().max(size.cols())).max(1)
    }

    /// The pixels to a tile for a drawing with curves, of this width and height.
    pub(crate) fn smooth_tile_pixels(&self, [across, down]: Point) -> usize {
        let most = (MAX_PIXELS as f64 / 2.0 / (across * down)).sqrt() as usize;
        self.tile_size
            .unwrap_or(((USUAL_PIXELS as f64 / across.max(down)) as usize).max(SMOOTH_TILE).min(most))
            .max(1)
    }

    /// The size of the picture of such a drawing.
    pub(crate) fn smooth_pixels(&self, extent: Point) -> Result<Size, WriteError> {
        let [width, height] =
            extent.map(|tiles| (tiles * self.smooth_tile_pixels(extent) as f64).round() as usize);
        picture_size(height, width).ok_or(WriteError::TooManyPixels)
    }

    /// The width and height of the GIF of a maze.
    pub fn gif_pixels(&self, size: Size) -> Result<[u16; 2], WriteError> {
        let pixels = self.pixels(size)?;
        let [Ok(width), Ok(height)] = [pixels.cols(), pixels.rows()].map(u16::try_from) else {
            return Err(WriteError::TooLargeForFormat("65,535 pixels a side for a GIF"));
        };
        Ok([width, height])
    }

    /// The size of the picture of a maze.
    pub(crate) fn pixels(&self, size: Size) -> Result<Size, WriteError> {
        let [height, width] =
            [size.rows(), size.cols()].map(|side| side.saturating_mul(self.tile_pixels(size)));
        picture_size(height, width).ok_or(WriteError::TooManyPixels)
    }
}
