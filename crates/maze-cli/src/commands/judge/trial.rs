//! One maze put to the program under test.

use std::{ffi::OsString, slice, time::Duration};

use anyhow::Context;
use maze_io::{Format, Sheet, WriteOptions, Writer};
use maze_nav::{Grid, Maze};
use maze_solve::check::{Demand, Puzzle};

use super::failure::{Cause, Failure};
use crate::{
    children::process::{self, Ending, Limits},
    commands::answers,
    options::walker::write_frames,
    report::Message,
};

const MIB: usize = 1 << 20;

/// What a program is given, and what it has to print.
pub struct Protocol {
    pub demand: Demand,
    pub format: Format,
    pub has_header: bool,
}

impl Protocol {
    pub fn can_carry(&self, grid: &Grid) -> bool {
        WriteOptions::default().check(grid.size(), self.format).is_ok()
    }

    pub fn input(&self, grid: &Grid) -> anyhow::Result<Vec<u8>> {
        let size = grid.size();
        let mut bytes = if self.has_header {
            format!("{} {}\n", size.rows(), size.cols()).into_bytes()
        } else {
            Vec::new()
        };
        maze_io::encode(
            &Sheet::new(Maze::new(grid.clone()), self.format),
            &WriteOptions::default(),
            &mut bytes,
        )?;
        Ok(bytes)
    }

    /// One right answer.
    pub fn model_answer(&self, grid: &Grid) -> anyhow::Result<Vec<u8>> {
        let format = if self.format == Format::Flat { Format::Grid } else { self.format };
        let mut sheet = Sheet::new(Maze::new(grid.clone()), format);
        let (ends, mut writer) = (sheet.maze.ends()?, Writer::new(Vec::new(), WriteOptions::default()));
        match self.demand {
            Demand::Trace(method) => _ = write_frames(&sheet, &ends, method, &mut writer)?,
            Demand::Route(method) => {
                sheet.solution = Some(maze_solve::find_route(grid, &ends, method).into());
                writer.write(&sheet)?;
            }
        }
        Ok(writer.finish()?)
    }
}

pub struct Trial<'a> {
    /// The program, then its arguments.
    pub command: &'a [OsString],
    pub protocol: Protocol,
    pub timeout: Duration,
}

impl Trial<'_> {
    /// The most output kept: 8 MiB, and in a trace enough for two spaced frames per tile, up to 512 MiB.
    pub fn output_limit(&self, grid: &Grid) -> usize {
        let frames =
            if matches!(self.protocol.demand, Demand::Trace(_)) { 2 * grid.size().tiles() } else { 0 };
        (8 * MIB + frames * 2 * grid.size().tiles()).min(512 * MIB)
    }

    /// Runs the program on a maze. It is an error only if the program cannot be started.
    pub fn run(&self, grid: &Grid) -> anyhow::Result<Option<Failure>> {
        let (program, arguments) = self.command.split_first().context("no command was given")?;
        let limits = Limits { time: self.timeout, output_bytes: self.output_limit(grid) };
        let run = process::run(program, arguments, self.protocol.input(grid)?, &limits).map_err(|error| {
            Message::error(format_args!("cannot start {}: {error}", program.display())).help(
                "there is no shell: write ./ before a program in this folder, and give its arguments apart",
            )
        })?;

        let puzzle = Puzzle::new(Maze::new(grid.clone()))?;
        let has_no_route = || maze_solve::shortest(grid, puzzle.ends()).is_none();
        let cause = match run.ending {
            Ending::TimedOut => Cause::Timeout,
            Ending::Flooded => Cause::Flood,
            Ending::Exited(status) if status.success() || status.code() == Some(1) && has_no_route() => {
                let (puzzles, demand) = (slice::from_ref(&puzzle), self.protocol.demand);
                let printed = answers::read(&run.stdout[..], '#', puzzles)?;
                let Some(Err(rejection)) = printed.answer.check(demand).next() else { return Ok(None) };
                Cause::Wrong {
                    shown: answers::show(&rejection, demand),
                    said: printed.describe(&rejection.fault, demand),
                }
            }
            Ending::Exited(status) => Cause::Crash(status),
        };
        Ok(Some(Failure { grid: grid.clone(), cause, stdout: run.stdout, stderr: run.stderr }))
    }
}
