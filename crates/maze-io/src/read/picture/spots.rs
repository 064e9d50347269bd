//! Finds the spots of one colour that mark an end. A long trail of that colour is a route, and so just floor.

use std::collections::BTreeMap;

use maze_nav::{Grid, Position, TileSet};

use super::lattice::Lattice;

/// The most tiles that a spot spans, each way.
const WIDEST_SPOT: usize = 15;
/// More spots than this are a dotted route.
const MOST_SPOTS: usize = 4;

/// The floor tile at the heart of each spot, in reading order.
pub fn find(coloured: &TileSet, lattice: &Lattice, grid: &Grid) -> Vec<Position> {
    let mut pixels_in = BTreeMap::new();
    for tile in coloured.iter().map(|pixel| lattice.tile_at(pixel)).filter(|&tile| grid.is_floor(tile)) {
        *pixels_in.entry(tile).or_insert(0_usize) += 1;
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
    let weight = |patch: &[(Position, usize)]| patch.iter().map(|&(_, pixels)| pixels).sum::<usize>();
    let heaviest = patches.iter().map(|patch| weight(patch)).max().unwrap_or(0);
    patches.retain(|patch| 4 * weight(patch) > heaviest);
    let hearts: Option<Vec<Position>> = patches.iter().map(|patch| heart(patch)).collect();
    let mut hearts = hearts.filter(|hearts| hearts.len() <= MOST_SPOTS).unwrap_or_default();
    hearts.sort_unstable();
    hearts
}

/// The tile nearest to a patch's centre of gravity, if the patch is small and round enough to be a spot.
fn heart(patch: &[(Position, usize)]) -> Option<Position> {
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
    let pull = |to: Position| {
        let squared = |from: Position| from.row.abs_diff(to.row).pow(2) + from.col.abs_diff(to.col).pow(2);
        patch.iter().map(|&(from, pixels)| pixels * squared(from)).sum::<usize>()
    };
    patch.iter().map(|&(tile, _)| tile).min_by_key(|&tile| pull(tile))
}
