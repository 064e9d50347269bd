//! How markers and openings decide the ends.

use maze_nav::{End, Ends, EndsError, Grid, MAX_SIDE, Maze, Position, Size, SizeError};

/// The ends of a maze whose rows are parted by slashes, with `S` and `E` for markers.
fn ends(sketch: &str) -> String {
    let maze: Maze = sketch.replace('/', " ").parse().unwrap();
    let list = |tiles: &[Position]| tiles.iter().map(Position::to_string).collect::<Vec<_>>().join(" ");
    let told = maze.ends().map_or_else(
        |error| error.to_string(),
        |it| format!("[{}] to [{}]", list(it.starts()), list(it.goals())),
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

#[test]
fn places_name_tiles() {
    let walled = "#..#### ##....# #.#.#.. #.....# ###.#.#";
    let cases = [
        (walled, "2,3", "2,3"),
        (walled, "x=3, y=2", "2,3"),
        (walled, "Y=2,X=3", "2,3"),
        (walled, "top", "0,1 0,2"),
        (walled, "right", "2,6"),
        (walled, "left", "the left side has 0 openings, so it does not name one"),
        (walled, "bottom", "the bottom side has 2 openings, so it does not name one"),
        (walled, "bottom-left", "3,1"),
        (walled, "top-right", "1,5"),
        (walled, "top-left", "the top-left corner is wall"),
        (walled, "center", "2,3"),
        (walled, "m", "no tile holds 'm'"),
        ("#.. ... ...", "bottom-right", "2,2"),
        ("#.. ... ...", "top-left", "the top-left corner is wall"),
        ("#### #.## #### ####", "bottom-right", "1,1"),
        ("############.", "centre", "0,12"),
        ("###", "centre", "there is no floor at centre"),
    ];
    for (rows, place, expected) in cases {
        let grid = rows.parse::<Grid>().unwrap();
        let found = match place.parse::<maze_nav::Place>().unwrap().find(&grid) {
            Ok(tiles) => tiles.iter().map(Position::to_string).collect::<Vec<_>>().join(" "),
            Err(error) => error.to_string(),
        };
        assert_eq!(found, expected, "{place} of {rows}");
    }
}

#[test]
fn ends_are_checked_when_they_are_made() {
    let (grid, at) = ("#.# #.#".parse().unwrap(), Position::new);
    assert_eq!(Ends::new(&grid, vec![], vec![at(0, 1)]), Err(EndsError::NoEntrance));
    assert_eq!(Ends::new(&grid, vec![at(0, 0)], vec![]), Err(EndsError::OnWall(End::Start, at(0, 0))));
    assert_eq!(
        Ends::new(&grid, vec![at(0, 1)], vec![at(9, 9)]),
        Err(EndsError::OffGrid(End::Goal, at(9, 9), grid.size()))
    );
    assert_eq!(Ends::new(&grid, vec![at(1, 1), at(0, 1)], vec![]).unwrap().entrance(), at(0, 1));
}

#[test]
fn a_maze_prints_as_it_parses() {
    let text = "#####\n#S.E.\n#####\n";
    assert_eq!(text.parse::<Maze>().unwrap().to_string(), text);
}
