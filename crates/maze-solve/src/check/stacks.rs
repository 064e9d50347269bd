//! Takes apart mazes that were printed with nothing between them, or with only a line of their own width.

use std::collections::HashSet;

use maze_nav::{Grid, Maze, Position, Size};

use super::{Attempt, Puzzle};

/// The most rows passed over before or between mazes.
const MOST_SKIPPED: usize = 4;

pub fn take_apart(attempts: Vec<Attempt>, puzzles: &[Puzzle]) -> Vec<Attempt> {
    let grids: HashSet<&Grid> = puzzles.iter().map(Puzzle::grid).collect();
    let sizes: HashSet<Size> = grids.iter().map(|grid| grid.size()).collect();
    let parts = |attempt: Attempt| {
        if grids.contains(&attempt.maze.grid) {
            return vec![attempt];
        }
        let whole = attempt.marks.size();
        let smaller = sizes.iter().filter(|size| size.cols() == whole.cols() && size.rows() < whole.rows());
        let splits = smaller
            .map(|&size| (split(&attempt, size, &grids), size.rows()))
            .filter(|(parts, _)| !parts.is_empty());
        let best = splits.max_by_key(|(parts, rows)| {
            (parts.iter().filter(|part| grids.contains(&part.maze.grid)).count(), *rows)
        });
        best.map_or_else(|| vec![attempt], |(parts, _)| parts)
    };
    attempts.into_iter().flat_map(parts).collect()
}

/// The parts of one size, from the top. A part that is no puzzle is taken only if such parts fill the rest.
fn split(attempt: &Attempt, size: Size, grids: &HashSet<&Grid>) -> Vec<Attempt> {
    let (rows, mut top, mut parts) = (attempt.marks.size().rows(), 0, Vec::new());
    loop {
        let tops =
            (top..=top + MOST_SKIPPED.min(size.rows() - 1)).take_while(|top| top + size.rows() <= rows);
        let fills_rest = top < rows && (rows - top).is_multiple_of(size.rows());
        let known =
            tops.map(|top| (top, part(attempt, top, size))).find(|(_, part)| grids.contains(&part.maze.grid));
        let Some((found, part)) = known.or_else(|| fills_rest.then(|| (top, part(attempt, top, size))))
        else {
            return parts;
        };
        parts.push(part);
        top = found + size.rows();
    }
}

fn part(whole: &Attempt, top: usize, size: Size) -> Attempt {
    let corner = Position::new(top, 0);
    let within = |tiles: &[Position]| {
        let tiles = tiles[tiles.partition_point(|&at| at < corner)..]
            .iter()
            .take_while(|at| at.row < top + size.rows());
        tiles.map(|at| Position::new(at.row - top, at.col)).collect()
    };
    let mut maze = Maze::new(Grid::from_floor(whole.maze.grid.floor().cropped(corner, size)));
    (maze.markers.starts, maze.markers.goals) =
        (within(&whole.maze.markers.starts), within(&whole.maze.markers.goals));
    Attempt { maze, marks: whole.marks.cropped(corner, size) }
}
