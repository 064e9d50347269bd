use std::{fmt::Write, ops::Range};

use maze_nav::{End, Maze, Position, TileSet};

/// The most rows and columns shown.
const WINDOW: [usize; 2] = [25, 36];

/// A maze with its marks and row numbers, for a person to read, and with arrows at one tile if `fault` is
/// given. Of a large maze, only the part around that tile is shown.
pub fn point_out(maze: &Maze, marks: &TileSet, mark: char, fault: Option<Position>) -> String {
    let (size, centre) = (maze.grid.size(), fault.unwrap_or_default());
    let rows = around(centre.row, size.rows(), WINDOW[0]);
    let cols = around(centre.col, size.cols(), WINDOW[1]);
    let margin = rows.end.to_string().len() + 2;
    let tile = |at: Position| match maze.markers.iter().find(|&(_, marker)| marker == at) {
        Some((End::Start, _)) => 'S',
        Some((End::Goal, _)) => 'E',
        None if marks.contains(at) => mark,
        None if maze.grid.is_floor(at) => '.',
        None => '#',
    };

    let mut text = String::new();
    for row in rows.clone() {
        let tiles: String = cols.clone().flat_map(|col| [' ', tile(Position::new(row, col))]).collect();
        let arrow = if fault.is_some_and(|at| at.row == row) { "  <" } else { "" };
        _ = writeln!(text, "{row:>margin$} {tiles}{arrow}");
    }
    if let Some(at) = fault {
        _ = writeln!(text, "{}^ {at}", " ".repeat(margin + 2 + 2 * (at.col - cols.start)));
    }
    if (rows.len(), cols.len()) != (size.rows(), size.cols()) {
        _ = writeln!(text, "  (columns {} to {} of a {size} maze)", cols.start, cols.end - 1);
    }
    text
}

fn around(line: usize, lines: usize, shown: usize) -> Range<usize> {
    let first = line.saturating_sub(shown / 2).min(lines.saturating_sub(shown));
    first..lines.min(first + shown)
}
