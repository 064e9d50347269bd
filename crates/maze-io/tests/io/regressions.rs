//! Inputs on the edge between two readings.

use crate::read_mazes;

/// Reads a text whose lines are parted by `¦`, and gives each maze's rows parted by slashes.
fn read(text: &str) -> String {
    match read_mazes(text.replace('¦', "\n").as_bytes()) {
        Ok(mazes) => mazes
            .iter()
            .map(|maze| format!("{:?}", maze.grid).trim_end().replace('\n', "/"))
            .collect::<Vec<_>>()
            .join(" "),
        Err(_) => "refused".into(),
    }
}

fn check(cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(text, expected)| (text, expected, read(text)))
        .filter(|it| it.1 != it.2)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn competing_readings() {
    check(&[
        ("###...###", "###/.../###"),
        ("1 9¦###...###", "###...###"),
        ("#.#######¦#.......#¦#######.#", "#.#######/#.......#/#######.#"),
        ("###...###¦#.##.##.#", "###/.../### #.#/#.#/#.#"),
        ("#####¦     ¦#####", "#####/...../#####"),
        ("#.#¦#.#¦   ¦#.#¦#.#", "#.#/#.# #.#/#.#"),
        ("##..##¦##..##", "##..##/##..##"),
        ("##  ##¦##  ##", "#.#/#.#"),
        ("101¦101¦101", "#.#/#.#/#.#"),
    ]);
}

#[test]
fn no_row_is_dropped() {
    check(&[
        ("XXXXX¦XSOEX¦XXXXX", "#####/#...#/#####"),
        ("Maze: #####¦..#.#¦#.#.#¦#...#¦###.#", "refused"),
        ("First: #####..#.##.#.##...####.#¦¦###...###", "refused"),
        ("#######¦#.abc.#¦#######", "refused"),
        ("Step 1¦#.#¦#.#¦Bye!", "#.#/#.#"),
        ("My maze,,¦,,¦X,,X¦X,,X", "#.#/#.#"),
    ]);
}
