//! How a program failed on a maze, and the report of it.

use std::{fmt::Write, mem, process::ExitStatus};

use maze_nav::Grid;
use maze_solve::check::Demand;

use super::trial::Trial;

/// How much of an output is quoted: the last lines, and the start of each.
const QUOTED_LINES: usize = 30;
const QUOTED_CHARS: usize = 120;

pub enum Cause {
    /// What is wrong, and the answer's maze, pointing at the fault.
    Wrong {
        said: String,
        shown: Option<String>,
    },
    Crash(ExitStatus),
    Timeout,
    Flood,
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

    pub fn is_timeout(&self) -> bool {
        matches!(self.cause, Cause::Timeout)
    }

    pub fn explain(&self, trial: &Trial) -> anyhow::Result<String> {
        let mut text =
            format!("The smallest maze found that fails in the same way is {}.\n\n", self.grid.size());
        match &self.cause {
            Cause::Wrong { said, .. } => writeln!(text, "Wrong answer: {said}"),
            Cause::Crash(status) => writeln!(text, "Crash: the program ended with {status}"),
            Cause::Timeout => {
                writeln!(text, "Timeout: the program was still running after {:?}", trial.timeout)
            }
            Cause::Flood => writeln!(
                text,
                "Flood: the program printed more than {} MiB",
                trial.output_limit(&self.grid) >> 20
            ),
        }?;
        quote(&mut text, "Input", &trial.protocol.input(&self.grid)?)?;
        let is_trace = matches!(trial.protocol.demand, Demand::Trace(_));
        let expected = trial.protocol.model_answer(&self.grid)?;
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
