//! The top of the command line.

use anyhow::Context;
use clap::{CommandFactory, Parser, Subcommand};

use crate::{
    commands::{book, check, completions, convert, generate, interactive, judge, play, solve, stats, trace},
    options::values::between,
    report::{Message, Status, is_closed_pipe},
};

const EXAMPLES_FIRST: &str = "{about-with-newline}\n{usage-heading} {usage}{after-help}\n\n{all-args}";

/// Runs the program with the process's arguments.
pub fn run() -> Status {
    match Cli::parse().run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => Status::Done,
        Err(error) => {
            Message::from(error).print();
            Status::Failed
        }
    }
}

/// Generate, solve, show and check mazes.
#[derive(Parser)]
#[command(
    name = "maze-cli",
    version,
    arg_required_else_help = true,
    max_term_width = 100,
    mut_subcommands = |command| command.help_template(EXAMPLES_FIRST),
    after_help = "\
Start here:
  maze-cli solve                             solve the three built-in mazes
  maze-cli solve my-maze.txt                 solve yours, from text or a picture
  maze-cli generate --rows 10 --cols 14      make one
  maze-cli trace                             watch one being walked
  maze-cli play                              walk one yourself
  maze-cli book --age 6 -o mazes.pdf         print a book of them

Exit status: 0 done; 1 no route, or a wrong answer; 2 bad input, bad usage or failed I/O."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Threads to use; the output never depends on it [default: all cores]
    #[arg(short, long, global = true, value_name = "N", value_parser = between(1, 1024), help_heading = "General")]
    jobs: Option<usize>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Trace(trace::Trace),
    Generate(generate::Generate),
    Play(play::Play),
    Interactive(interactive::Interactive),
    Convert(convert::Convert),
    Stats(stats::Stats),
    Book(book::Book),
    Check(check::Check),
    Judge(judge::Judge),
    Completions(completions::Completions),
}

impl Cli {
    fn run(self) -> anyhow::Result<Status> {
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
            Command::Play(command) => command.run(),
            Command::Interactive(command) => command.run(),
            Command::Convert(command) => command.run(),
            Command::Stats(command) => command.run(),
            Command::Book(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Judge(command) => command.run(),
            Command::Completions(command) => command.run(Self::command()),
        }
    }
}
