//! Random mazes, in random combinations of the forms in which people keep them.

use maze_io::{ReadOptions, Reader};
use maze_nav::{End, Maze, Position};
use proptest::{prelude::*, sample::select};

use crate::{mazes, read_mazes, seeded};

#[derive(Clone, Copy, Debug)]
enum Layout {
    Joined(&'static str),
    Quoted,
    Doubled,
    Characters,
    Strings,
    Lines(char, usize),
}

fn rows(maze: &Maze, [wall, floor]: [char; 2], [start, goal]: [char; 2]) -> Vec<Vec<char>> {
    let tile = |at: Position| match maze.markers.iter().find(|marker| marker.1 == at) {
        Some((End::Start, _)) => start,
        Some((End::Goal, _)) => goal,
        None if maze.grid.is_floor(at) => floor,
        None => wall,
    };
    let size = maze.grid.size();
    (0..size.rows()).map(|row| (0..size.cols()).map(|col| tile(Position::new(row, col))).collect()).collect()
}

fn lines(maze: &Maze, layout: Layout, pair: [char; 2], letters: [char; 2]) -> Vec<String> {
    let spell = |pair, tile: &dyn Fn(usize, usize, char) -> String, between: &str| -> Vec<String> {
        let row = |(row, tiles): (usize, Vec<char>)| {
            (0..).zip(tiles).map(|(col, it)| tile(row, col, it)).collect::<Vec<_>>().join(between)
        };
        rows(maze, pair, letters).into_iter().enumerate().map(row).collect()
    };
    let literal = |open: &str, rows: Vec<String>, close: &str| {
        let rows = rows.into_iter().map(|row| format!("  {open}{row}{close}, // it's a row"));
        ["char maze[][] = {".to_owned()].into_iter().chain(rows).chain(["};".to_owned()]).collect()
    };
    match layout {
        Layout::Joined(between) => spell(pair, &|_, _, it| it.into(), between),
        Layout::Quoted => spell(pair, &|_, _, it| format!("\"{it}\""), ","),
        Layout::Doubled => spell([pair[0], ' '], &|_, _, it| format!("{it}{it}"), ""),
        Layout::Characters => literal("{", spell(pair, &|_, _, it| format!("'{it}'"), ", "), "}"),
        Layout::Strings => literal("\"", spell(pair, &|_, _, it| it.into(), ""), "\""),
        Layout::Lines(post, width) => {
            let glyph = |row: usize, col: usize, tile: char| match (tile, row % 2, col % 2) {
                ('#', 0, 0) => post.into(),
                ('#', 0, _) => "-".repeat(width),
                ('#', ..) => "|".into(),
                (_, _, 0) => tile.into(),
                _ => format!("{tile:^width$}"),
            };
            spell(['#', ' '], &glyph, "")
        }
    }
}

prop_compose! {
    fn marked_mazes()(mut maze in mazes(2..9), has_markers in any::<bool>()) -> Maze {
        if has_markers {
            let size = maze.grid.size();
            maze.markers.add(End::Start, Position::new(size.rows() - 2, 1));
            maze.markers.add(End::Goal, Position::new(1, size.cols() - 2));
        }
        maze
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_combination_reads_back(
        maze in marked_mazes(),
        layout in select(&[
            Layout::Joined(""), Layout::Joined(""), Layout::Joined(" "), Layout::Joined("\t"), Layout::Joined(";"), Layout::Joined(", "),
            Layout::Quoted, Layout::Doubled, Layout::Characters, Layout::Strings, Layout::Lines('+', 2), Layout::Lines('o', 3),
        ][..]),
        pair in select(&[['#', '.'], ['#', ' '], ['*', ' '], ['█', ' '], ['1', '0'], ['X', 'O'], ['w', 'c'], ['@', '.']][..]),
        letters in select(&[['S', 'E'], ['A', 'B'], ['s', 'g'], ['^', 'F']][..]),
        around in select(&[["", ""], ["Test maze 1:", ""], ["```", "```"], ["# Übung 3", "Find the way out."], ["Level 2\n=======", ""]][..]),
        [has_header, is_indented, is_stripped, is_double_spaced] in any::<[bool; 4]>(),
        ending in select(&["\n", "\r\n", "\r"][..]),
        encoding in 0..3,
        copies in 1..3_usize,
    ) {
        let is_code = matches!(layout, Layout::Characters | Layout::Strings);
        let mut lines = lines(&maze, layout, pair, letters);
        if has_header && !is_code {
            lines.insert(0, format!("{} {}", maze.grid.size().rows(), maze.grid.size().cols()));
        }
        let is_stripped = is_stripped && !matches!(layout, Layout::Joined("\t"));
        let dress = |line: &String| format!("{}{}\n", if is_indented { "    " } else { "" }, if is_stripped { line.trim_end() } else { line });
        let body = lines.iter().map(dress).collect::<Vec<_>>().join(if is_double_spaced { "\n" } else { "" });
        let text = format!("{}\n{body}{}\n\n", around[0], around[1]).repeat(copies).replace('\n', ending);
        let bytes = match encoding {
            0 => text.clone().into_bytes(),
            1 => format!("\u{feff}{}", text.trim_end_matches(['\r', '\n'])).into_bytes(),
            _ => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        };
        prop_assert_eq!(read_mazes(&bytes), Ok(vec![maze; copies]), "\n{}", text.replace('\r', "\n"));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_row_that_loses_or_gains_a_tile_is_refused(maze in mazes(2..9), row in 0..5_usize, damage in select(&["", "..", "?", "oops"][..])) {
        let mut lines = lines(&maze, Layout::Joined(""), ['#', '.'], ['S', 'E']);
        lines[row].replace_range(2..3, damage);
        let refusal = read_mazes(lines.join("\n").as_bytes()).unwrap_err();
        let cause = if damage == "?" { "'?' is not a tile" } else { "this row has" };
        prop_assert!(refusal.starts_with(&format!("{}:", row + 1)) && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_batch_is_read_without_waiting_for_its_end() {
    for entry in [
        "#.#\n#.#\n#.#\n\n",
        "#####..#.##.#.##...####.#\n",
        "#####..#.##.#.##...####.#\n\n",
        "{\"grid\":[\"#.#\"]}\n",
        "Maze:\n*** *\n*** *\n",
    ] {
        let text = entry.repeat(100_000);
        let mut rest = text.as_bytes();
        assert_eq!(Reader::new(&mut rest, ReadOptions::default()).take(1000).flatten().count(), 1000);
        assert!(rest.len() > text.len() / 2, "{entry:?} was read too far ahead");
    }
}
