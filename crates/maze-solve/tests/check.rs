//! Verdicts on right and wrong answers.

use maze_nav::{End, Grid, Maze, TileSet};
use maze_solve::{
    Method,
    check::{Answer, Attempt, Demand, Puzzle},
};

const SHORTEST: Demand = Demand::Route(Method::Shortest);
const LEFT_HAND: Demand = Demand::Route(Method::LeftHand);
const TRACE: Demand = Demand::Trace(Method::RightHand);

/// Rows are parted by slashes. `+` is a mark, and `S` and `E` are markers.
fn attempt(sketch: &str) -> Attempt {
    let rows: Vec<_> = sketch.split('/').collect();
    let mut maze = Maze::new(rows.join(" ").parse::<Grid>().unwrap());
    let size = maze.grid.size();
    let places =
        |wanted| size.positions().filter(|at| rows[at.row].as_bytes()[at.col] == wanted).collect::<Vec<_>>();
    for (end, letter) in [(End::Start, b'S'), (End::Goal, b'E')] {
        for at in places(letter) {
            maze.markers.add(end, at);
        }
    }
    Attempt { maze, marks: TileSet::of(size, places(b'+')) }
}

/// The verdict on each maze, for an answer whose mazes, and the word `words`, are parted by spaces.
fn verdicts(mazes: &str, answer: &str, demand: Demand) -> String {
    let puzzles: Vec<_> = mazes.split(' ').map(|sketch| Puzzle::new(attempt(sketch).maze).unwrap()).collect();
    let attempts = answer.split_whitespace().filter(|it| *it != "words").map(attempt).collect();
    let answer = Answer::new(&puzzles, attempts, answer.contains("words"));
    let verdicts =
        answer.check(demand).map(|it| it.map_or_else(|wrong| wrong.fault.to_string(), |()| "right".into()));
    verdicts.collect::<Vec<_>>().join("; ")
}

const RING: &str = "#####/#...#/..#../#...#/#####";
const LOPSIDED: &str = "#####/#...#/#.#.#/...../#####";
const FORK: &str = "#####/...../##.##/#####";

#[test]
fn right_answers_are_accepted() {
    for (maze, answer, demand) in [
        (RING, "#####/#+++#/++#++/#...#/#####", SHORTEST),
        (RING, "#####/#...#/++#++/#+++#/#####", SHORTEST),
        (RING, "#####/#...#/..#../#...#/#####/#####/#...#/++#++/#+++#/#####", SHORTEST),
        (LOPSIDED, "#####/#+++#/#+#+#/++.++/#####", LEFT_HAND),
        (LOPSIDED, "#####/#...#/#.#.#/+++++/#####", LEFT_HAND),
        ("#####/#S.E#/#####", "#####/#S+E#/#####", SHORTEST),
        ("#####/#S.E#/#####", "#####/#+++#/#####", SHORTEST),
        ("######/#E.SE#/######", "######/#E.SE#/######", SHORTEST),
        ("#..#/#..#/#..#", "#.+#/#.+#/#.+#", SHORTEST),
        ("###/.#./###", "words", SHORTEST),
        ("###/.../###", "###/###/+++/###/...", SHORTEST),
        ("###/.../###", "###/+../###/###/###/++./###/###/###/+++/###", TRACE),
        ("###/.#./###", "###/.#./###", SHORTEST),
        ("###/.../###", "###/+../### ###/++./### ###/+++/###", TRACE),
        ("###/.../###", "###/..+/### ###/.+./### ###/+../###", TRACE),
        ("###/S.E/###", "###/S+E/###", TRACE),
    ] {
        assert_eq!(verdicts(maze, answer, demand), "right", "{answer}");
    }
    assert_eq!(
        verdicts("####/S.E./#### ####/S..E/####", "####/S+E./#### ####/S++E/####", SHORTEST),
        "right; right"
    );
}

#[test]
fn wrong_answers_are_explained() {
    let cases = [
        (FORK, "#####/+++++/##+##/#####", SHORTEST),
        (FORK, "#####/++.++/##.##/#####", SHORTEST),
        (FORK, "#####/++++./##.##/#####", SHORTEST),
        (FORK, "#####/.++++/##.##/#####", SHORTEST),
        (FORK, FORK, SHORTEST),
        (FORK, "#####/+++++/#####/#####", SHORTEST),
        (FORK, "#####/+++++/#..##/#####", SHORTEST),
        (FORK, "#+##/#+##/#+.#/#+##/#+##", SHORTEST),
        (FORK, "", SHORTEST),
        (FORK, "words", SHORTEST),
        (FORK, "#####/++E++/##.##/#####", SHORTEST),
        (FORK, "#####/EEEEE/##E##/#####", TRACE),
        ("###/.#./###", "#+##/#+##/#+##", SHORTEST),
        ("###/.../###", "###/+../### #.#/++./### ###/+++/###", TRACE),
        (RING, "#####/#...#/+++++/#...#/#####", SHORTEST),
        (RING, "#####/#+++#/++#++/#+++#/#####", SHORTEST),
        (LOPSIDED, "#####/#+++#/#+#+#/++.++/#####", SHORTEST),
        ("#####/#...#/#.#.#/S..../#####", "#####/#...#/#.#.#/S++++/#####", LEFT_HAND),
        ("###/.#./###", "###/+#./###", SHORTEST),
        ("###/.#./###", "###/+++/###", SHORTEST),
        (
            FORK,
            "#####/+..../##.##/##### #####/++.../##.##/##### #####/+++../##.##/##### #####/++++./##.##/#####",
            TRACE,
        ),
        (FORK, "#####/+..../##.##/##### #####/++.../##.##/#####", TRACE),
        (FORK, "#####/+++++/##+##/#####", TRACE),
        (FORK, "#####/..+../##.##/#####", TRACE),
    ];
    let said =
        cases.map(|(maze, answer, demand)| format!("{answer}\n    {}", verdicts(maze, answer, demand)));
    assert!(said.iter().all(|verdict| !verdict.ends_with("right")));
    insta::assert_snapshot!(said.join("\n"));
}
