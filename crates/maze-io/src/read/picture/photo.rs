use image::RgbImage;
use maze_nav::Size;

use super::{
    pixels::Pixels,
    tiles::{self, Placement},
};
use crate::read::{Found, Problem, ReadError, ReadOptions, freeform::Scene};

/// The most pixels in a picture that is read without a lattice.
const MAX_FREEFORM_PIXELS: usize = 120_000_000;

/// A decoded picture, upright and laid on white, which can be read as tiles or as a maze of any shape.
pub struct Photo {
    pub(crate) pixels: Pixels,
}

impl Photo {
    /// Decodes the file of a PNG, JPEG, GIF, BMP or WebP.
    pub fn decode(file: &[u8]) -> Result<Self, ReadError> {
        Ok(Self { pixels: Pixels::decode(file)?.without_ruling() })
    }

    /// Its pixels, down and across.
    pub fn size(&self) -> Size {
        self.pixels.size
    }

    /// The pixels to a tile, if this program drew it in its usual colours and nobody has changed it.
    pub fn own_tile_size(&self) -> Option<usize> {
        let own = self.pixels.own.filter(|own| own.has_usual_colours)?;
        Some(self.size().cols() / own.tiles.cols())
    }

    /// Reads it exactly, if its walls lie on an upright lattice, and tells where the tiles lie.
    pub fn tiles(&self, options: &ReadOptions) -> Result<(Found, Placement), ReadError> {
        tiles::read(&self.pixels, options)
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
