//! How markers and openings decide the ends.

use maze_nav::{End, Grid, MAX_SIDE, Maze, Position, Size, SizeError};

/// The ends of a maze whose rows are parted by slashes, with `S` and `E` for markers.
fn ends(sketch: &str) -> String {
    let rows: Vec<_> = sketch.split('/').collect();
    let mut maze = Maze::new(Grid::from_rows(&rows).unwrap());
    for at in maze.grid.size().positions() {
        match rows[at.row].as_bytes()[at.col] {
            b'S' => maze.markers.add(End::Start, at),
            b'E' => maze.markers.add(End::Goal, at),
            _ => {}
        }
    }
    let list = |tiles: &[Position]| tiles.iter().map(Position::to_string).collect::<Vec<_>>().join(" ");
    let told = maze.ends().map_or_else(
        |error| error.to_string(),
        |it| format!("[{}] to [{}]", list(&it.starts), list(&it.goals)),
    );
    format!("{sketch:24}{told}{}", if maze.needs_markers() { " (needs its markers)" } else { "" })
}

#[test]
fn every_row_of_the_table() {
    let sketches = [
        "###/.../###",
        "###/..#/###",
        "###/#.#/###",
        "#.#/.../###",
        "#..#/#..#/##..",
        "#.#/S../###",
        "###/S../###",
        "###/..S/###",
        "###/#S#/###",
        "###/.E#/###",
        "###/#E#/###",
        "###/.E./###",
        "#####/#SES#/#####",
        "#####/#ESE#/#####",
    ];
    insta::assert_snapshot!(sketches.map(ends).join("\n"));
}

#[test]
fn the_limits_are_exact() {
    assert!(Size::new(MAX_SIDE, 4000).is_ok());
    assert_eq!(Size::new(MAX_SIDE, 4001), Err(SizeError::TooManyTiles));
    assert_eq!(Size::new(1, MAX_SIDE + 1), Err(SizeError::SideTooLong));
    assert_eq!(Size::new(usize::MAX, usize::MAX), Err(SizeError::SideTooLong));
    assert_eq!(Size::new(0, 3), Err(SizeError::Empty));
}
