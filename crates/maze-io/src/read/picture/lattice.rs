//! Fits the coarsest square lattice on which the edges of the ink lie.
//!
//! Along either side, ink begins only at multiples of some pitch, and ends only a wall's thickness after one.
//! If the pitch is greater than the thickness, each pitch is a wall and a room. Otherwise it is a solid tile.

use std::ops::RangeInclusive;

use maze_nav::{Grid, Position, Size, TileSet, bits};

use super::Problem;

/// The most lines of pixels whose edges are counted.
const SAMPLED_LINES: usize = 4096;
/// The share of edges that may be off the lattice, as specks.
const SPECKS: f64 = 0.03;

const NO_LATTICE: Problem = Problem::NotSquareGrid("its walls do not lie on one square lattice");

pub struct Lattice {
    size: Size,
    down: Ruler,
    across: Ruler,
}

/// The tiles along one side.
#[derive(Clone, Copy)]
struct Ruler {
    pitch: f64,
    thickness: f64,
    pitches: usize,
}

/// Where ink begins and ends along one side, summed over the other.
struct Edges {
    length: usize,
    /// The outer wall's thickness.
    thickness: f64,
    /// Each place that has an edge, most common first: its pixel, whether ink ends there, and how many it has.
    places: Vec<(usize, bool, usize)>,
    total: usize,
}

impl Lattice {
    /// Edges among the `unreliable` pixels are not counted.
    pub fn fit(ink: &TileSet, unreliable: &TileSet) -> Result<Self, Problem> {
        let (down, across) = (Edges::down(ink, unreliable), Edges::across(ink, unreliable));
        let fit = |pitches: usize| {
            let along = across.ruler(pitches).filter(|&ruler| across.lie_on(ruler))?;
            let beside = down.ruler(((down.length as f64 - down.thickness) / along.pitch).round() as usize)?;
            let is_square =
                (beside.pitch / along.pitch - 1.0).abs() < 0.08 && beside.is_solid() == along.is_solid();
            let size = Size::new(beside.tiles(), along.tiles())
                .ok()
                .filter(|size| size.rows().min(size.cols()) >= 3)?;
            (is_square && down.lie_on(beside)).then_some(Self { size, down: beside, across: along })
        };
        (1..ink.size().cols()).find_map(fit).ok_or(NO_LATTICE)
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
    let (mut upright, mut level) = (0, 0);
    for row in 0..size.rows() {
        for (word, &here) in floor.row(row).iter().enumerate() {
            let sides = floor.sides(row, word);
            upright += bits::count(&[here & !sides.east & !sides.west]);
            level += bits::count(&[here & !sides.north & !sides.south]);
        }
    }
    size.rows().min(size.cols()) <= 9 || 100 * upright.min(level) >= floor.len()
}

impl Ruler {
    fn is_solid(self) -> bool {
        self.pitch - self.thickness < 0.9
    }

    /// How many solid tiles thick the outer wall is.
    fn outer_tiles(self) -> usize {
        ((self.thickness / self.pitch).round() as usize).max(1)
    }

    fn tiles(self) -> usize {
        if self.is_solid() { self.pitches + self.outer_tiles() } else { 2 * self.pitches + 1 }
    }

    /// How far off the lattice an edge may be: a wall's end may be round or lack its cap, but the allowance
    /// must stay too small for a wrong lattice to pass.
    fn tolerance(self) -> f64 {
        let wanted = if self.is_solid() { (0.15 * self.pitch).max(1.25) } else { 0.6 * self.thickness + 0.9 };
        wanted.min((0.17 * self.pitch).max(1.25).min(0.24 * self.pitch).max(if self.pitch < 2.2 {
            0.0
        } else {
            0.7
        }))
    }

    fn centre(self, tile: usize) -> f64 {
        if self.is_solid() {
            (tile as f64 + 0.5) * self.pitch + (self.thickness - self.outer_tiles() as f64 * self.pitch) / 2.0
        } else {
            tile as f64 * self.pitch / 2.0 + self.thickness / 2.0
        }
    }

