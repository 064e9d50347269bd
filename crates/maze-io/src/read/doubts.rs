//! Signs that a reading which follows the rules is not what its author meant.

use maze_nav::{Maze, Position};

use super::tiles::Layout;

/// Whether the character that makes the border could as well be the floor of an open field.
pub fn may_be_inside_out(maze: &Maze, wall: char, layout: Layout) -> bool {
    let grid = &maze.grid;
    let is_walled_in = maze.markers.iter().any(|(_, at)| grid.size().on_border(at) && grid.ways_out(at) == 0);
    // Our own CSV has 1 for wall, so 0 has to make a whole maze to be believed.
    let is_csv = matches!(layout, Layout::Separated { separator: "," | ", ", .. });
    let is_doubtful_csv = || {
        is_csv
            && wall == '0'
            && (!maze.markers.is_empty() || !maze.ends().is_ok_and(|it| it.goals.len() == 1))
    };
    let is_in_scraps =
        || 5 * grid.floor().iter().filter(|&at| grid.ways_out(at) == 0).count() >= grid.floor().len();
    is_walled_in || is_doubtful_csv() || wall != '1' && is_in_scraps()
}

/// The start, if it and an end are written in the blank around a walled maze, on sides that join.
pub fn start_outside(maze: &Maze) -> Option<Position> {
    let (start, size) = (*maze.markers.starts.first()?, maze.grid.size());
    let walls = maze.grid.floor().clone().inverted();
    let (first, extent) = walls.bounds()?;
    let last = Position::new(first.row + extent.rows() - 1, first.col + extent.cols() - 1);
    let sides = |at: Position| [at.row < first.row, at.col > last.col, at.row > last.row, at.col < first.col];
    let blank: Vec<bool> = sides(Position::default())
        .iter()
        .zip(sides(Position::new(size.rows() - 1, size.cols() - 1)))
        .map(|(near, far)| near | far)
        .collect();
    let are_joined =
        |one: usize, other: usize| one.abs_diff(other) != 2 || blank[(one + 1) % 4] || blank[(one + 3) % 4];
    let goes_round = |&goal: &Position| {
        (0..4)
            .any(|one| sides(start)[one] && (0..4).any(|other| sides(goal)[other] && are_joined(one, other)))
    };

    let outline = walls.cropped(first, extent);
    let is_walled =
        4 * extent.border().filter(|&at| outline.contains(at)).count() >= 3 * extent.border().count();
    (is_walled && extent.rows().min(extent.cols()) >= 5 && maze.markers.goals.iter().any(goes_round))
        .then_some(start)
}
