//! Checks a run of frames against the order in which a walker first visits its tiles.

use std::iter;

use maze_nav::{Ends, TileSet};

use super::{
    Attempt, Fault, Puzzle, Rejection, Rule,
    matching::{Candidates, check_walls},
};
use crate::{Method, Walk};

pub fn check<'a>(puzzle: &Puzzle, candidates: &Candidates<'a>, method: Method) -> Result<(), Rejection<'a>> {
    let frames = &candidates.frames;
    if frames.is_empty() {
        return Err(candidates.nearest_miss(puzzle.grid()));
    }
    frames.iter().try_for_each(|frame| check_walls(puzzle.grid(), frame))?;

    // The first marks show which opening the program took for the entrance.
    let first_marks = frames.iter().map(|frame| &frame.marks).find(|marks| !marks.is_empty());
    let is_entered =
        |ends: &Ends| first_marks.is_some_and(|marks| ends.starts().iter().any(|&at| marks.contains(at)));
    let ends = puzzle.ways_round().into_iter().find(is_entered).unwrap_or_else(|| puzzle.ends.clone());
    follow(puzzle, frames, first_visits(puzzle, &ends, method)).map_err(|rejection| {
        // A frame with a changed wall is not among the frames, and looks like a move that was not printed.
        let damaged = matches!(rejection.fault, Fault::MovesSkipped(..))
            .then(|| candidates.nearest_miss(puzzle.grid()));
        damaged.filter(|damaged| damaged.attempt.is_some()).unwrap_or(rejection)
    })
}

/// How the walker reaches each tile for the first time, and then [`Rule::Finish`] for ever.
fn first_visits(puzzle: &Puzzle, ends: &Ends, method: Method) -> impl Iterator<Item = Rule> {
    let walk = Walk::new(puzzle.grid(), ends, method);
    let (mut at, mut facing) = (walk.start(), walk.first_heading());
    let mut visited = TileSet::of(puzzle.grid().size(), [at]);
    let begin = iter::once(Rule::Begin(at));
    let moves = walk.filter_map(move |way| {
        let rule = Rule::Move { method, from: at, facing, way };
        (at, facing) = (at.step(way), way);
        let is_new = !visited.contains(at);
        visited.insert(at);
        is_new.then_some(rule)
    });
    begin.chain(moves).chain(iter::repeat(Rule::Finish))
}

fn follow<'a>(
    puzzle: &Puzzle,
    frames: &[&'a Attempt],
    mut rules: impl Iterator<Item = Rule>,
) -> Result<(), Rejection<'a>> {
    let mut seen = TileSet::new(frames[0].marks.size());
    let hidden_in = |frame: &Attempt, rule: &Rule| {
        rule.target().is_some_and(|at| puzzle.lettered_ends(frame).any(|end| end == at))
    };
    for (number, frame) in (1..).zip(frames) {
        let mut fresh = frame.marks.without(&seen);
        let mut moves = 0;
        while let Some(marked) = { fresh.iter().next() } {
            let rule = rules.next().unwrap_or(Rule::Finish);
            match rule.target() {
                Some(at) if fresh.contains(at) || hidden_in(frame, &rule) => {
                    // Some programs print for the first time after the first move.
                    moves += usize::from(fresh.contains(at) && !matches!(rule, Rule::Begin(_)));
                    if moves > 1 {
                        return Err(frame.reject(Fault::MovesSkipped(number, at)));
                    }
                    fresh.remove(at);
                    seen.insert(at);
                }
                _ => return Err(frame.reject(Fault::WrongMove { frame: number, marked, rule })),
            }
        }
    }
    let last = frames[frames.len() - 1];
    match rules.find(|rule| !hidden_in(last, rule)) {
        Some(Rule::Finish) | None => Ok(()),
        Some(rule) => Err(last.reject(Fault::StopsShort(rule))),
    }
}
