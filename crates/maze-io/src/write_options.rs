//! What the text formats and the drawings share: the options.

use std::str::FromStr;

use maze_nav::{Point, Size};

use crate::{Colours, MAX_PIXELS, Stationery, WriteError, limits::picture_size};

/// The longer side of a picture, in pixels, when no tile size is given.
const USUAL_PIXELS: usize = 1000;
/// The fewest pixels to a tile at which curved walls are crisp.
const SMOOTH_TILE: usize = 6;

/// Choices that are not a sheet's own.
#[derive(Clone, Debug, Default)]
pub struct WriteOptions {
    /// Pixels per tile. By default a picture is about 1,000 pixels on its longer side, and a PDF fills its paper.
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
