//! Finds the outer wall, so that margins and labels are left out and no route goes round the outside.

use std::ops::RangeInclusive;

use maze_nav::{Position, Size, TileSet, bits};

use super::Problem;

/// An outer wall is in no more pieces than this, which a line of text always is.
const MOST_PIECES: usize = 12;

/// The top left pixel and the size of the rectangle that the outer wall makes.
pub fn find(ink: &TileSet) -> Result<(Position, Size), Problem> {
    let no_wall = || Problem::NotSquareGrid("it has no straight wall all round it");
    let size = ink.size();
    let wall_length = |row: usize| {
        let is_wall = bits::runs(ink.row(row).iter().copied()).nth(MOST_PIECES).is_none();
        if is_wall { bits::count(ink.row(row)) } else { 0 }
    };
    let mut rows = long_lines(&(0..size.rows()).map(wall_length).collect::<Vec<_>>()).ok_or_else(no_wall)?;

    let mut heights = vec![0; size.cols()];
    for row in rows.clone().step_by(rows.clone().count().div_ceil(512) | 1) {
        bits::ones(ink.row(row).iter().copied()).for_each(|col| heights[col] += 1);
    }
    let cols = long_lines(&heights).ok_or_else(no_wall)?;

    // A rule under a title is long and straight too, but the side walls do not reach it.
    let gap = |row: &usize| (*cols.start()..=*cols.end()).all(|col| !bits::get(ink.row(*row), col));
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

    // If walls run on past a side, it is an inner wall of something else.
    let crossings = |line: &mut dyn Iterator<Item = Position>| {
        let inked: Vec<bool> = line.map(|at| ink.contains(at)).collect();
        inked.chunk_by(PartialEq::eq).filter(|run| run[0]).count()
    };
    let beyond = |lines: &RangeInclusive<usize>| {
        [lines.start().wrapping_sub(1), lines.end() + 1]
            .into_iter()
            .zip([lines.start().wrapping_sub(4), lines.end() + 4])
    };
    let across = |row: usize| crossings(&mut cols.clone().map(|col| Position::new(row, col)));
    let down = |col: usize| crossings(&mut rows.clone().map(|row| Position::new(row, col)));
    let runs_on = beyond(&rows).any(|(near, far)| across(near).min(across(far)) > 2)
        || beyond(&cols).any(|(near, far)| down(near).min(down(far)) > 2);
    if runs_on {
        return Err(no_wall());
    }
    Ok((Position::new(*rows.start(), *cols.start()), size.part(rows.count(), cols.count())))
}

/// From the first to the last line that has at least half as much ink as any.
fn long_lines(lengths: &[usize]) -> Option<RangeInclusive<usize>> {
    let longest = *lengths.iter().max().filter(|&&longest| longest > 0)?;
    let is_long = |&length: &usize| 2 * length >= longest;
    Some(lengths.iter().position(is_long)?..=lengths.iter().rposition(is_long)?)
}
