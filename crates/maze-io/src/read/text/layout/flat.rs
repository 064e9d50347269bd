//! Whether each line is a whole square maze, as Rowan stores them, or a row of one.

use maze_nav::{End, Size};

use crate::read::text::conventions::{USUAL_FLOORS, marker_for};

/// From this length up, a row hardly ever folds into a maze by chance.
const TELLING_LENGTH: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Flat,
    Rows,
    Either,
}

/// The side of the square that this many tiles fill, from 3 up.
pub fn side(tiles: usize) -> Option<usize> {
    Some(tiles.isqrt()).filter(|&side| side >= 3 && side * side == tiles)
}

/// Weighs two or more lines of tiles, which have empty lines between them if `are_apart`.
pub fn weigh(lines: &[&[u8]], are_apart: bool) -> Verdict {
    if !lines.iter().take(2).any(|line| side(line.len()).is_some()) {
        return Verdict::Rows;
    }
    let walled = lines.iter().filter(|line| folds_into_a_maze(line)).count();
    let marked =
        lines.iter().filter(|line| line.iter().any(|&code| marker_for(char::from(code)).is_some())).count();
    let are_squares = lines.iter().all(|line| side(line.len()).is_some());
    let are_even = lines.iter().all(|line| line.len() == lines[0].len());
    let is_walled_as_rows = are_even
        && Size::new(lines.len(), lines[0].len())
            .is_ok_and(|size| is_walled(size, |row, col| lines[row][col]));
    // Nine tiles fold so easily that a few such rows, together and walled in, are more likely one maze.
    let is_corridor = lines.iter().all(|line| *line == lines[0]);
    let is_narrow_maze =
        (is_walled_as_rows || is_corridor) && !are_apart && lines[0].len() == 9 && lines.len() <= 9;
    // One misprinted line is reported on its own, and the others are still read.
    let is_misprinted =
        !are_even && 2 * walled >= lines.len() && lines.iter().all(|line| line.len() >= TELLING_LENGTH);
    match () {
        () if walled == lines.len() && !is_narrow_maze || is_misprinted && !lines[0].contains(&b' ') => {
            Verdict::Flat
        }
        () if !are_apart || !are_squares || is_walled_as_rows => Verdict::Rows,
        () if !are_even || marked == lines.len() || 2 * walled > lines.len() => Verdict::Flat,
        () if marked == 2 && holds_each_end_once(lines) => Verdict::Rows,
        () => Verdict::Either,
    }
}

fn holds_each_end_once(lines: &[&[u8]]) -> bool {
    let count = |end| {
        lines
            .iter()
            .flat_map(|line| line.iter())
            .filter(|&&code| marker_for(char::from(code)) == Some(end))
            .count()
    };
    End::BOTH.map(count) == [1, 1]
}

/// Whether a line folds into a square that is walled in. A top wall with its door has too little floor for that.
pub fn folds_into_a_maze(line: &[u8]) -> bool {
    let Some(size) = side(line.len()).and_then(|side| Size::new(side, side).ok()) else { return false };
    line.iter().filter(|&&code| code != line[0]).nth(1).is_some()
        && is_walled(size, |row, col| line[row * size.cols() + col])
}

/// Whether the top left tile, which is none that fields are made of, makes three quarters of the border.
fn is_walled(size: Size, tile: impl Fn(usize, usize) -> u8) -> bool {
    let wall = tile(0, 0);
    let walls = size.border().filter(|at| tile(at.row, at.col) == wall).count();
    !USUAL_FLOORS.contains(char::from(wall)) && 4 * walls >= 3 * size.border().count()
}
