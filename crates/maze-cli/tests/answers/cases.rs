//! Verdicts on right and wrong answers.

use maze_io::{Format, Sheet};
use maze_nav::Position;
use maze_solve::{
    Method,
    check::{Count, Demand, RouteKind},
};

const SHORTEST: Demand = Demand::Route(RouteKind::Shortest);
const LEFT_HAND: Demand = Demand::Route(RouteKind::LeftHand);
const ANY: Demand = Demand::Route(RouteKind::Any);
const STEPS: Demand = Demand::Number(Count::Steps, Method::Shortest);
const TRACE: Demand = Demand::Trace(Method::RightHand);

/// The verdict on each maze. Lines are parted by slashes, and mazes and answers by spaces.
fn verdicts(mazes: &str, answer: &str, demand: Demand) -> String {
    let sheet = |sketch: &str| Sheet::new(sketch.replace('/', " ").parse().unwrap(), Format::Grid);
    let sheets: Vec<_> = mazes.split(' ').map(sheet).collect();
    let faults = crate::faults(&sheets, &answer.replace(' ', "\n\n").replace('/', "\n"), demand);
    faults.into_iter().map(|it| it.map_or("right".into(), |it| it.to_string())).collect::<Vec<_>>().join("; ")
}

const RING: &str = "#####/#...#/..#../#...#/#####";
const LOPSIDED: &str = "#####/#...#/#.#.#/...../#####";
const FORK: &str = "#####/...../##.##/#####";

#[test]
fn tiles_of_another_width_that_fit_by_chance_are_passed_over() {
    for (maze, answer) in [
        ("#####/#..../###.#/....#/#####", "🧱🧱🧱🧱🧱/🧱    🐾🐾/🧱🧱🧱🐾🧱/🐾🐾🐾🐾🧱/🧱🧱🧱🧱🧱"),
        ("#####/....#/#.###/#..../#####", "🧱🧱🧱🧱🧱/🐾🐾    🧱/🧱🐾🧱🧱🧱/🧱🐾🐾🐾🐾/🧱🧱🧱🧱🧱"),
        ("#####/#..../###.#/....#/#####", "🧱🧱🧱🧱🧱/🧱  🐾🐾/🧱🧱🧱🐾🧱/🐾🐾🐾🐾🧱/🧱🧱🧱🧱🧱"),
    ] {
        let sheet: Sheet = maze.replace('/', "\n").parse().unwrap();
        assert_eq!(crate::faults(&[sheet], &answer.replace('/', "\n"), SHORTEST), [None], "{answer}");
    }
}

#[test]
fn a_missing_corner_is_not_made_up_from_half_an_emoji() {
    let sheet: Sheet = "#########\n.........\n#######.#\n#.......#\n#########".parse().unwrap();
    let answer = " ########\n+++++++++\n####### #\n#       #\n#########";
    let answer = answer.replace(' ', "  ").replace('#', "🧱").replace('+', "🐾");
    let fault = crate::faults(&[sheet], &answer, SHORTEST).remove(0);
    assert_eq!(fault.and_then(|it| it.position()), Some(Position::new(0, 0)));
}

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
        ("###/.../###", "###/@../### ###/x@./### ###/xx@/###", TRACE),
        ("###/.../###", "###/***/### ###/.../###", SHORTEST),
        (FORK, "#####/A***B/##o##/#####", SHORTEST),
        (FORK, "11111/77777/11311/11111", SHORTEST),
        (LOPSIDED, "ENNEESSE", ANY),
        ("#####/....#/#...#/#..../#####", "#####/++++#/#+++#/#++++/#####", ANY),
        (FORK, "length:5/steps:4", STEPS),
        ("###/.#./###", "-1", STEPS),
    ] {
        assert_eq!(verdicts(maze, answer, demand), "right", "{answer}");
    }
    assert_eq!(
        verdicts("####/S.E./#### ####/S..E/####", "####/S+E./#### ####/S++E/####", SHORTEST),
        "right; right"
    );
}

#[test]
fn a_batch_shares_out_its_words() {
    let mazes = format!("{FORK} ###/.#./### {LOPSIDED}");
    for (answer, demand, expected) in [
        ("YES/4/RRRR/NO/YES/4/RRRR", SHORTEST, [true; 3]),
        ("EEEE/Sackgasse/EEEE", SHORTEST, [true; 3]),
        ("#####/+++++/##.##/##### Stuck! EEEE", SHORTEST, [true; 3]),
        (
            "#####/...../##.##/##### ###/.#./### #####/#...#/#.#.#/...../##### EEEE/None/EEEE",
            SHORTEST,
            [true; 3],
        ),
        ("Case:4/Case:none/Case:4", STEPS, [true; 3]),
        ("NO/NO/EEEE", SHORTEST, [false, true, true]),
        ("Pass/NO/EEEE", SHORTEST, [false, true, true]),
        ("YES/EEEE/YES/EE/YES/EEEE", SHORTEST, [true, false, true]),
        ("4/2/4", STEPS, [true, false, true]),
    ] {
        let said = verdicts(&mazes, answer, demand);
        assert!(said.split("; ").map(|it| it == "right").eq(expected), "{answer}: {said}");
    }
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
        (
            FORK,
            "#####/+..../##.##/##### #####/++.../##.##/##### #####/+++../##.##/##### #####/+++../##+##/##### #####/++++./##+##/##### #####/+++++/##+##/#####",
            TRACE,
        ),
        ("###/.../###", "###/@../### ###/@x./### ###/xx@/###", TRACE),
        (FORK, "#####/++X++/##.##/#####", SHORTEST),
        (FORK, "11111/22220/11011/11111", SHORTEST),
        (FORK, "#####/+++++/##+##/#####", ANY),
        (RING, "#####/#+++#/++#++/#a.b#/#####", SHORTEST),
        (FORK, "EESNEE", ANY),
        (FORK, "(1,0)(1,1)(1,3)(1,4)", SHORTEST),
        (FORK, "(0,1)(1,1)(2,1)", SHORTEST),
        (FORK, "5", STEPS),
        (FORK, "EEEE/No-route-exists", SHORTEST),
        ("###/.#./###", "YES/0", SHORTEST),
        ("###/.#./###", "Solution:", SHORTEST),
        ("###/.#./###", "EE", SHORTEST),
    ];
    let said =
        cases.map(|(maze, answer, demand)| format!("{answer}\n    {}", verdicts(maze, answer, demand)));
    assert!(said.iter().all(|verdict| !verdict.ends_with("right")));
    insta::assert_snapshot!(said.join("\n"));
}
