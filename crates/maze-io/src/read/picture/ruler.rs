//! Where the tiles lie along one side of a picture.

use std::ops::RangeInclusive;

/// So many pitches, in pixels, and then a last wall.
#[derive(Clone, Copy)]
pub struct Ruler {
    pub pitch: f64,
    pub thickness: f64,
    pub pitches: usize,
}

impl Ruler {
    pub fn is_solid(self) -> bool {
        self.pitch - self.thickness < 0.9
    }

    /// How many solid tiles thick the outer wall is.
    fn outer_tiles(self) -> usize {
        ((self.thickness / self.pitch).round() as usize).max(1)
    }

    pub fn tiles(self) -> usize {
        if self.is_solid() { self.pitches + self.outer_tiles() } else { 2 * self.pitches + 1 }
    }

    /// How far off the lattice an edge may be: a wall's end may be round or lack its cap, but the allowance
    /// must stay too small for a wrong lattice to pass.
    pub fn tolerance(self) -> f64 {
        let wanted = if self.is_solid() { (0.15 * self.pitch).max(1.25) } else { 0.6 * self.thickness + 0.9 };
        wanted.min((0.17 * self.pitch).max(1.25).min(0.24 * self.pitch).max(if self.pitch < 2.2 {
            0.0
        } else {
            0.7
        }))
    }

    pub fn centre(self, tile: usize) -> f64 {
        if self.is_solid() {
            (tile as f64 + 0.5) * self.pitch + (self.thickness - self.outer_tiles() as f64 * self.pitch) / 2.0
        } else {
            tile as f64 * self.pitch / 2.0 + self.thickness / 2.0
        }
    }

    /// The pixels to look at for a tile: its centre and, for a thin wall that may have drifted, either side.
    /// In a room, `shift` moves the centre by that share of its width.
    pub fn samples(self, tile: usize, shift: f64) -> RangeInclusive<usize> {
        let room = if tile.is_multiple_of(2) { 0.0 } else { self.pitch - self.thickness };
        let centre = self.centre(tile) + shift * room;
        let is_thin = !self.is_solid()
            && tile.is_multiple_of(2)
            && self.pitch >= 6.0
            && self.thickness < 0.25 * self.pitch;
        (centre as usize).saturating_sub(usize::from(is_thin))..=centre as usize + usize::from(is_thin)
    }

    pub fn tile_at(self, pixel: usize) -> usize {
        let along = pixel as f64 + 0.5;
        let pitches = (along / self.pitch) as usize;
        let tile = if self.is_solid() {
            pitches
        } else {
            2 * pitches + usize::from(along % self.pitch > self.thickness)
        };
        tile.min(self.tiles() - 1)
    }
}
