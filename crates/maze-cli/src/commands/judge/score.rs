//! Runs a program on a set of mazes, on all cores, with the verdicts that one core would give.

use std::{
    collections::HashSet,
    num::NonZero,
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use maze_nav::Grid;
use serde::Serialize;

use super::{
    failure::Failure,
    trial::{Outcome, Trial},
};
use crate::report::Progress;

/// Runs at once stop paying when failures, which are run again, outnumber passes by this many.
const TOO_MANY_FAILURES: usize = 8;

#[derive(Serialize)]
pub struct Score {
    pub passed: usize,
    pub total: usize,
    failures: Vec<Entry>,
    /// The first failure in full, and its maze's number.
    #[serde(skip)]
    pub first: Option<(usize, Failure)>,
}

#[derive(Serialize)]
struct Entry {
    maze: usize,
    verdict: &'static str,
    reason: String,
    grid: Vec<String>,
}

impl Entry {
    fn new(maze: usize, grid: &Grid, verdict: &'static str, reason: String) -> Self {
        Self { maze, verdict, reason, grid: grid.to_string().lines().map(String::from).collect() }
    }
}

/// Stops at the first failure, unless `is_whole`.
///
/// Runs at once can starve one another or share a file, so only their passes are believed. Every other maze is
/// then run with nothing beside it.
pub fn score(trial: &Trial, mazes: &[Grid], is_whole: bool) -> anyhow::Result<Score> {
    let mut progress = Progress::new(mazes.len() as u64, true);
    let passes = passes_at_once(trial, mazes, is_whole, &mut progress);
    let mut done = passes.iter().flatten().count() as u64;
    let mut score = Score { passed: 0, total: mazes.len(), failures: Vec::new(), first: None };
    let (mut in_words, mut empty_words) = (Vec::new(), HashSet::new());
    for (number, (grid, pass)) in (1..).zip(mazes.iter().zip(passes)) {
        done += u64::from(pass.is_none());
        let Outcome { failure, is_solvable, words } = pass.map_or_else(|| trial.run(grid), Ok)?;
        progress.set(done);
        let Some(failure) = failure else {
            score.passed += 1;
            in_words.extend(words.filter(|_| !is_solvable).map(|words| (number, grid, words)));
            continue;
        };
        empty_words.extend(words.filter(|_| is_solvable));
        score.failures.push(Entry::new(number, grid, failure.cause.name(), failure.cause.reason()));
        score.first.get_or_insert((number, failure));
        if !is_whole {
            break;
        }
    }
    for (number, grid, _) in in_words.into_iter().filter(|(.., words)| empty_words.contains(words)) {
        score.passed -= 1;
        let reason = "the program prints the same words for a maze that has a route";
        score.failures.push(Entry::new(number, grid, "wrong", reason.into()));
    }
    score.failures.sort_by_key(|entry| entry.maze);
    Ok(score)
}

/// The outcome for each maze that passed.
fn passes_at_once(
    trial: &Trial,
    mazes: &[Grid],
    is_whole: bool,
    progress: &mut Progress,
) -> Vec<Option<Outcome>> {
    let mut passes: Vec<_> = mazes.iter().map(|_| None).collect();
    let threads = rayon::current_num_threads().min(thread::available_parallelism().map_or(1, NonZero::get));
    if threads < 2 {
        return passes;
    }
    let (next, (sender, outcomes)) = (&AtomicUsize::new(0), mpsc::sync_channel(0));
    thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, threads) {
            scope.spawn(move || {
                while let at = next.fetch_add(1, Relaxed)
                    && let Some(grid) = mazes.get(at)
                {
                    let pass = trial.run(grid).ok().filter(|outcome| outcome.failure.is_none());
                    if pass.is_none() && !is_whole {
                        next.store(mazes.len(), Relaxed);
                    }
                    _ = sender.send((at, pass));
                }
            });
        }
        let (mut right, mut wrong) = (0, 0);
        for (at, pass) in outcomes {
            *(if pass.is_some() { &mut right } else { &mut wrong }) += 1;
            if wrong >= right + TOO_MANY_FAILURES {
                next.store(mazes.len(), Relaxed);
            }
            passes[at] = pass;
            progress.set(right as u64);
        }
    });
    passes
}
