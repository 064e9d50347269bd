//! Hidden mazes written into copies of a file.

use maze_gen::judging::Lookalikes;
use maze_io::{ReadOptions, Reader, Template};
use maze_nav::Maze;

fn read(file: &[u8]) -> Maze {
    Reader::new(file, ReadOptions::default()).next().unwrap().unwrap().sheet.maze
}

#[test]
fn a_copy_reads_back_as_the_hidden_maze_and_keeps_all_else() {
    let rows = ["#######", "..#...#", "#.#.#.#", "#...#.#", "#.###.#", "#...#..", "#######"];
    let each = |line: &dyn Fn(&str) -> String| rows.map(line).concat();
    let items = |row: &str, [wall, floor]: [&str; 2]| {
        row.chars().map(|it| if it == '#' { wall } else { floor }).collect::<Vec<_>>().join(", ")
    };
    for (name, body) in [
        ("a size line and CRLF", format!("7 7\r\n{}", each(&|row| format!("{row}\r\n")))),
        (
            "characters",
            format!(
                "char m[7][7] = {{{}}};\n",
                each(&|row| format!("{{{}}},\n", items(row, ["'#'", "'.'"])))
            ),
        ),
        (
            "truth values",
            format!("m = [\n{}]\n", each(&|row| format!("  [{}],\n", items(row, ["True", "False"])))),
        ),
        ("a flat string", format!("String m = \"{}\";\n", rows.concat())),
        (
            "doubled blocks",
            each(&|row| row.replace('#', "██").replace('.', "  ").trim_end().to_owned() + "\n"),
        ),
        (
            "a drawing",
            "+--+--+--+\n   |     |\n+  +  +  +\n|     |  |\n+  +--+  +\n|     |\n+--+--+--+\n".into(),
        ),
    ] {
        let text = format!("// Übung drei\n{body}// the end\n");
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        for (file, tail) in [
            (text.clone().into_bytes(), b"end\n".to_vec()),
            (utf16(&format!("\u{feff}{text}")), utf16("end\n")),
        ] {
            let model = read(&file);
            let template = Template::new(&file, &model).expect(name);
            assert_eq!(template.filled(&model.grid), file, "{name}");
            let hidden: Vec<_> =
                Lookalikes::of(&model).unwrap().set(true, template.needs_rooms(), 1).take(20).collect();
            assert_eq!(hidden.len(), 20, "{name}");
            for grid in hidden {
                let copy = template.filled(&grid);
                assert_eq!(read(&copy).grid, grid, "{name}\n{}", String::from_utf8_lossy(&copy));
                assert_eq!(read(&copy).ends(), model.ends(), "{name}");
                assert!(copy[..14] == file[..14] && copy.ends_with(&tail), "{name}");
            }
        }
    }
}
