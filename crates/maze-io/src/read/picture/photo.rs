use std::{cell::OnceCell, io::Read};

use image::RgbImage;
use maze_nav::{Position, Route, Size};

use super::{
    pixels::Pixels,
    tiles::{self, Placement},
};
use crate::read::{Found, Problem, ReadError, ReadOptions, freeform::Scene, kind::Kind};

/// The most pixels in a picture that is read without a lattice.
const MAX_FREEFORM_PIXELS: usize = 120_000_000;

/// A decoded picture, upright and laid on white, which can be read as tiles or as a maze of any shape.
pub struct Photo {
    pub(crate) pixels: Pixels,
    placement: OnceCell<Placement>,
}

impl Photo {
    /// Whether a file that begins so is a picture. It takes [`Self::HEAD`] bytes to tell.
    pub fn begins(head: &[u8]) -> bool {
        matches!(Kind::of(head), Ok(Kind::Picture))
    }

    /// Enough bytes to tell a picture by.
    pub const HEAD: u64 = crate::read::kind::SIGNATURE_BYTES;

    /// Decodes a PNG, JPEG, GIF, BMP or WebP.
    pub fn decode(input: impl Read) -> Result<Self, ReadError> {
        Ok(Self { pixels: Pixels::decode(input)?.without_ruling(), placement: OnceCell::new() })
    }

    /// Its pixels, down and across.
    pub fn size(&self) -> Size {
        self.pixels.size
    }

    /// The pixels to a tile, if this program drew it and nobody has changed it.
    pub fn own_tile_size(&self) -> Option<usize> {
        self.pixels.recorded_tiles.map(|tiles| self.size().cols() / tiles.cols())
    }

    /// Reads it exactly, if its walls lie on an upright lattice.
    pub fn tiles(&self, options: &ReadOptions) -> Result<Found, ReadError> {
        let (found, placement) = tiles::read(&self.pixels, options)?;
        _ = self.placement.set(placement);
        Ok(found)
    }

    /// The corners of a route through those tiles as `x` and `y`, and the width of a passage.
    pub fn corners(&self, route: &Route) -> (Vec<[f32; 2]>, f32) {
        let Some(Placement { corner, lattice }) = self.placement.get() else { return (Vec::new(), 0.0) };
        let point = |tile: Position| {
            let [down, across] = lattice.centre(tile);
            [(across + corner.col as f64 - 0.5) as f32, (down + corner.row as f64 - 0.5) as f32]
        };
        let is_corner = |at: usize| at == 0 || route.moves.get(at) != route.moves.get(at - 1);
        let corners = route.tiles().enumerate().filter(|&(at, _)| is_corner(at));
        (corners.map(|(_, tile)| point(tile)).collect(), lattice.passage() as f32)
    }

    /// Prepares it to be read as a maze of any shape.
    pub fn scene(&self) -> Result<Scene<'_>, ReadError> {
        if self.size().tiles() > MAX_FREEFORM_PIXELS {
            return Err(Problem::FreeformTooLarge(MAX_FREEFORM_PIXELS).into());
        }
        Ok(Scene::new(self.colours()))
    }

    pub(crate) fn colours(&self) -> &RgbImage {
        self.pixels.colours()
    }
}
