//! Fits the coarsest square lattice on which the edges of the ink lie.
//!
//! Along either side, ink begins only at multiples of some pitch, and ends only a wall's thickness after one.
//! If the pitch is greater than the thickness, each pitch is a wall and a room. Otherwise it is a solid tile.

use std::ops::RangeInclusive;

use maze_nav::{Grid, Position, Shape, Size, TileSet};

use super::{edges::Edges, ruler::Ruler};
use crate::read::Problem;

const NO_LATTICE: Problem = Problem::NotSquareGrid("its walls do not lie on one square lattice");

pub struct Lattice {
    size: Size,
    down: Ruler,
    across: Ruler,
}

impl Lattice {
    /// Edges among the `unreliable` pixels are not counted.
    pub fn fit(ink: &TileSet, unreliable: &TileSet) -> Result<Self, Problem> {
        let (down, across) = (Edges::down(ink, unreliable), Edges::across(ink, unreliable));
        let fit = |pitches: usize| {
            let along = across.ruler(pitches).filter(|&ruler| across.lie_on(ruler))?;
            let beside = down.ruler_near(along.pitch)?;
            let is_square =
                (beside.pitch / along.pitch - 1.0).abs() < 0.08 && beside.is_solid() == along.is_solid();
            let size = Size::new(beside.tiles(), along.tiles())
                .ok()
                .filter(|size| size.rows().min(size.cols()) >= 3)?;
            (is_square && down.lie_on(beside)).then_some(Self { size, down: beside, across: along })
        };
        (1..ink.size().cols()).find_map(fit).ok_or(NO_LATTICE)
    }

    pub fn of_solid_tiles(size: Size, tile_pixels: usize) -> Self {
        let ruler = |tiles: usize| Ruler {
            pitch: tile_pixels as f64,
            thickness: tile_pixels as f64,
            pitches: tiles - 1,
        };
        Self { size, down: ruler(size.rows()), across: ruler(size.cols()) }
    }

    /// The floor tile nearest to a pixel, given down and across, if its edge is within half a passage.
    pub fn floor_near(&self, pixel: [f64; 2], grid: &Grid) -> Option<Position> {
        let passage = if self.across.is_solid() {
            self.across.pitch
        } else {
            self.across.pitch - self.across.thickness
        };
        let tile = self.tile_at(Position::new(pixel[0] as usize, pixel[1] as usize));
        let distance = |&at: &Position| {
            let [down, across] = self.centre(at);
            (down - pixel[0] - 0.5).abs().max((across - pixel[1] - 0.5).abs())
        };
        let near = |line: usize| line.saturating_sub(1)..=line + 1;
        let tiles = near(tile.row).flat_map(|row| near(tile.col).map(move |col| Position::new(row, col)));
        let nearest = tiles
            .filter(|&at| grid.is_floor(at))
            .min_by(|one, other| distance(one).total_cmp(&distance(other)));
        Some(tile).filter(|&at| grid.is_floor(at)).or(nearest).filter(|at| distance(at) <= passage)
    }

    /// The middle of a tile, in pixels down and across.
    pub fn centre(&self, tile: Position) -> [f64; 2] {
        [self.down.centre(tile.row), self.across.centre(tile.col)]
    }

    /// The pixels from one room to the next.
    pub fn pitch(&self) -> usize {
        self.across.pitch.ceil() as usize
    }

    /// The tile that a pixel is in.
    pub fn tile_at(&self, pixel: Position) -> Position {
        Position::new(self.down.tile_at(pixel.row), self.across.tile_at(pixel.col))
    }

    /// The maze that the ink shows on this lattice. Among the `unreliable` pixels, a speck makes no wall.
    pub fn read(&self, ink: TileSet, unreliable: &TileSet) -> Result<Grid, Problem> {
        let mut grid = Grid::from_floor(self.walls(ink, unreliable).inverted());
        if !has_narrow_passages(&grid) {
            return Err(NO_LATTICE);
        }
        // As in a line drawing, a post stands between any four rooms even where no wall meets it.
        if !self.across.is_solid() && self.across.thickness < 0.4 * self.across.pitch {
            self.size
                .positions()
                .filter(|at| at.row % 2 == 0 && at.col % 2 == 0)
                .for_each(|post| grid.set_wall(post));
        }
        Ok(grid)
    }

    fn walls(&self, ink: TileSet, unreliable: &TileSet) -> TileSet {
        if self.size == ink.size() {
            return ink;
        }
        let is_wall = |&Position { row, col }: &Position| {
            let (down, across) = (self.down.samples(row, 0.0), self.across.samples(col, 0.0));
            let is_inked = |down: &RangeInclusive<usize>, across: &RangeInclusive<usize>| {
                down.clone().any(|y| across.clone().any(|x| ink.contains(Position::new(y, x))))
            };
            let is_inked_all_over = || {
                [-0.4, 0.4].iter().all(|&y| {
                    [-0.4, 0.4]
                        .iter()
                        .all(|&x| is_inked(&self.down.samples(row, y), &self.across.samples(col, x)))
                })
            };
            is_inked(&down, &across)
                && (!unreliable.contains(Position::new(*down.start(), *across.start()))
                    || is_inked_all_over())
        };
        TileSet::of(self.size, self.size.positions().filter(is_wall))
    }
}

/// Any picture fits a lattice that is fine enough. It is a maze at that scale only if it has passages one tile
/// wide running both ways, or is too small to tell.
fn has_narrow_passages(grid: &Grid) -> bool {
    let (size, floor) = (grid.size(), grid.floor());
    let [upright, level] = [Shape::Upright, Shape::Level].map(|shape| floor.count_of(shape));
    size.rows().min(size.cols()) <= 9 || 100 * upright.min(level) >= floor.len()
}
