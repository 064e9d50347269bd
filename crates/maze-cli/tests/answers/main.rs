//! The finder and the checker together, on answers as they are printed.

mod cases;
mod damage;
mod styles;
mod templates;

use maze_io::{Finder, Sheet};
use maze_solve::check::{Demand, Fault, Puzzle, check};

/// The fault in the answer to each maze.
fn faults(sheets: &[Sheet], output: &str, demand: Demand) -> Vec<Option<Fault>> {
    let puzzles: Vec<_> = sheets.iter().map(|sheet| Puzzle::new(sheet.maze.clone()).unwrap()).collect();
    let printed = Finder::new(sheets).find(output.as_bytes()).unwrap();
    check(&puzzles, &printed, demand).into_iter().map(|verdict| verdict.err().map(|it| it.fault)).collect()
}
