use std::{
    fmt::Write,
    path::{Path, PathBuf},
};

use anyhow::ensure;
use clap::Args;
use maze_solve::check::Puzzle;

use super::answers;
use crate::{
    files::input::{self, Input},
    options::{demand::DemandArgs, input::ReadArgs},
    report::{Message, Status},
};

/// Tell whether an answer to a maze is right, and if not, why
#[derive(Args)]
#[command(after_help = "\
Examples:
  maze-cli check maze.txt answer.txt
  ./my-program < maze.txt | maze-cli check maze.txt - --trace
  maze-cli check --icpc 001.in 001.ans feedback/ < output.txt")]
pub struct Check {
    /// The maze, or several, that was set
    maze: PathBuf,

    /// What was answered, or - for stdin; with --icpc, the judges' answer, which is not needed and not read
    answer: PathBuf,

    /// With --icpc, the folder for judgemessage.txt
    #[arg(requires = "icpc")]
    feedback_dir: Option<PathBuf>,

    /// Act as an ICPC or Kattis output validator: the answer is on stdin, 42 accepts and 43 rejects
    #[arg(long, requires = "feedback_dir")]
    icpc: bool,

    #[command(flatten)]
    demand: DemandArgs,

    #[command(flatten)]
    read: ReadArgs,
}

impl Check {
    pub fn run(self) -> anyhow::Result<Status> {
        let demand = self.demand.demand()?;
        let answer_path = if self.icpc { Path::new("-") } else { &self.answer };
        ensure!(
            !(input::is_stdin(&self.maze) && input::is_stdin(answer_path)),
            "the maze and the answer cannot both be on stdin"
        );

        let (mut puzzles, mut sources, mut wall) = (Vec::new(), Vec::new(), '#');
        for item in self.read.file(&self.maze) {
            let item = item?;
            item.note.inspect(Message::print);
            wall = item.sheet.style.wall();
            puzzles.push(
                Puzzle::new(item.sheet.maze).map_err(|error| Message::from(error).about(&item.source))?,
            );
            sources.push(item.source);
        }
        let input = Input::open(answer_path)?;
        let unreadable = |error| Message::from(error).about(&input.source);
        let printed = answers::read(input.bytes, wall, &puzzles).map_err(unreadable)?;

        let (mut said, mut wrong) = (String::new(), 0);
        for (verdict, source) in printed.answer.check(demand).zip(&sources) {
            let Err(rejection) = verdict else { continue };
            let which = if puzzles.len() > 1 { format!(" to the maze at {source}") } else { String::new() };
            writeln!(
                said,
                "{}Wrong answer{which}: {}",
                if wrong > 0 { "\n" } else { "" },
                printed.describe(&rejection.fault, demand)
            )?;
            answers::show(&rejection, demand).map_or(Ok(()), |maze| write!(said, "\n{maze}"))?;
            wrong += 1;
        }
        match (wrong, puzzles.len()) {
            (0, 1) => writeln!(said, "Right."),
            (0, all) => writeln!(said, "Right, all {all}."),
            (_, 1) => Ok(()),
            (_, all) => writeln!(said, "\n{} of {all} are right.", all - wrong),
        }?;

        let feedback = self.feedback_dir.map(|folder| folder.join("judgemessage.txt"));
        let status = match (self.icpc, wrong) {
            (true, 0) => Status::Accepted,
            (true, _) => Status::Rejected,
            (false, 0) => Status::Done,
            (false, _) => Status::No,
        };
        answers::deliver(feedback.as_deref(), &said, status)
    }
}
