mod export;
mod failure;
mod protocol;
mod score;
mod trial;

use std::{
    ffi::OsString,
    fmt::Write as _,
    io::Write,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use clap::Args;
use maze_gen::judging::{Lookalikes, Promises, shrink, test_set};
use maze_io::{Format, ReadOptions};
use maze_nav::{Grid, Place};

use self::{
    export::export,
    failure::{Cause, Failure},
    protocol::{Carrier, Original, Protocol},
    score::score,
    trial::Trial,
};
use super::answers::{self, VerdictFormat};
use crate::{
    files::{destination::Destination, input::InputFiles},
    options::{
        demand::DemandArgs,
        seed::SeedArg,
        values::{between, duration, named_if},
    },
    report::{Message, Status},
};

/// Shrinking stops after this long, or this many times the time limit if that is less.
const SHRINK_TIME: Duration = Duration::from_secs(15);
const SHRINK_TIMEOUTS: u32 = 8;

/// Test a program on mazes that it has not seen
#[derive(Args)]
#[command(after_help = "\
The program gets one maze on stdin, or in a file that an argument {} stands for, and prints any answer that \
check takes. It is run without a shell, and is not sandboxed.

Examples:
  maze-cli judge -- ./solver
  maze-cli judge --hard --keep-going --header -- python3 solver.py
  maze-cli judge --like sample.txt -- python3 solver.py {}
  maze-cli judge --like Main.java --method any -- java {}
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

    /// Put each maze into a copy of this sample input or source file, keeping the size and ends of its own
    #[arg(long, value_name = "FILE", conflicts_with_all = ["max_size", "input_format", "header"])]
    like: Option<PathBuf>,

    /// Where that file's maze starts, if it does not say; the places are those of solve
    #[arg(long, value_name = "PLACE", requires = "like")]
    start: Option<Place>,

    /// Where it ends
    #[arg(long, value_name = "PLACE", requires = "like")]
    end: Option<Place>,

    /// Which of its characters is wall
    #[arg(long, value_name = "CHAR", requires = "like", allow_hyphen_values = true)]
    wall: Option<char>,

    /// The time allowed for each maze [default: 2s, or 10s with --like, to leave time for a compiler]
    #[arg(long, value_name = "TIME", value_parser = duration)]
    timeout: Option<Duration>,

    /// With json, run every maze and print the score and each failure
    #[arg(short, long, default_value = "text", conflicts_with = "export")]
    format: VerdictFormat,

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
        let protocol = Protocol { demand: self.demand.demand()?, carrier: self.carrier()? };
        let mazes = self.mazes(&protocol)?;
        if let Some(folder) = &self.export {
            return export(&mazes, &protocol, folder);
        }
        let timeout = self.timeout.unwrap_or(Duration::from_secs(if self.like.is_some() { 10 } else { 2 }));
        self.test(&mazes, &Trial { command: &self.command, protocol: &protocol, timeout })
    }

    fn carrier(&self) -> anyhow::Result<Carrier> {
        let Some(path) = &self.like else {
            return Ok(Carrier::Plain { format: self.input_format, has_header: self.header });
        };
        let wall = self.wall.map(String::from);
        let options = ReadOptions { start: self.start, end: self.end, wall, ..ReadOptions::default() };
        Ok(Carrier::Like(Box::new(Original::read(path, options)?)))
    }

    fn promises(&self) -> Promises {
        Promises { max_side: self.max_size, hard: self.hard }
    }

    fn mazes(&self, protocol: &Protocol) -> anyhow::Result<Vec<Grid>> {
        let seed = self.seed.given_or_drawn()?;
        let mazes: Vec<Grid> = match &protocol.carrier {
            Carrier::Like(it) => Lookalikes::of(&it.maze)?
                .set(self.hard, it.template.needs_rooms(), seed)
                .take(self.count)
                .collect(),
            Carrier::Plain { .. } => test_set(self.promises(), seed)
                .filter(|grid| protocol.can_carry(grid))
                .take(self.count)
                .collect(),
        };
        anyhow::ensure!(!mazes.is_empty(), "no other maze of that size has a route between those ends");
        if mazes.len() < self.count {
            Message::note(format_args!("only {} different mazes were found at this size", mazes.len()))
                .print();
        }
        Ok(mazes)
    }

    fn test(&self, mazes: &[Grid], trial: &Trial) -> anyhow::Result<Status> {
        let sources = InputFiles::new(self.command.iter().map(Path::new).chain(self.like.as_deref()));
        let open_saved = || self.save.as_deref().map(|path| Destination::open(path, &sources)).transpose();
        // Tried first, so that a bad path does not cost a whole run.
        open_saved()?;
        let is_json = self.format == VerdictFormat::Json;
        let score = score(trial, mazes, self.keep_going || is_json)?;
        let json = is_json.then(|| serde_json::to_string(&score)).transpose()?.map(|json| json + "\n");
        let Some((number, mut failure)) = score.first else {
            let said = json.unwrap_or_else(|| format!("Passed all {} mazes.\n", score.passed));
            return answers::deliver(None, &said, Status::Done);
        };

        let mut said =
            format!("Failed on maze {number} of {}, which is {}.\n", mazes.len(), failure.grid.size());
        // A maze that is like another cannot change its size.
        if self.like.is_none() && (!is_json || self.save.is_some()) {
            failure = smallest(failure, self.promises(), trial)?;
            writeln!(said, "The smallest maze found that fails in the same way is {}.", failure.grid.size())?;
        }
        said += &failure.explain(trial.protocol)?;
        if let (Some(mut file), Some(path)) = (open_saved()?, &self.save) {
            file.write_all(&trial.protocol.input(&failure.grid)?)?;
            file.commit()?;
            writeln!(said, "\nThe maze is saved in {}.", path.display())?;
        }
        if self.keep_going {
            writeln!(said, "\nScore: {} of {}.", score.passed, score.total)?;
        }
        answers::deliver(None, &json.unwrap_or(said), Status::No)
    }
}

/// The same kind of failure, on the smallest maze that can be found in the time allowed.
fn smallest(mut failure: Failure, promises: Promises, trial: &Trial) -> anyhow::Result<Failure> {
    let deadline = Instant::now()
        + if matches!(failure.cause, Cause::Timeout(_)) {
            SHRINK_TIME.min(trial.timeout * SHRINK_TIMEOUTS)
        } else {
            SHRINK_TIME
        };
    let mut trouble = None;
    shrink(failure.grid.clone(), promises, |grid| {
        if !trial.protocol.can_carry(grid) {
            return Some(false);
        }
        (Instant::now() < deadline).then_some(())?;
        let again = trial.run(grid).map_err(|error| trouble = Some(error)).ok()?.failure;
        Some(again.filter(|again| again.is_like(&failure)).map(|again| failure = again).is_some())
    });
    trouble.map_or(Ok(failure), Err)
}
