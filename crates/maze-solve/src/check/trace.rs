//! Checks a run of frames against a walk: one frame for each move, backing up included.
//!
//! A frame must mark the walker's tile, and none that the walker has yet to visit. What becomes of the trail is
//! the program's choice.

use std::{collections::HashMap, iter};

use maze_nav::{Ends, Ink, Picture, Position, TileSet};

use super::{
    fault::{Fault, Rejection, Rule},
    inks,
    puzzle::Puzzle,
};
use crate::{Method, Walk};

/// What the characters mean, which only all the frames together can tell.
struct Legend {
    floor: Option<char>,
    /// Those that stay on the ends.
    letters: Vec<char>,
    /// Those that stand on one tile at a time, and move.
    walkers: Vec<char>,
}

impl Legend {
    fn of(puzzle: &Puzzle, frames: &[&Picture]) -> Self {
        let mut uses: HashMap<char, Vec<&Ink>> = HashMap::new();
        for ink in frames.iter().flat_map(|frame| &frame.inks) {
            uses.entry(ink.symbol).or_default().push(ink);
        }
        let those =
            |test: &dyn Fn(&[&Ink]) -> bool| uses.iter().filter(|it| test(it.1)).map(|it| *it.0).collect();
        Self {
            floor: inks::floor_ink(puzzle, frames[0]).map(|ink| ink.symbol),
            letters: those(&|uses| {
                let is_there_at_first = frames[0].inks.iter().any(|ink| ink.symbol == uses[0].symbol);
                is_there_at_first
                    && uses.iter().all(|ink| inks::is_letter(puzzle, ink) && !inks::is_sure_mark(ink))
            }),
            walkers: those(&|uses| {
                uses.iter().all(|ink| ink.tiles.len() == 1)
                    && uses.iter().any(|ink| ink.tiles != uses[0].tiles)
            }),
        }
    }

    fn marks(&self, frame: &Picture) -> TileSet {
        let is_mark = |ink: &&Ink| Some(ink.symbol) != self.floor && !self.letters.contains(&ink.symbol);
        inks::union(frame, frame.inks.iter().filter(is_mark))
    }

    fn hides(&self, frame: &Picture, at: Position) -> bool {
        frame.inks.iter().any(|ink| self.letters.contains(&ink.symbol) && ink.tiles.contains(at))
    }

    /// The tile of the walker's own character, unless that is this one.
    fn walker_off(&self, frame: &Picture, at: Position) -> Option<Position> {
        let walkers = || frame.inks.iter().filter(|ink| self.walkers.contains(&ink.symbol));
        walkers().next().filter(|_| !walkers().any(|ink| ink.tiles.contains(at)))?.tiles.iter().next()
    }
}

/// There must be a frame.
pub fn check(puzzle: &Puzzle, frames: &[&Picture], method: Method) -> Result<(), Rejection> {
    frames.iter().try_for_each(|frame| inks::check_walls(puzzle, frame))?;
    let legend = Legend::of(puzzle, frames);
    // Either opening may be the entrance. The reading that gets further is the one to tell.
    let mut furthest = (0, Fault::Missing);
    for ends in puzzle.ways_round().iter().rev() {
        match follow(frames, &legend, rules(puzzle, ends, method)) {
            Ok(()) => return Ok(()),
            Err(wrong) if wrong.0 >= furthest.0 => furthest = wrong,
            Err(_) => {}
        }
    }
    let frame = frames[furthest.0];
    Err(furthest.1.shown_on(frame.floor.clone(), legend.marks(frame)))
}

/// The walk, from its beginning.
fn rules(puzzle: &Puzzle, ends: &Ends, method: Method) -> impl Iterator<Item = Rule> {
    let walk = Walk::new(puzzle.grid(), ends, method);
    let (mut at, mut facing) = (walk.start(), walk.first_heading());
    iter::once(Rule::Begin(at)).chain(walk.map(move |way| {
        let rule = Rule::Move { method, from: at, facing, way };
        (at, facing) = (at.step(way), way);
        rule
    }))
}

/// Fails with the place of the first wrong frame.
fn follow(
    frames: &[&Picture],
    legend: &Legend,
    rules: impl Iterator<Item = Rule>,
) -> Result<(), (usize, Fault)> {
    let (mut rules, mut visited) = (rules.peekable(), TileSet::new(frames[0].floor.size()));
    for (index, frame) in frames.iter().enumerate() {
        let marks = legend.marks(frame);
        if let Some(&Rule::Begin(start)) = rules.peek() {
            if marks.is_empty() {
                continue;
            }
            // Some programs print for the first time after the first move.
            if marks.iter().any(|at| at != start)
                && (marks.contains(start) || legend.hides(frame, start) || marks.len() == 1)
            {
                visited.insert(start);
                rules.next();
            }
        }
        let rule = rules.peek().copied().unwrap_or(Rule::Finish);
        let target = rule.target();
        let early = marks.without(&visited).iter().find(|&at| Some(at) != target);
        let is_shown = target.is_none_or(|at| marks.contains(at) || legend.hides(frame, at));
        let astray = target.and_then(|at| legend.walker_off(frame, at));
        let fault = match early {
            None if is_shown && astray.is_none() => {
                visited.add_all(&TileSet::of(visited.size(), target));
                rules.next();
                continue;
            }
            _ if index > 0 && frames[index - 1].inks == frame.inks => continue,
            None => Fault::NoWalker(index + 1, rule),
            Some(_) if is_shown && target.is_some() => Fault::MovesSkipped(index + 1, rule),
            Some(marked) => Fault::WrongMove { frame: index + 1, marked, rule },
        };
        return Err((index, fault));
    }
    // A move onto a lettered end changes nothing that could be printed.
    let last = frames.len() - 1;
    let missing = rules.find(|rule| !rule.target().is_some_and(|at| legend.hides(frames[last], at)));
    missing.map_or(Ok(()), |rule| Err((last, Fault::StopsShort(rule))))
}
