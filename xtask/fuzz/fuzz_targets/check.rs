//! The answer checker. The first mazes of the input are the puzzles, and all of the input is the answer.
#![no_main]

use maze_io::{Finder, ReadOptions, Reader, Template};
use maze_nav::Printed;
use maze_solve::{
    Method,
    check::{Count, Demand, Puzzle, RouteKind, check},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let found = Reader::new(bytes, ReadOptions::default()).take(5).flatten();
    let (puzzles, sheets): (Vec<_>, Vec<_>) =
        found.filter_map(|it| Some((Puzzle::new(it.sheet.maze.clone()).ok()?, it.sheet))).unzip();
    let Some(first) = sheets.first() else { return };
    if let Some(template) = Template::new(bytes, &first.maze) {
        assert_eq!(template.filled(&first.maze.grid), bytes);
        template.filled(&maze_nav::Grid::from_floor(first.maze.grid.floor().clone().inverted()));
    }

    let printed = Finder::new(&sheets).find(bytes).expect("a short answer");
    let verdicts = |demand| check(&puzzles, &printed, demand);
    verdicts(Demand::Route(RouteKind::LeftHand));
    verdicts(Demand::Number(Count::Steps, Method::Shortest));
    verdicts(Demand::Trace(Method::RightHand));
    let [shortest, any] = [RouteKind::Shortest, RouteKind::Any].map(|kind| verdicts(Demand::Route(kind)));
    for ((puzzle, shortest), any) in puzzles.iter().zip(shortest).zip(any) {
        let could_answer = |piece: &Printed| match piece {
            Printed::Picture(picture) => picture.floor == *puzzle.maze().grid.floor(),
            Printed::Text(text) => text.route.is_some() || !puzzle.is_solvable(),
            Printed::Transposed => false,
        };
        assert!(shortest.is_err() || any.is_ok() && printed.iter().any(could_answer));
    }
});
