use std::{collections::HashSet, iter};

use maze_nav::{Direction, Grid, Position, Size, TileSet};

use super::promises::Promises;

/// Makes a failing maze as small and bare as it can be while it still fails and keeps the promises.
///
/// `still_fails` tries a maze; it returns `None` to stop the search where it stands.
pub fn shrink(
    mut grid: Grid,
    promises: Promises,
    mut still_fails: impl FnMut(&Grid) -> Option<bool>,
) -> Grid {
    let weight = |grid: &Grid| (grid.size().tiles(), grid.floor().len());
    let mut tried = HashSet::new();
    'smaller: loop {
        let current = grid.clone();
        let candidates =
            without_lines(&current).chain(without_branches(&current)).chain(with_nearer_doors(&current));
        for candidate in candidates {
            if weight(&candidate) < weight(&current)
                && promises.are_kept_by(&candidate)
                && tried.insert(candidate.clone())
            {
                match still_fails(&candidate) {
                    None => return grid,
                    Some(false) => {}
                    Some(true) => {
                        grid = candidate;
                        continue 'smaller;
                    }
                }
            }
        }
        return grid;
    }
}

/// The grid less some neighbouring inner rows and columns, the most first.
fn without_lines(grid: &Grid) -> impl Iterator<Item = Grid> {
    let size = grid.size();
    let halves = (size.rows().min(size.cols()) - 3) / 4 * 2;
    let amounts = [(halves, halves), (2, 2), (1, 1), (2, 0), (0, 2), (1, 0), (0, 1)];
    let fits = move |&(rows, cols): &(usize, usize)| {
        rows + cols > 0 && size.rows() >= rows + 3 && size.cols() >= cols + 3
    };
    amounts.into_iter().filter(fits).flat_map(move |(rows, cols)| {
        // A dozen places along each side keep the count of candidates down in a large maze.
        let places =
            |side: usize, cut: usize| (1..if cut == 0 { 2 } else { side - cut }).step_by(side.div_ceil(13));
        places(size.rows(), rows).flat_map(move |row| {
            places(size.cols(), cols).map(move |col| cut_out(grid, Position::new(row, col), rows, cols))
        })
    })
}

fn cut_out(grid: &Grid, from: Position, rows: usize, cols: usize) -> Grid {
    let size: Size = grid.size().part(grid.size().rows() - rows, grid.size().cols() - cols);
    let source = |line: usize, from: usize, cut: usize| if line < from { line } else { line + cut };
    let is_floor = |at: &Position| {
        grid.is_floor(Position::new(source(at.row, from.row, rows), source(at.col, from.col, cols)))
    };
    Grid::from_floor(TileSet::of(size, size.positions().filter(is_floor)))
}

/// The grid with one inner tile walled up: first with all that this cuts off from the doors, then alone.
fn without_branches(grid: &Grid) -> impl Iterator<Item = Grid> {
    let walled = move || {
        grid.floor().iter().filter(|&at| grid.size().is_inner(at)).map(|at| {
            let mut walled = grid.clone();
            walled.set_wall(at);
            walled
        })
    };
    iter::once(grid.clone()).chain(walled()).map(|grid| reachable(&grid)).chain(walled())
}

/// Only the floor that can be reached from an opening.
fn reachable(grid: &Grid) -> Grid {
    Grid::from_floor(grid.floor().reachable_from(grid.openings().concat()))
}

/// The grid with one door, and the corridor behind it, traded for a tunnel straight out from another tile.
fn with_nearer_doors(grid: &Grid) -> impl Iterator<Item = Grid> {
    let size = grid.size();
    grid.openings().concat().into_iter().flat_map(move |door| {
        let inner = grid.floor().iter().filter(move |&at| size.is_inner(at));
        inner.flat_map(|from| Direction::ALL.map(|way| (from, way))).map(move |(from, way)| {
            let mut moved = grid.clone();
            for at in size.ray(from, way) {
                moved.set_floor(at);
            }
            let mut stub = Some(door);
            while let Some(at) = stub.filter(|&at| at == door || size.is_inner(at) && moved.ways_out(at) <= 1)
            {
                moved.set_wall(at);
                stub = at.neighbours().into_iter().find(|&near| moved.is_floor(near));
            }
            moved
        })
    })
}
