//! Walls up dead ends, 64 tiles at a time, so that a search has less to visit. No route is lost.

use maze_nav::{
    Ends, Grid, TileSet,
    bits::{self, Sides},
};
use rayon::prelude::*;

/// Rows filled together: enough that few dead ends cross into the next band, and few enough to stay in cache.
const BAND_ROWS: usize = 128;
/// Sweeps between two counts of what is left.
const SWEEPS: usize = 4;
/// Filling goes on while those sweeps remove a tile for every so many words. Past that, searching is cheaper.
const WORDS_PER_TILE: usize = 2;

/// The grid with its short dead ends walled up. The ends stay.
pub fn fill(grid: &Grid, ends: &Ends) -> Grid {
    let size = grid.size();
    let kept = TileSet::of(size, ends.starts().iter().chain(ends.goals()).copied());
    let mut floor = TileSet::new(size);
    let bands = floor.words_mut(0..size.rows()).par_chunks_mut(BAND_ROWS * size.row_words());
    bands.enumerate().for_each(|(number, band)| fill_band(band, number * BAND_ROWS, grid.floor(), &kept));
    Grid::from_floor(floor)
}

/// Fills `band`, whose first row is `top`, taking the rows around it as they were at first.
fn fill_band(band: &mut [u64], top: usize, floor: &TileSet, kept: &TileSet) {
    let width = floor.size().row_words();
    let rows = band.len() / width;
    let mut lines = Vec::with_capacity((rows + 2) * width);
    lines.extend_from_slice(floor.words_above(top));
    (top..=top + rows).for_each(|row| lines.extend_from_slice(floor.words_of(row)));
    let inner = width..(rows + 1) * width;

    let mut filled = vec![0; width];
    let mut left = bits::count(&lines[inner.clone()]);
    loop {
        for sweep in 0..SWEEPS {
            // Sweeping down and up by turns lets a dead end of either direction go in one sweep.
            for count in 0..rows {
                let row = if sweep % 2 == 0 { count } else { rows - 1 - count };
                fill_row(&lines[row * width..][..3 * width], kept.words_of(top + row), &mut filled);
                lines[(row + 1) * width..][..width].copy_from_slice(&filled);
            }
        }
        let before = std::mem::replace(&mut left, bits::count(&lines[inner.clone()]));
        if (before - left) * WORDS_PER_TILE < band.len() {
            return band.copy_from_slice(&lines[inner]);
        }
    }
}

/// Puts in `filled` the middle one of three rows, less its tiles that have under two neighbours.
fn fill_row(three_rows: &[u64], kept: &[u64], filled: &mut [u64]) {
    let width = filled.len();
    let [above, before, here, after, below] =
        [0, width - 1, width, width + 1, 2 * width].map(|from| &three_rows[from..][..width]);
    let kept = &kept[..width];
    for at in 0..width {
        let sides = Sides::between(above[at], [before[at], here[at], after[at]], below[at]);
        filled[at] = here[at] & (sides.two_or_more() | kept[at]);
    }
}
