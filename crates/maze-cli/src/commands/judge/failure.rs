//! How a program failed on a maze, and the report of it.

use std::{fmt::Write, mem, process::ExitStatus, time::Duration};

use maze_nav::Grid;
use maze_solve::check::{Demand, Fault};

use super::protocol::{Carrier, Protocol};
use crate::commands::answers;

/// How much of an output is quoted: the last lines, and the start of each.
const QUOTED_LINES: usize = 30;
const QUOTED_CHARS: usize = 120;

pub enum Cause {
    /// What is wrong, and the answer's maze, pointing at the fault.
    Wrong {
        fault: Fault,
        shown: Option<String>,
    },
    Crash(ExitStatus),
    Timeout(Duration),
    Flood {
        mebibytes: usize,
    },
}

impl Cause {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Wrong { .. } => "wrong",
            Self::Crash(_) => "crash",
            Self::Timeout(_) => "timeout",
            Self::Flood { .. } => "flood",
        }
    }

    pub fn reason(&self) -> String {
        match self {
            Self::Wrong { fault, .. } => fault.to_string(),
            Self::Crash(status) => format!("the program ended with {status}"),
            Self::Timeout(limit) => format!("the program was still running after {limit:?}"),
            Self::Flood { mebibytes } => format!("the program printed more than {mebibytes} MiB"),
        }
    }
}

pub struct Failure {
    pub grid: Grid,
    pub cause: Cause,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Failure {
    pub fn is_like(&self, other: &Self) -> bool {
        mem::discriminant(&self.cause) == mem::discriminant(&other.cause)
    }

    pub fn explain(&self, protocol: &Protocol) -> anyhow::Result<String> {
        let mut text = match &self.cause {
            Cause::Wrong { fault, .. } => format!("\nWrong answer: {}\n", answers::describe(fault)),
            Cause::Crash(_) => format!("\nCrash: {}\n", self.cause.reason()),
            Cause::Timeout(_) => format!("\nTimeout: {}\n", self.cause.reason()),
            Cause::Flood { .. } => format!("\nFlood: {}\n", self.cause.reason()),
        };
        match protocol.carrier {
            Carrier::Plain { .. } => quote(&mut text, "Input", &protocol.input(&self.grid)?),
            Carrier::Like(_) => {
                quote(&mut text, "The maze", protocol.sheet(&self.grid).maze.to_string().as_bytes())
            }
        }?;
        let is_trace = matches!(protocol.demand, Demand::Trace(_));
        let expected = protocol.model_answer(&self.grid)?;
        let last_frame = expected.windows(2).rposition(|pair| pair == b"\n\n").map_or(0, |gap| gap + 2);
        quote(&mut text, if is_trace { "Expected last frame" } else { "Expected" }, &expected[last_frame..])?;
        match &self.cause {
            Cause::Wrong { shown: Some(maze), .. } => write!(text, "\nActual:\n{maze}")?,
            _ => quote(&mut text, "Actual", &self.stdout)?,
        }
        if !self.stderr.is_empty() {
            quote(&mut text, "On stderr", &self.stderr)?;
        }
        Ok(text)
    }
}

/// Adds the end of some output, indented, without the control characters that could upset a terminal.
fn quote(text: &mut String, heading: &str, bytes: &[u8]) -> std::fmt::Result {
    let output = String::from_utf8_lossy(bytes);
    let skipped = output.lines().count().saturating_sub(QUOTED_LINES);
    match skipped {
        _ if output.trim().is_empty() => return writeln!(text, "\n{heading}: nothing"),
        0 => writeln!(text, "\n{heading}:"),
        _ => writeln!(text, "\n{heading}, the last {QUOTED_LINES} lines:"),
    }?;
    output.lines().skip(skipped).try_for_each(|line| {
        let visible = anstream::adapter::strip_str(line)
            .flat_map(str::chars)
            .filter(|it| *it == '\t' || !it.is_control());
        writeln!(text, "    {}", visible.take(QUOTED_CHARS).collect::<String>())
    })
}
