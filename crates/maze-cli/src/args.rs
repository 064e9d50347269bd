//! The top of the command line, and the kinds of argument that several commands take.

use std::time::Duration;

use anyhow::Context;
use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser},
};
use maze_gen::SEED_LIMIT;
use maze_nav::Named;
use rand::{TryRng, rngs::SysRng};

use crate::{
    Status,
    commands::{book, check, completions, convert, generate, interactive, judge, solve, stats, trace},
    report,
};

/// Generate, solve, show and check tile mazes.
#[derive(Parser)]
#[command(
    name = "maze-cli",
    version,
    arg_required_else_help = true,
    max_term_width = 100,
    after_help = "\
Start here:
  maze-cli solve                             solve the three built-in mazes
  maze-cli solve my-maze.txt                 solve yours, from text or a picture
  maze-cli generate --rows 10 --cols 14      make one
  maze-cli trace                             watch one being walked

Exit status: 0 done; 1 no route, or a wrong answer; 2 bad input, bad usage or failed I/O."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Threads to use; the output never depends on it [default: all cores]
    #[arg(short, long, global = true, value_name = "N", value_parser = between(1, 1024), display_order = 900)]
    jobs: Option<usize>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Trace(trace::Trace),
    Generate(generate::Generate),
    Interactive(interactive::Interactive),
    Convert(convert::Convert),
    Stats(stats::Stats),
    Book(book::Book),
    Check(check::Check),
    Judge(judge::Judge),
    Completions(completions::Completions),
}

impl Cli {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        if let Some(jobs) = self.jobs {
            rayon::ThreadPoolBuilder::new()
                .num_threads(jobs)
                .build_global()
                .context("cannot start the threads")?;
        }
        match self.command {
            Command::Solve(command) => command.run(),
            Command::Trace(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Interactive(command) => command.run(),
            Command::Convert(command) => command.run(),
            Command::Stats(command) => command.run(),
            Command::Book(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Judge(command) => command.run(),
            Command::Completions(command) => command.run(),
        }
    }
}

#[derive(Args)]
pub struct SeedArg {
    /// The same seed and options give the same result everywhere [default: drawn, and shown on stderr]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedArg {
    pub fn given_or_drawn(&self) -> anyhow::Result<u64> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        let seed = SysRng.try_next_u64().map_err(|error| anyhow::anyhow!("cannot draw a seed: {error}"))?
            % SEED_LIMIT;
        report::say(format_args!("seed: {seed}"));
        Ok(seed)
    }
}

/// Help that mentions `{n}`, which clap would turn into a line break but for an invisible code within it.
pub fn literal_help(text: &str) -> String {
    text.replace("{n}", "{\x1b[0mn}")
}

/// Parses any of a type's named choices.
pub fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    named_if(|_| true)
}

/// Parses those of a type's named choices that are allowed.
pub fn named_if<T: Named + Send + Sync>(is_allowed: fn(T) -> bool) -> impl TypedValueParser<Value = T> {
    let names = T::ALL.iter().filter(|&&choice| is_allowed(choice)).map(|choice| choice.name());
    PossibleValuesParser::new(names).try_map(|name| T::from_name(&name).ok_or("unknown name"))
}

pub fn between(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

pub fn duration(text: &str) -> Result<Duration, &'static str> {
    const LONGEST: Duration = Duration::from_hours(24);
    let duration = humantime::parse_duration(text).ok().filter(|&duration| duration <= LONGEST);
    duration.ok_or("expected a time with its unit, such as 50ms or 2s, of at most a day")
}