    /// The pixels to look at for a tile: its centre and, for a thin wall that may have drifted, either side.
    /// In a room, `shift` moves the centre by that share of its width.
    fn samples(self, tile: usize, shift: f64) -> RangeInclusive<usize> {
        let room = if tile.is_multiple_of(2) { 0.0 } else { self.pitch - self.thickness };
        let centre = self.centre(tile) + shift * room;
        let is_thin = !self.is_solid()
            && tile.is_multiple_of(2)
            && self.pitch >= 6.0
            && self.thickness < 0.25 * self.pitch;
        (centre as usize).saturating_sub(usize::from(is_thin))..=centre as usize + usize::from(is_thin)
    }

    fn tile_at(self, pixel: usize) -> usize {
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

fn sampled(lines: usize) -> impl Iterator<Item = usize> {
    (0..lines).step_by(lines.div_ceil(SAMPLED_LINES) | 1)
}

impl Edges {
    fn across(ink: &TileSet, unreliable: &TileSet) -> Self {
        let mut counts = vec![[0; 2]; ink.size().cols() + 1];
        for row in sampled(ink.size().rows()) {
            for run in bits::runs(ink.row(row).iter().copied()) {
                counts[run.start][0] += usize::from(!bits::get(unreliable.row(row), run.start));
                counts[run.end][1] += usize::from(!bits::get(unreliable.row(row), run.end));
            }
        }
        Self::from_counts(&counts)
    }

    fn down(ink: &TileSet, unreliable: &TileSet) -> Self {
        let only_in = |row: &[u64], not: &[u64], nor: &[u64]| {
            row.iter()
                .zip(not)
                .zip(nor)
                .map(|((row, not), nor)| (row & !not & !nor).count_ones() as usize)
                .sum()
        };
        let count = |row: usize| {
            let (above, here, ignored) = (ink.row_above(row), ink.row(row), unreliable.row(row));
            [only_in(here, above, ignored), only_in(above, here, ignored)]
        };
        Self::from_counts(&(0..=ink.size().rows()).map(count).collect::<Vec<_>>())
    }

    /// From the number of edges at each pixel where ink begins, and where it ends.
    fn from_counts(counts: &[[usize; 2]]) -> Self {
        let length = counts.len() - 1;
        // The outer wall ends at the first place where a good part of what began at the rim does.
        let inner_face = |counts: &mut dyn Iterator<Item = usize>, rim: usize| {
            let mut so_far = 0;
            let is_face = |&(_, count): &(usize, usize)| {
                so_far += count;
                8 * so_far >= rim.max(1)
            };
            counts.enumerate().find(is_face).map(|(at, _)| at)
        };
        let near = inner_face(&mut counts.iter().map(|count| count[1]), counts[0][0]).unwrap_or(length);
        let far =
            inner_face(&mut counts.iter().rev().map(|count| count[0]), counts[length][1]).unwrap_or(length);
        let thickness =
            if near.abs_diff(far) <= 1 { (near + far) as f64 / 2.0 } else { near.min(far) as f64 };

        let places =
            counts.iter().enumerate().flat_map(|(at, count)| [(at, false, count[0]), (at, true, count[1])]);
        let mut places: Vec<_> = places.filter(|place| place.2 > 0).collect();
        places.sort_by_key(|place| std::cmp::Reverse(place.2));
        Self { length, thickness, total: places.iter().map(|place| place.2).sum(), places }
    }

    fn ruler(&self, pitches: usize) -> Option<Ruler> {
        let pitch = (self.length as f64 - self.thickness) / pitches as f64;
        (pitches > 0 && pitch >= 1.0).then_some(Ruler { pitch, thickness: self.thickness, pitches })
    }

    /// Whether only specks are off the lattice. An edge as long as a wall is thick is no speck.
    fn lie_on(&self, ruler: Ruler) -> bool {
        let mut strays = 0;
        self.places.iter().all(|&(at, is_end, count)| {
            let along = (at as f64 - if is_end { ruler.thickness } else { 0.0 }) / ruler.pitch;
            if (along - along.round()).abs() * ruler.pitch <= ruler.tolerance() {
                return true;
            }
            strays += count;
            (count as f64) < ruler.thickness.min(ruler.pitch) && strays as f64 <= SPECKS * self.total as f64
        })
    }
}
