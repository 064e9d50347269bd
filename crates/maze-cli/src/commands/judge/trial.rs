//! One maze put to the program under test.

use std::{ffi::OsString, fs, slice, time::Duration};

use anyhow::Context;
use maze_io::Finder;
use maze_nav::{Grid, Printed};
use maze_solve::check::{Demand, Puzzle, check};

use super::{
    failure::{Cause, Failure},
    protocol::Protocol,
};
use crate::{
    children::process::{self, Ending, Limits, Run},
    commands::answers,
    report::Message,
    system::cleanup,
};

const MIB: usize = 1 << 20;
/// The argument that stands for a file with the maze.
const FILE_ARGUMENT: &str = "{}";

pub struct Trial<'a> {
    /// The program, then its arguments.
    pub command: &'a [OsString],
    pub protocol: &'a Protocol,
    pub timeout: Duration,
}

pub struct Outcome {
    pub failure: Option<Failure>,
    pub is_solvable: bool,
    /// What was printed, if that was words alone. Numbers that only adorn them are left out.
    pub words: Option<Vec<u8>>,
}

impl Trial<'_> {
    /// Runs the program on a maze. It is an error only if the program cannot be started.
    pub fn run(&self, grid: &Grid) -> anyhow::Result<Outcome> {
        let (demand, sheet) = (self.protocol.demand, self.protocol.sheet(grid));
        let limits = Limits { time: self.timeout, output_bytes: self.output_limit(grid) };
        let (run, puzzle) = (self.start(grid, &limits)?, Puzzle::new(sheet.maze.clone())?);
        let mut words = None;
        let cause = match run.ending {
            Ending::TimedOut => Some(Cause::Timeout(self.timeout)),
            Ending::Flooded => Some(Cause::Flood { mebibytes: limits.output_bytes / MIB }),
            Ending::Exited(status)
                if status.success() || status.code() == Some(1) && !puzzle.is_solvable() =>
            {
                match Finder::new(slice::from_ref(&sheet)).find(&run.stdout[..]) {
                    Err(_) => Some(Cause::Flood { mebibytes: run.stdout.len() / MIB }),
                    Ok(printed) => {
                        words = words_alone(&printed, &run.stdout, demand);
                        check(slice::from_ref(&puzzle), &printed, demand).pop().and_then(Result::err).map(
                            |it| Cause::Wrong { shown: answers::show(&it, &puzzle, demand), fault: it.fault },
                        )
                    }
                }
            }
            Ending::Exited(status) => {
                // Status 1 is how many programs say "no route", rightly or not.
                words = words_alone(&[], &run.stdout, demand).filter(|_| status.code() == Some(1));
                Some(Cause::Crash(status))
            }
        };
        let failure =
            cause.map(|cause| Failure { grid: grid.clone(), cause, stdout: run.stdout, stderr: run.stderr });
        Ok(Outcome { failure, is_solvable: puzzle.is_solvable(), words })
    }

    /// The most output kept: 8 MiB, and in a trace enough for two spaced frames per tile, up to 512 MiB.
    fn output_limit(&self, grid: &Grid) -> usize {
        let frames =
            if matches!(self.protocol.demand, Demand::Trace(_)) { 2 * grid.size().tiles() } else { 0 };
        (8 * MIB + frames * 2 * grid.size().tiles()).min(512 * MIB)
    }

    fn start(&self, grid: &Grid, limits: &Limits) -> anyhow::Result<Run> {
        let (mut command, mut stdin) = (self.command.to_vec(), self.protocol.input(grid)?);
        // Each run has a folder to itself, where it may also leave what it compiles.
        let needs_file = command.iter().any(|word| word == FILE_ARGUMENT);
        let folder = needs_file
            .then(cleanup::temporary_folder)
            .transpose()
            .context("cannot make a temporary folder")?;
        if let Some((folder, _)) = &folder {
            let (name, permissions) = self.protocol.file();
            let path = folder.path().join(name);
            fs::write(&path, std::mem::take(&mut stdin))?;
            permissions.map_or(Ok(()), |it| fs::set_permissions(&path, it.clone()))?;
            for word in command.iter_mut().filter(|word| *word == FILE_ARGUMENT) {
                *word = path.clone().into();
            }
        }
        let (program, arguments) = command.split_first().context("no command was given")?;
        process::run(program, arguments, stdin, limits).map_err(|error| {
            let help =
                "there is no shell: write ./ before a program in this folder, and give its arguments apart";
            Message::error(format_args!("cannot start {}: {error}", program.display())).help(help).into()
        })
    }
}

fn words_alone(printed: &[Printed], stdout: &[u8], demand: Demand) -> Option<Vec<u8>> {
    let are_words = printed.iter().all(|piece| matches!(piece, Printed::Text(text) if text.route.is_none()));
    let counts = |byte: &u8| !byte.is_ascii_digit() || matches!(demand, Demand::Number(..));
    are_words.then(|| stdout.trim_ascii().iter().copied().filter(counts).take(MIB / 16).collect())
}
