//! What `check` and `judge` share: explaining what is wrong with an answer.

use std::{io::Write, path::Path};

use clap::ValueEnum;
use maze_io::point_out;
use maze_nav::{Grid, Markers, Maze};
use maze_solve::check::{Demand, Fault, Puzzle, Rejection};

use crate::{
    files::destination::Destination,
    report::{Status, is_closed_pipe},
};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum VerdictFormat {
    Text,
    Json,
}

/// What is wrong, and on a second line any advice.
pub fn describe(fault: &Fault) -> String {
    let advice = match fault {
        Fault::TooLong { follower: Some(hand), .. } => {
            format!("This is the {hand} wall follower's route; to demand that one, pass --method {hand}.")
        }
        Fault::TooLong { .. } => "To accept any route, pass --method any.".into(),
        Fault::WrongNumber { counts: Some(count), .. } => {
            format!("To demand that number, pass --answer {count}.")
        }
        Fault::Unmarked(_) => "A blank and the maze's own floor character are never marks.".into(),
        Fault::NoMaze(_) => "Print the whole maze, with one character for all its walls.".into(),
        Fault::OnlyWords(_) => {
            "Mark it on the maze, or give its moves or positions; for a number, pass --answer.".into()
        }
        _ => return fault.to_string(),
    };
    format!("{fault}\n{advice}")
}

/// The answer in which a fault was found, with its place pointed out.
pub fn show(rejection: &Rejection, puzzle: &Puzzle, demand: Demand) -> Option<String> {
    let [floor, marks] = rejection.shown.as_deref()?;
    let mut markers = Markers::default();
    for (end, at) in puzzle.maze().markers.iter().filter(|&(_, at)| !marks.contains(at)) {
        markers.add(end, at);
    }
    let mark = if matches!(demand, Demand::Trace(_)) { 'X' } else { '+' };
    Some(point_out(
        &Maze { grid: Grid::from_floor(floor.clone()), markers },
        marks,
        mark,
        rejection.fault.position(),
    ))
}

/// Writes a verdict to a file or stdout. Its status stands even if nobody stays to read it.
pub fn deliver(path: Option<&Path>, verdict: &str, status: Status) -> anyhow::Result<Status> {
    match Destination::write_whole(path, |out| out.write_all(verdict.as_bytes())) {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(status),
    }
}
