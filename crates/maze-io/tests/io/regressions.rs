//! Inputs on the edge between two readings.

use maze_io::{ReadOptions, Reader};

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
        ("# # # #¦X X    ¦# # # #", "####/..../####"),
        ("██████  ¦██      ¦████████", "###./#.../####"),
        ("101¦101¦101", "#.#/#.#/#.#"),
    ]);
}

#[test]
fn no_row_is_dropped() {
    check(&[
        ("XXXXX¦XSOEX¦XXXXX", "#####/#...#/#####"),
        ("Maze: #####¦..#.#¦#.#.#¦#...#¦###.#", "refused"),
        ("First: #####..#.##.#.##...####.#¦¦###...###", "#####/..#.#/#.#.#/#...#/###.# ###/.../###"),
        ("The string is #####..#.##.#.##...####.# here¦¦###...###", "refused"),
        ("###  // row 0¦...  // row 1¦###  // row 2", "###/.../###"),
        ("###¦#.oops.#¦###", "refused"),
        ("1 6¦sooXog", "refused"),
        ("#DIV/0!,1,1,1¦0,0,0,1¦1,1,0,1¦1,1,0,1", "refused"),
        ("```¦XXXXX¦¦X   X¦¦X XXX¦```", "#####/#...#/#.###"),
        ("#######¦#.abc.#¦#######", "refused"),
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
        ("m = \"\"\"¦###¦...¦###", "refused"),
    ]);
}

#[test]
fn doubtful_readings() {
    check(&[
        ("S0000¦01110¦0000E", "refused"),
        ("0,0,0,0¦0,1,1,0¦0,0,0,0", "refused"),
        ("  #####¦S     #¦  ### #¦E     #¦  #####", "refused"),
        ("██████¦++++++¦██████", "###/.../###"),
        ("BBBBBB¦  B  B¦B    B¦BBBB B", "######/..#..#/#....#/####.#"),
    ]);
}

#[test]
fn an_answer_is_found_amid_what_else_a_program_prints() {
    for before in [
        "Enter the maze: ",
        "Press Enter...",
        "17\n",
        "1,0\n1,1\n",
        "***\n",
        "### Solution ###\n",
        "#####\n#...#\n",
    ] {
        for after in ["", "===", "1 2", "0.5", "EES", "Done.\0"] {
            let output = format!("{before}###\n+++\n###\n{after}");
            let found = Reader::new(
                output.as_bytes(),
                ReadOptions { answers_wall: Some('#'), ..ReadOptions::default() },
            );
            let is_the_answer = |it: &maze_io::Found| format!("{:?}", it.marks) == "Some(000\n111\n000\n)";
            assert!(found.flatten().any(|it| is_the_answer(&it)), "{output:?}");
        }
    }
}
