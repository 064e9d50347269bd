//! Fits the coarsest square lattice on which the edges of the ink lie.
//!
//! Along either side, ink begins only at multiples of some pitch, and ends only a wall's thickness after one.
//! If the pitch is greater than the thickness, each pitch is a wall and a room. Otherwise it is a solid tile.

use std::ops::RangeInclusive;

use maze_nav::{Direction, Grid, Position, Size, TileSet, TileShape};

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
    pub fn fit(ink: &TileSet, unreliable: &TileSet) -> Result<(Self, Grid), Problem> {
        Self::fit_edges(ink, unreliable, &Edges::down(ink, unreliable), &Edges::across(ink, unreliable))
    }

    /// For thin walls whose soft sides flicker between ink and paper: only edges across long strokes count.
    pub fn fit_blurred(ink: &TileSet, unreliable: &TileSet) -> Result<(Self, Grid), Problem> {
        let strokes = |way: Direction| {
            let goes_on =
                |at, way| ink.size().ray(at, way).take(5).filter(|&it| ink.contains(it)).count() == 5;
            TileSet::of(ink.size(), ink.iter().filter(|&at| goes_on(at, way) && goes_on(at, way.back())))
        };
        let (level, upright) = (strokes(Direction::East), strokes(Direction::South));
        let fitted = Self::fit_edges(
            ink,
            unreliable,
            &Edges::down(&level, unreliable),
            &Edges::across(&upright, unreliable),
        )?;
        Some(fitted).filter(|(it, _)| it.across.thickness < 4.5 && it.across.pitch > 12.0).ok_or(NO_LATTICE)
    }

    fn fit_edges(
        ink: &TileSet,
        unreliable: &TileSet,
        down: &Edges,
        across: &Edges,
    ) -> Result<(Self, Grid), Problem> {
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
        // Cells that are not square have a coarsest ruler of their own each way.
        let oblong = || {
            let coarsest = |edges: &Edges, side: usize| {
                (1..side).filter_map(|it| edges.ruler(it)).find(|&it| edges.lie_on(it))
            };
            let (down, across) = (coarsest(down, ink.size().rows())?, coarsest(across, ink.size().cols())?);
            let is_fit = |it: Ruler| it.pitch >= 4.0 && it.tiles() >= 7 && it.is_solid() == down.is_solid();
            let size =
                Size::new(down.tiles(), across.tiles()).ok().filter(|_| is_fit(down) && is_fit(across))?;
            Some(Self { size, down, across })
        };
        let read = |lattice: Self| lattice.read(ink, unreliable).map(|grid| (lattice, grid));
        let mut lattices: Vec<_> = (1..ink.size().cols()).find_map(fit).into_iter().chain(oblong()).collect();
        lattices.sort_by_key(|it| it.size.tiles());
        lattices.into_iter().find_map(read).ok_or(NO_LATTICE)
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
        Some(tile).filter(|&at| grid.is_floor(at)).or(nearest).filter(|at| distance(at) <= self.passage())
    }

    /// The width of a passage, in pixels.
    pub fn passage(&self) -> f64 {
        let width = |it: Ruler| if it.is_solid() { it.pitch } else { it.pitch - it.thickness };
        width(self.across).min(width(self.down))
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
    fn read(&self, ink: &TileSet, unreliable: &TileSet) -> Option<Grid> {
        let mut grid = Grid::from_floor(self.walls(ink, unreliable).inverted());
        if !has_narrow_passages(&grid) {
            return None;
        }
        // As in a line drawing, a post stands between any four rooms even where no wall meets it.
        if !self.across.is_solid() && self.across.thickness < 0.4 * self.across.pitch {
            self.size
                .positions()
                .filter(|at| at.row % 2 == 0 && at.col % 2 == 0)
                .for_each(|post| grid.set_wall(post));
        }
        Some(grid)
    }

    fn walls(&self, ink: &TileSet, unreliable: &TileSet) -> TileSet {
        if self.size == ink.size() {
            return ink.clone();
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
    let [upright, level] = [TileShape::Upright, TileShape::Level].map(|shape| floor.count_of(shape));
    size.rows().min(size.cols()) <= 9 || 100 * upright.min(level) >= floor.len()
}
