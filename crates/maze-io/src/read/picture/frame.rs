//! Finds the outer wall, so that margins and labels are left out and no route goes round the outside.

use std::{iter, ops::RangeInclusive};

use maze_nav::{Direction, Grid, Position, Size, TileSet};

use crate::read::Problem;

/// An outer wall is in no more pieces than this, which a line of text always is.
const MOST_PIECES: usize = 12;

/// The top left pixel and the size of the rectangle that the outer wall makes.
pub fn find(ink: &TileSet) -> Result<(Position, Size), Problem> {
    let no_wall = || Problem::NotSquareGrid("it has no straight wall all round it");
    let size = ink.size();
    let wall_length = |row: usize| {
        let pieces: Vec<usize> = ink.strip(row).runs().take(MOST_PIECES + 1).map(|run| run.len()).collect();
        let length: usize = pieces.iter().sum();
        if pieces.len() <= MOST_PIECES && pieces.iter().any(|piece| 4 * piece >= length) { length } else { 0 }
    };
    let mut rows = long_lines(&(0..size.rows()).map(wall_length).collect::<Vec<_>>()).ok_or_else(no_wall)?;

    let mut heights = vec![0; size.cols()];
    for row in rows.clone().step_by(rows.clone().count().div_ceil(512) | 1) {
        ink.strip(row).columns().for_each(|col| heights[col] += 1);
    }
    let cols = long_lines(&heights).ok_or_else(no_wall)?;

    // A rule under a title is long and straight too, but the side walls do not reach it.
    let gap = |row: &usize| (*cols.start()..=*cols.end()).all(|col| !ink.contains(Position::new(*row, col)));
    let middle = rows.start().midpoint(*rows.end());
    let top = (*rows.start()..middle)
        .rfind(gap)
        .and_then(|gap| (gap..middle).find(|&row| 2 * wall_length(row) > cols.clone().count()));
    let bottom = (middle..*rows.end())
        .find(gap)
        .and_then(|gap| (middle..gap).rfind(|&row| 2 * wall_length(row) > cols.clone().count()));
    let is_small = |cut: usize| 4 * cut < rows.end() - rows.start();
    rows = top.filter(|top| is_small(top - rows.start())).unwrap_or(*rows.start())
        ..=bottom.filter(|bottom| is_small(rows.end() - bottom)).unwrap_or(*rows.end());

    // If walls run on past a side, it is an inner wall of something else. The ticks of a plot are shorter.
    let reach = (rows.clone().count().min(cols.clone().count()) / 30).max(2);
    let stubs = |side: &mut dyn Iterator<Item = Position>, outward: Direction| {
        let is_stub = |from: Position| {
            iter::successors(Some(from), |at| Some(at.step(outward)))
                .take(reach + 1)
                .all(|at| ink.contains(at))
        };
        side.map(is_stub).collect::<Vec<_>>().chunk_by(PartialEq::eq).filter(|run| run[0]).count()
    };
    let across = |row: usize, outward| stubs(&mut cols.clone().map(|col| Position::new(row, col)), outward);
    let down = |col: usize, outward| stubs(&mut rows.clone().map(|row| Position::new(row, col)), outward);
    let counts = [
        across(*rows.start(), Direction::North),
        across(*rows.end(), Direction::South),
        down(*cols.start(), Direction::West),
        down(*cols.end(), Direction::East),
    ];
    let runs_on = counts.iter().any(|&stubs| stubs > 2);
    if runs_on {
        return Err(no_wall());
    }
    Ok((Position::new(*rows.start(), *cols.start()), size.part(rows.count(), cols.count())))
}

/// Refuses a closed maze with a passage nearly all round its edge. That is how a frame around a page looks,
/// and so do light walls on a dark ground, and either would let a route go round the outside.
pub fn refuse_moat(grid: &Grid) -> Result<(), Problem> {
    if grid.size().border().any(|at| grid.is_floor(at)) {
        return Ok(());
    }
    let Some((corner, size)) = grid.floor().bounds() else { return Ok(()) };
    let floor = grid.floor().cropped(corner, size);
    let (edge, open) = (size.border().count(), size.border().filter(|&at| floor.contains(at)).count());
    let is_moat = size.rows().min(size.cols()) > 9 && 100 * open >= 95 * edge;
    if is_moat {
        Err(Problem::NotSquareGrid("it has a frame around it, or its walls are lighter than its floor"))
    } else {
        Ok(())
    }
}

/// From the first to the last line that has at least half as much ink as any.
fn long_lines(lengths: &[usize]) -> Option<RangeInclusive<usize>> {
    let longest = *lengths.iter().max().filter(|&&longest| longest > 0)?;
    let is_long = |&length: &usize| 2 * length >= longest;
    Some(lengths.iter().position(is_long)?..=lengths.iter().rposition(is_long)?)
}
