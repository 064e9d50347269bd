mod marksheet;

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use clap::Args;
use maze_io::Finder;
use maze_solve::check::{Puzzle, check};
use rayon::prelude::*;

use self::marksheet::Marksheet;
use super::answers::{self, VerdictFormat};
use crate::{
    files::input::{self, Input},
    options::{demand::DemandArgs, input::ReadArgs},
    report::{Message, Source, Status},
};

/// Tell whether answers to a maze are right, and if not, why
#[derive(Args)]
#[command(after_help = "\
An answer is the maze with its route marked, in any characters and amid any other output; or moves such as \
ESSE or RDDR; or positions such as (1, 0) (1, 1).

Examples:
  maze-cli check maze.txt answer.txt
  maze-cli check maze.txt class/*.txt --method any
  maze-cli check tests.jsonl guesses.jsonl --format json
  ./my-program < maze.txt | maze-cli check maze.txt - --trace
  maze-cli check --icpc 001.in 001.ans feedback/ < output.txt")]
pub struct Check {
    /// The maze, or several, that was set
    maze: PathBuf,

    /// What each person answered, or - for stdin; with --icpc, the judges' answer, which is not read, and the
    /// folder for judgemessage.txt
    #[arg(required = true, value_name = "ANSWER")]
    answers: Vec<PathBuf>,

    /// Act as an ICPC or Kattis output validator: the answer is on stdin, 42 accepts and 43 rejects
    #[arg(long, conflicts_with = "format")]
    icpc: bool,

    #[command(flatten)]
    demand: DemandArgs,

    /// With json, a line for each answer and maze
    #[arg(short, long, default_value = "text")]
    format: VerdictFormat,

    #[command(flatten)]
    read: ReadArgs,
}

impl Check {
    pub fn run(self) -> anyhow::Result<Status> {
        let demand = self.demand.demand()?;
        let (paths, feedback) = match &self.answers[..] {
            all if !self.icpc => (all.iter().map(PathBuf::as_path).collect(), None),
            [_, folder] => (vec![Path::new("-")], Some(folder.join("judgemessage.txt"))),
            _ => {
                bail!("--icpc takes three arguments: the maze, the judges' answer and a folder for feedback")
            }
        };
        let on_stdin =
            paths.iter().chain([&self.maze.as_path()]).filter(|path| input::is_stdin(path)).count();
        ensure!(on_stdin < 2, "only one of the maze and the answers can be on stdin");

        let (mut sheets, mut sources) = (Vec::new(), Vec::new());
        for item in self.read.file(&self.maze) {
            let item = item?;
            item.note.inspect(Message::print);
            sheets.push(item.sheet);
            sources.push(item.source);
        }
        let puzzles: Vec<_> = sheets.par_iter().map(|sheet| Puzzle::new(sheet.maze.clone())).collect();
        let about = |(puzzle, source): (Result<_, _>, &Source)| {
            puzzle.map_err(|error| Message::from(error).about(source))
        };
        let puzzles = puzzles.into_iter().zip(&sources).map(about).collect::<Result<Vec<_>, _>>()?;

        let (finder, marksheet) =
            (Finder::new(&sheets), Marksheet { puzzles: &puzzles, sources: &sources, demand });
        let name_width = paths
            .iter()
            .map(|path| Source::named(path.display()).to_string().chars().count())
            .max()
            .unwrap_or(0);
        let mark = |path: &&Path| -> Result<(String, bool), Message> {
            let input = Input::open(path)?;
            let printed =
                finder.find(input.bytes).map_err(|error| Message::from(error).about(&input.source))?;
            let verdicts = check(&puzzles, &printed, demand);
            let said = match self.format {
                VerdictFormat::Json => Marksheet::json(path, &verdicts),
                VerdictFormat::Text if paths.len() > 1 => {
                    Marksheet::row(&input.source, name_width, &verdicts)
                }
                VerdictFormat::Text => marksheet.in_full(&verdicts),
            };
            Ok((said, verdicts.iter().all(Result::is_ok)))
        };

        let (mut said, mut right, mut status) = (String::new(), 0, Status::Done);
        for marked in paths.par_iter().map(mark).collect::<Vec<_>>() {
            let (text, is_right) = marked.unwrap_or_else(|message| {
                message.print();
                status = Status::Failed;
                (String::new(), false)
            });
            said += &text;
            right += usize::from(is_right);
        }
        if paths.len() > 1 && self.format == VerdictFormat::Text {
            said = format!("{said}\n{right} of {} files are right.\n", paths.len());
        }
        let status = match (status, self.icpc, right == paths.len()) {
            (Status::Failed, ..) => Status::Failed,
            (_, true, true) => Status::Accepted,
            (_, true, false) => Status::Rejected,
            (_, false, true) => Status::Done,
            (_, false, false) => Status::No,
        };
        answers::deliver(feedback.as_deref(), &said, status)
    }
}
