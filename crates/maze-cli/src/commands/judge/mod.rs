mod failure;
mod trial;

use std::{
    ffi::OsString,
    fmt::Write as _,
    fs,
    io::Write,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::Context;
use clap::Args;
use maze_gen::judging::{Promises, shrink, test_set};
use maze_io::Format;
use maze_nav::Grid;

use self::{
    failure::Failure,
    trial::{Protocol, Trial},
};
use super::answers;
use crate::{
    files::{destination::Destination, input::InputFiles},
    options::{
        demand::DemandArgs,
        seed::SeedArg,
        values::{between, duration, named_if},
    },
    report::{Message, Progress, Status},
};

/// Shrinking stops after this long, or this many times the time limit if that is less.
const SHRINK_TIME: Duration = Duration::from_secs(15);
const SHRINK_TIMEOUTS: u32 = 8;

/// Test a program on mazes that it has not seen
#[derive(Args)]
#[command(after_help = "\
The program gets one maze on stdin, and prints it with the route marked +. It is run without a shell, and \
is not sandboxed.

Examples:
  maze-cli judge -- ./solver
  maze-cli judge --hard --keep-going --header -- python3 solver.py
  maze-cli judge --export tests --seed 1")]
pub struct Judge {
    /// The program and its arguments, after --
    #[arg(last = true, required_unless_present = "export", conflicts_with = "export")]
    command: Vec<OsString>,

    #[command(flatten)]
    demand: DemandArgs,

    /// How many mazes
    #[arg(short = 'n', long, default_value_t = 100, value_name = "N", value_parser = between(1, 100_000))]
    count: usize,

    /// The most tiles on a side
    #[arg(long, default_value_t = 13, value_name = "TILES", value_parser = between(3, 201))]
    max_size: usize,

    /// Add loops, rectangles and mazes with no route
    #[arg(long)]
    hard: bool,

    #[command(flatten)]
    seed: SeedArg,

    /// How the program is given each maze; with flat, all are square
    #[arg(long, default_value = "grid", value_name = "FORMAT", value_parser = named_if(|it| matches!(it, Format::Grid | Format::Spaced | Format::Flat)))]
    input_format: Format,

    /// Put a line ROWS COLS before each maze
    #[arg(long)]
    header: bool,

    /// The time allowed for each maze
    #[arg(long, default_value = "2s", value_name = "TIME", value_parser = duration)]
    timeout: Duration,

    /// Run every maze and give a score, instead of stopping at the first failure
    #[arg(long, conflicts_with = "export")]
    keep_going: bool,

    /// Keep the failing maze in this file, as the program was given it
    #[arg(long, value_name = "FILE", conflicts_with = "export")]
    save: Option<PathBuf>,

    /// Run nothing, and write the mazes and answers here as 001.in, 001.ans and so on
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
}

impl Judge {
    pub fn run(self) -> anyhow::Result<Status> {
        let protocol =
            Protocol { demand: self.demand.demand()?, format: self.input_format, has_header: self.header };
        let promises = Promises { max_side: self.max_size, hard: self.hard };
        let set = test_set(promises, self.seed.given_or_drawn()?).filter(|grid| protocol.can_carry(grid));
        let mazes: Vec<Grid> = set.take(self.count).collect();
        if mazes.len() < self.count {
            Message::note(format_args!("only {} different mazes were found at this size", mazes.len()))
                .print();
        }
        match &self.export {
            Some(folder) => export(&mazes, &protocol, folder),
            None => self.test(
                &mazes,
                promises,
                &Trial { command: &self.command, protocol, timeout: self.timeout },
            ),
        }
    }

    fn test(&self, mazes: &[Grid], promises: Promises, trial: &Trial) -> anyhow::Result<Status> {
        let sources = InputFiles::new(self.command.iter().map(Path::new));
        let open_saved = || self.save.as_deref().map(|path| Destination::open(path, &sources)).transpose();
        // Tried first, so that a bad path does not cost a whole run.
        open_saved()?;
        let mut progress = Progress::new(mazes.len() as u64, true);
        let (mut first_failure, mut passed) = (None, 0);
        for (number, grid) in (1..).zip(mazes) {
            match trial.run(grid)? {
                None => passed += 1,
                Some(failure) => first_failure = first_failure.or(Some((number, failure))),
            }
            if first_failure.is_some() && !self.keep_going {
                break;
            }
            progress.set(number);
        }
        drop(progress);
        let Some((number, failure)) = first_failure else {
            return answers::deliver(None, &format!("Passed all {passed} mazes.\n"), Status::Done);
        };

        let mut said =
            format!("Failed on maze {number} of {}, which is {}.\n", mazes.len(), failure.grid.size());
        let failure = smallest(failure, promises, trial)?;
        said += &failure.explain(trial)?;
        if let (Some(mut file), Some(path)) = (open_saved()?, &self.save) {
            file.write_all(&trial.protocol.input(&failure.grid)?)?;
            file.commit()?;
            writeln!(said, "\nThe maze is saved in {}.", path.display())?;
        }
        if self.keep_going {
            writeln!(said, "\nScore: {passed} of {}.", mazes.len())?;
        }
        answers::deliver(None, &said, Status::No)
    }
}

/// The same kind of failure, on the smallest maze that can be found in the time allowed.
fn smallest(mut failure: Failure, promises: Promises, trial: &Trial) -> anyhow::Result<Failure> {
    let deadline = Instant::now()
        + if failure.is_timeout() { SHRINK_TIME.min(trial.timeout * SHRINK_TIMEOUTS) } else { SHRINK_TIME };
    let mut trouble = None;
    shrink(failure.grid.clone(), promises, |grid| {
        if !trial.protocol.can_carry(grid) {
            return Some(false);
        }
        (Instant::now() < deadline).then_some(())?;
        let again = trial.run(grid).map_err(|error| trouble = Some(error)).ok()?;
        Some(again.filter(|again| again.is_like(&failure)).map(|again| failure = again).is_some())
    });
    trouble.map_or(Ok(failure), Err)
}

fn export(mazes: &[Grid], protocol: &Protocol, folder: &Path) -> anyhow::Result<Status> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let digits = mazes.len().to_string().len().max(3);
    let is_left_over = |name: &str| {
        let stem = name.strip_suffix(".in").unwrap_or("");
        stem.parse().is_ok_and(|number: usize| number > mazes.len() || stem.len() != digits)
    };
    if let Some(entry) =
        fs::read_dir(folder)?.flatten().find(|entry| entry.file_name().to_str().is_some_and(is_left_over))
    {
        let path = entry.path();
        let cause = format_args!("{} is from another set, and would be mixed with this one", path.display());
        return Err(Message::error(cause).help("export to an empty folder").into());
    }
    for (number, grid) in (1..).zip(mazes) {
        for (extension, bytes) in [("in", protocol.input(grid)?), ("ans", protocol.model_answer(grid)?)] {
            let path = folder.join(format!("{number:0digits$}.{extension}"));
            Destination::write_whole(Some(&path), |out| out.write_all(&bytes))?;
        }
    }
    Message::note(format_args!("wrote {} mazes and their answers to {}", mazes.len(), folder.display()))
        .print();
    Ok(Status::Done)
}
