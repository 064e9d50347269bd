//! Finds the spots of one colour that mark an end. A long trail of that colour is a route, and so just floor.

use std::collections::BTreeMap;

use maze_nav::{Grid, Position, Size, TileSet};

use super::lattice::Lattice;

/// The most tiles that a spot spans, each way.
const WIDEST_SPOT: usize = 15;
/// More spots than this are a dotted route.
const MOST_SPOTS: usize = 4;

/// Coloured pixels: how many, and the sums of their distances down and across from the maze's corner.
#[derive(Clone, Copy, Default)]
struct Blot {
    pixels: usize,
    sums: [f64; 2],
}

/// The floor tile at the heart of each spot, in reading order. `frame` is the maze's corner and size in pixels.
pub fn find(
    coloured: &TileSet,
    (corner, size): (Position, Size),
    lattice: &Lattice,
    grid: &Grid,
) -> Vec<Position> {
    // A spot in a doorway hangs out of the frame.
    let reach = lattice.pitch();
    let is_near = |at: usize, first: usize, length: usize| at + reach >= first && at < first + length + reach;
    let mut pixels_in: BTreeMap<Position, Blot> = BTreeMap::new();
    for at in coloured
        .iter()
        .filter(|at| is_near(at.row, corner.row, size.rows()) && is_near(at.col, corner.col, size.cols()))
    {
        let tile = lattice
            .tile_at(Position::new(at.row.saturating_sub(corner.row), at.col.saturating_sub(corner.col)));
        if grid.is_floor(tile) {
            let blot = pixels_in.entry(tile).or_default();
            blot.pixels += 1;
            blot.sums[0] += at.row as f64 + 0.5 - corner.row as f64;
            blot.sums[1] += at.col as f64 + 0.5 - corner.col as f64;
        }
    }
    let mut patches = Vec::new();
    while let Some(first) = pixels_in.pop_first() {
        let mut patch = vec![first];
        let mut spread = 0;
        while let Some(&(tile, _)) = patch.get(spread) {
            patch.extend(tile.neighbours().iter().filter_map(|near| pixels_in.remove_entry(near)));
            spread += 1;
        }
        patches.push(patch);
    }
    // JPEG leaves crumbs of colour near a spot or a route.
    let heaviest = patches.iter().map(|patch| weight(patch)).max().unwrap_or(0);
    patches.retain(|patch| 4 * weight(patch) > heaviest);
    let hearts: Option<Vec<Position>> =
        patches.iter().map(|patch| heart(patch, lattice).or_else(|| heart(&knob(patch), lattice))).collect();
    let mut hearts = hearts.filter(|hearts| hearts.len() <= MOST_SPOTS).unwrap_or_default();
    hearts.sort_unstable();
    hearts
}

/// The tile nearest to a patch's centre of gravity, if the patch is small and round enough to be a spot.
fn heart(patch: &[(Position, Blot)], lattice: &Lattice) -> Option<Position> {
    let span = |line: fn(Position) -> usize| {
        let lines = || patch.iter().map(|&(tile, _)| line(tile));
        Some(lines().max()? - lines().min()? + 1)
    };
    let (height, width) = (span(|at| at.row)?, span(|at| at.col)?);
    let is_round =
        height.max(width) <= 3 || height.abs_diff(width) <= 1 && 3 * patch.len() > 2 * height * width;
    if height.max(width) > WIDEST_SPOT || !is_round {
        return None;
    }
    let middle =
        [0, 1].map(|axis| patch.iter().map(|(_, blot)| blot.sums[axis]).sum::<f64>() / weight(patch) as f64);
    let distance = |tile: &Position| {
        let [down, across] = lattice.centre(*tile);
        (down - middle[0]).hypot(across - middle[1])
    };
    patch.iter().map(|&(tile, _)| tile).min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

/// The tiles of a trail that have far more of its colour than the rest: the spot that a thin route runs into.
fn knob(trail: &[(Position, Blot)]) -> Vec<(Position, Blot)> {
    let usual = weight(trail) / trail.len();
    trail.iter().copied().filter(|(_, blot)| blot.pixels > 3 * usual).collect()
}

fn weight(patch: &[(Position, Blot)]) -> usize {
    patch.iter().map(|(_, blot)| blot.pixels).sum()
}
