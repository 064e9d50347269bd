//! The answer checker. The first maze of the input is the puzzle, and all of the input is the answer.
#![no_main]

use maze_io::{ReadOptions, Reader, point_out};
use maze_nav::{Ends, Grid, TileSet};
use maze_solve::{
    Method,
    check::{Answer, Attempt, Demand, Puzzle},
    shortest,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(Ok(first)) = Reader::new(bytes, ReadOptions::default()).next() else { return };
    let Ok(puzzle) = Puzzle::new(first.sheet.maze) else { return };
    let (grid, puzzles) = (&puzzle.maze().grid, std::slice::from_ref(&puzzle));
    let found = Reader::new(bytes, ReadOptions::default()).flatten();
    let attempts: Vec<Attempt> = found
        .map(|found| {
            let marks = found.marks.unwrap_or_else(|| TileSet::new(found.sheet.maze.grid.size()));
            Attempt { maze: found.sheet.maze, marks }
        })
        .collect();

    let answer = Answer::new(puzzles, attempts.clone(), true);
    for demand in
        [Demand::Route(Method::Shortest), Demand::Route(Method::LeftHand), Demand::Trace(Method::RightHand)]
    {
        match answer.check(demand).next().expect("a verdict for the puzzle") {
            Err(rejection) => drop(
                rejection.attempt.map(|it| point_out(&it.maze, &it.marks, '+', rejection.fault.position())),
            ),
            Ok(()) if demand == Demand::Route(Method::Shortest) => {
                let Some(best) = shortest(grid, puzzle.ends()) else { continue };
                let holds_a_best_route = |attempt: &Attempt| {
                    let mut marked = Grid::from_floor(attempt.marks.clone());
                    attempt.maze.markers.iter().for_each(|(_, at)| marked.set_floor(at));
                    let on_marks =
                        |all: &[_]| all.iter().copied().filter(|&at| marked.is_floor(at)).collect();
                    let ends =
                        Ends::new(&marked, on_marks(puzzle.ends().starts()), on_marks(puzzle.ends().goals()));
                    attempt.marks.len() <= best.length()
                        && ends
                            .ok()
                            .and_then(|it| shortest(&marked, &it))
                            .is_some_and(|it| it.length() == best.length())
                };
                let is_stack = |attempt: &Attempt| attempt.marks.size().rows() > grid.size().rows();
                assert!(
                    attempts.iter().any(|attempt| is_stack(attempt)
                        || attempt.maze.grid == *grid && holds_a_best_route(attempt))
                );
            }
            Ok(()) => {}
        }
    }
});
