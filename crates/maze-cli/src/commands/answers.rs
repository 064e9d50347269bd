//! What `check` and `judge` share: the demand, reading an answer, and explaining what is wrong with it.

use std::{
    io::{Read, Write},
    path::Path,
};

use maze_io::{Problem, ReadError, ReadOptions, Reader, point_out};
use maze_nav::TileSet;
use maze_solve::check::{Answer, Attempt, Demand, Fault, Puzzle, Rejection};

use crate::{
    files::destination::Destination,
    report::{Status, is_closed_pipe},
};

/// What a program printed.
pub struct Printed<'a> {
    pub answer: Answer<'a>,
    /// The last character that kept something in it from being read as a maze.
    stray: Option<ReadError>,
}

/// Picks out the mazes in a program's output. Only a failure of the source itself is an error.
pub fn read(mut input: impl Read, wall: char, puzzles: &[Puzzle]) -> Result<Printed<'_>, ReadError> {
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let is_row = |line: &str| line.contains(wall) || line.chars().all(|it| " .+XxSE".contains(it));
    let rows: Vec<&str> = text.lines().map(|line| if is_row(line) { line } else { "" }).collect();
    let runs: Vec<String> =
        rows.chunk_by(|one, next| one.len() == next.len()).map(|run| run.join("\n")).collect();
    let (mut attempts, mut stray) = (Vec::new(), None);
    for reading in
        Reader::new(runs.join("\n\n\n").replace(['X', 'x'], "+").as_bytes(), ReadOptions::default())
    {
        match reading {
            Ok(found) => {
                let marks = found.marks.unwrap_or_else(|| TileSet::new(found.sheet.maze.grid.size()));
                attempts.push(Attempt { maze: found.sheet.maze, marks });
            }
            Err(error) if matches!(error.problem, Problem::StrayTile { .. }) => stray = Some(error),
            Err(_) => {}
        }
    }
    Ok(Printed { answer: Answer::new(puzzles, attempts, !text.lines().all(is_row)), stray })
}

/// The character that an answer to this demand marks tiles with.
fn mark(demand: Demand) -> char {
    if matches!(demand, Demand::Trace(_)) { 'X' } else { '+' }
}

impl Printed<'_> {
    /// What is wrong, in a line or two.
    pub fn describe(&self, fault: &Fault, demand: Demand) -> String {
        let unreadable = |stray| format!("At {stray}. The mark to use is {}.", mark(demand));
        let advice = match (fault, &self.stray) {
            (Fault::TooLong { follower: Some(hand), .. }, _) => {
                format!("This is the {hand} wall follower's route; to demand that one, pass --method {hand}.")
            }
            (Fault::NoOutput, Some(stray)) => {
                return format!("the maze cannot be read\n{}", unreadable(stray));
            }
            (
                Fault::NoMaze(_)
                | Fault::Unmarked(_)
                | Fault::StopsShort(_)
                | Fault::MovesSkipped(..)
                | Fault::WrongMove { .. },
                Some(stray),
            ) => unreadable(stray),
            (Fault::NoMaze(_), None) => {
                "Print the whole maze, a row to a line, with nothing else on those lines.".into()
            }
            _ => return fault.to_string(),
        };
        format!("{fault}\n{advice}")
    }
}

/// The maze in which a fault was found, with its place pointed out.
pub fn show(rejection: &Rejection, demand: Demand) -> Option<String> {
    rejection.attempt.map(|it| point_out(&it.maze, &it.marks, mark(demand), rejection.fault.position()))
}

/// Writes a verdict to a file or stdout. Its status stands even if nobody stays to read it.
pub fn deliver(path: Option<&Path>, verdict: &str, status: Status) -> anyhow::Result<Status> {
    match Destination::write_whole(path, |out| out.write_all(verdict.as_bytes())) {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(status),
    }
}
