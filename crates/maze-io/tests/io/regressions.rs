//! Inputs on the edge between two readings.

use maze_io::ReadOptions;

use crate::{read_all, read_mazes};

/// Reads a text whose lines are parted by `¦`, and gives each maze's rows parted by slashes.
fn read(text: &str) -> String {
    match read_mazes(text.replace('¦', "\n").as_bytes()) {
        Ok(mazes) => mazes
            .iter()
            .map(|maze| format!("{:?}", maze.grid).trim_end().replace('\n', "/"))
            .collect::<Vec<_>>()
            .join(" "),
        Err(error) => error,
    }
}

/// Each case is a text and its mazes, or `refused: ` and a part of the message.
fn check(cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(text, expected)| (text, expected, read(text)))
        .filter(|(_, expected, found)| {
            expected.strip_prefix("refused: ").map_or(expected != found, |cause| !found.contains(cause))
        })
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
        ("# # # #¦X X    ¦# # # #", "####/..../####"),
        ("██████  ¦██      ¦████████", "###./#.../####"),
        ("101¦101¦101", "#.#/#.#/#.#"),
    ]);
}

#[test]
fn no_row_is_dropped() {
    check(&[
        ("XXXXX¦XSOEX¦XXXXX", "#####/#...#/#####"),
        ("Maze: #####¦..#.#¦#.#.#¦#...#¦###.#", "refused: 11 tiles"),
        ("First: #####..#.##.#.##...####.#¦¦###...###", "#####/..#.#/#.#.#/#...#/###.# ###/.../###"),
        ("The string is #####..#.##.#.##...####.# here¦¦###...###", "refused: 44 wide"),
        ("###  // row 0¦...  // row 1¦###  // row 2", "###/.../###"),
        ("###¦#.oops.#¦###", "refused: 8 tiles"),
        ("1 6¦sooXog", "refused: whether 'X' or 'o'"),
        ("#DIV/0!,1,1,1¦0,0,0,1¦1,1,0,1¦1,1,0,1", "refused: '#DIV/0!' is not a tile"),
        ("```¦XXXXX¦¦X   X¦¦X XXX¦```", "#####/#...#/#.###"),
        ("#######¦#.abc.#¦#######", "refused: 'c' is not a tile"),
        ("Step 1¦#.#¦#.#¦Bye!", "#.#/#.#"),
        ("My maze,,¦,,¦X,,X¦X,,X", "#.#/#.#"),
    ]);
}

#[test]
fn what_surrounds_a_maze_is_passed_over() {
    check(&[
        ("#1¦#.#¦#.#¦---¦#.##¦#.##", "#.#/#.# #.##/#.##"),
        ("2¦2 3¦#.#¦#.#¦2 4¦#.##¦#.##¦0 0", "#.#/#.# #.##/#.##"),
        ("3 4¦1 0 1 1¦1 0 0 1¦1 1 0 1¦3 4¦1 1 1 1¦0 0 0 0¦1 1 1 1", "#.##/#..#/##.# ####/..../####"),
        (
            "/*¦ * :)¦ */¦m = { // 1) walls¦\"###\",¦\"...\",¦\"###\"};¦¦ways = {{0,1},{1,0},{0,-1}};",
            "###/.../###",
        ),
    ]);
}

#[test]
fn literals_of_every_shape() {
    check(&[
        ("a = \"###\" + \"...\" + \"###\";¦b = `#.#¦#.#¦#.#`;", "###/.../### #.#/#.#/#.#"),
        ("m[0] = \"###\";¦m[1] = \"...\";¦m[2] = \"###\";", "###/.../###"),
        ("m.append([1, 1, 1])¦m.append([0, 0, 0])¦m.append([1, 1, 1])", "###/.../###"),
        ("int m[3][4] = {¦1,1,1,1,¦0,0,0,0,¦1,1,1,1};", "####/..../####"),
        (r##"{"rows": 1.0, "grid": ["#.#"]}"##, "#.#"),
        ("1E+00,1.0,1¦0,0,0¦1,1,1", "###/.../###"),
        ("m = [1 1 1; 0 0 0; 1 1 1]", "###/.../###"),
        ("1.0 1.0 1.0¦0.0 0.0 0.0¦1.0 1.0 1.0", "###/.../###"),
        ("m = \"\"\"¦###¦...¦###", "refused: never closed"),
    ]);
}

#[test]
fn doubtful_readings() {
    check(&[
        ("S0000¦01110¦0000E", "refused: cannot tell whether"),
        ("0,0,0,0¦0,1,1,0¦0,0,0,0", "refused: cannot tell whether"),
        ("  #####¦S     #¦  ### #¦E     #¦  #####", "refused: outside the outer wall"),
        ("██████¦++++++¦██████", "###/.../###"),
        ("BBBBBB¦  B  B¦B    B¦BBBB B", "######/..#..#/#....#/####.#"),
    ]);
}

#[test]
fn files_of_games_and_contests() {
    check(&[
        ("11111¦1P001¦100E1¦11111", "#####/#...#/#...#/#####"),
        ("; 1¦¦#####¦#@ .#¦#####", "#####/#...#/#####"),
        ("%%%%%%¦%P---%¦%.---%¦%%%%%%", "######/#....#/#....#/######"),
        ("# level 1¦#########¦#S.....E#¦#########", "#########/#.......#/#########"),
        ("wall,wall,wall,wall¦path,path,path,path¦wall,wall,wall,wall", "####/..../####"),
    ]);
}

#[test]
fn corners_do_not_turn_a_field_inside_out() {
    let corners = ReadOptions {
        start: "top-left".parse().ok(),
        end: "bottom-right".parse().ok(),
        ..ReadOptions::default()
    };
    for field in ["000¦010¦000", "0000¦0110¦0110¦0000", "111011¦101010¦101111¦100001¦111011"] {
        let refusal = read_all(field.replace('¦', "\n").as_bytes(), corners.clone()).unwrap_err();
        assert!(refusal.contains("cannot tell whether"), "{field}: {refusal}");
    }
}
