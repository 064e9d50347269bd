//! The verdicts on one file of answers: in full, as a row of a class's table, or as JSON.

use std::{borrow::Cow, fmt::Write, path::Path};

use maze_solve::check::{Demand, Puzzle, Verdict};
use serde::Serialize;

use crate::{commands::answers, report::Source};

/// How many wrong answers of a batch are explained.
const MOST_EXPLAINED: usize = 20;

pub struct Marksheet<'a> {
    pub puzzles: &'a [Puzzle],
    pub sources: &'a [Source],
    pub demand: Demand,
}

#[derive(Serialize)]
struct Record<'a> {
    answer: Cow<'a, str>,
    maze: usize,
    right: bool,
    reason: Option<String>,
}

impl Marksheet<'_> {
    pub fn in_full(&self, verdicts: &[Verdict]) -> String {
        let rejections = || verdicts.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref().err()?)));
        let (all, wrong) = (verdicts.len(), rejections().count());
        let explained = rejections().take(MOST_EXPLAINED).map(|(at, rejection)| {
            let which = if all > 1 { format!(" to the maze at {}", self.sources[at]) } else { String::new() };
            let shown =
                answers::show(rejection, &self.puzzles[at], self.demand).map(|maze| format!("\n{maze}"));
            format!(
                "Wrong answer{which}: {}\n{}",
                answers::describe(&rejection.fault),
                shown.unwrap_or_default()
            )
        });
        let mut said = explained.collect::<Vec<_>>().join("\n");
        if wrong > MOST_EXPLAINED {
            _ = writeln!(said, "\n{} more are wrong; --format json lists them all.", wrong - MOST_EXPLAINED);
        }
        _ = match (wrong, all) {
            (0, 1) => writeln!(said, "Right."),
            (0, _) => writeln!(said, "Right, all {all}."),
            (_, 1) => Ok(()),
            _ => writeln!(said, "\n{} of {all} are right.", all - wrong),
        };
        said
    }

    /// The file, its mark and its first fault.
    pub fn row(file: &Source, name_width: usize, verdicts: &[Verdict]) -> String {
        let (all, right) = (verdicts.len(), verdicts.iter().filter(|it| it.is_ok()).count());
        let first = (1..).zip(verdicts).find_map(|(number, it)| Some((number, &it.as_ref().err()?.fault)));
        let digits = all.to_string().len();
        let mark = match first {
            None if all == 1 => "right".into(),
            Some((_, fault)) if all == 1 => format!("wrong  {fault}"),
            None => format!("{right} of {all}"),
            Some((number, fault)) => format!("{right:digits$} of {all}  maze {number}: {fault}"),
        };
        format!("{:name_width$}  {mark}\n", file.to_string())
    }

    pub fn json(file: &Path, verdicts: &[Verdict]) -> String {
        let line = |(maze, verdict): (usize, &Verdict)| {
            let reason = verdict.as_ref().err().map(|it| it.fault.to_string());
            let record = Record { answer: file.to_string_lossy(), maze, right: verdict.is_ok(), reason };
            serde_json::to_string(&record).unwrap_or_default() + "\n"
        };
        (1..).zip(verdicts).map(line).collect()
    }
}
