//! What every fuzz target demands of a maze that was read.

use std::collections::HashSet;
use strum::VariantArray;

use maze_io::{Format, ReadOptions, Reader, WriteOptions, encode};
use maze_solve::{Method, solve};

/// Larger mazes only slow the search down.
const MOST_TILES: usize = 20_000;

/// Reads the bytes, solves each maze by every method, checks that each route is real, and writes it out.
pub fn exercise(bytes: &[u8], options: ReadOptions) {
    for mut found in Reader::new(bytes, options).flatten() {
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
        for style in [found.sheet.style, Format::Json.into(), Format::Svg.into()] {
            found.sheet.style = style;
            encode(&found.sheet, &WriteOptions::default(), &mut std::io::sink())
                .expect("what was read can be written");
        }
    }
}
