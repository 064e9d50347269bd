//! What every fuzz target demands of a maze that was read.

use std::collections::HashSet;
use strum::VariantArray;

use maze_io::{AnySheet, Entry, Format, ReadOptions, Reader, ShapeSheet, WriteOptions, encode, encode_any};
use maze_nav::Topology;
use maze_solve::{Method, Stats, shortest_path, solve};

/// Larger mazes only slow the search down.
const MOST_TILES: usize = 20_000;

/// Reads the bytes, solves each maze by every method, checks that each route is real, and writes it out.
pub fn exercise(bytes: &[u8], options: ReadOptions) {
    let mut reader = Reader::new(bytes, options.clone());
    for entry in std::iter::from_fn(|| reader.next_entry()).flatten() {
        if let Entry::Shape { sheet, .. } = entry {
            exercise_shape(sheet);
            continue;
        }
        let Ok(mut found) = entry.into_tiles(&options) else { continue };
        let grid = &found.sheet.maze.grid;
        let Some(ends) = found.sheet.maze.ends().ok().filter(|_| grid.size().tiles() <= MOST_TILES) else {
            continue;
        };
        let shortest = solve(grid, &ends, Method::Shortest).route;
        for &method in Method::VARIANTS {
            let Some(route) = solve(grid, &ends, method).route else { continue };
            assert!(ends.starts().contains(&route.start) && ends.is_goal(route.end()));
            assert!(route.tiles().all(|at| grid.is_floor(at)));
            assert_eq!(route.tiles().collect::<HashSet<_>>().len(), route.length());
            assert!(shortest.as_ref().is_some_and(|shortest| shortest.length() <= route.length()));
        }
        found.sheet.solution = Some(shortest.into());
        for style in [found.sheet.style, Format::Json.into(), Format::Npy.into(), Format::Svg.into()] {
            found.sheet.style = style;
            // Some text would not read back, and is refused.
            if style.format().is_text() && WriteOptions::default().check_sheet(&found.sheet).is_err() {
                continue;
            }
            encode(&found.sheet, &WriteOptions::default(), &mut std::io::sink())
                .expect("what was read can be written");
        }
    }
}

/// Solves, measures and draws a shape, and checks that its record reads back.
fn exercise_shape(mut sheet: ShapeSheet) {
    let (maze, path) = (sheet.maze.clone(), shortest_path(&sheet.maze.graph(), sheet.maze.ends));
    assert_eq!(Stats::of_shape(&maze).length, path.as_ref().map(Vec::len));
    assert!(path.iter().flatten().all(|&room| maze.mesh.is_room(room)));
    sheet.path = Some(path);
    let (mut sheet, mut bytes) = (AnySheet::Shape(sheet), Vec::new());
    for format in [Format::Svg, Format::Json] {
        sheet.set_format(format);
        bytes.clear();
        encode_any(&sheet, &WriteOptions::default(), &mut bytes).expect("what was read can be written");
    }
    let again = Reader::new(&bytes[..], ReadOptions::default()).next_entry();
    assert!(matches!(again, Some(Ok(Entry::Shape { sheet, .. })) if sheet.maze == maze));
}
