use std::{io::Write, path::PathBuf};

use clap::{Args, ValueEnum};
use maze_io::{Format, Gap};

use crate::{
    files::{
        batch,
        encoding::Encoded,
        extension,
        output::{Content, Output},
    },
    options::{input::InputArgs, values::literal_help},
    report::Status,
};

/// Count each maze's floor, loops, dead ends and more
#[derive(Args)]
#[command(after_help = "\
Examples:
  maze-cli stats maze.txt
  maze-cli generate --algorithm prim --count 100 | maze-cli stats --format json")]
pub struct Stats {
    /// The format [default: json if --output ends in .json or .jsonl, else table]
    #[arg(short, long)]
    format: Option<Layout>,

    #[arg(short, long, value_name = "FILE")]
    #[arg(help = literal_help("Write here instead of stdout; {n} in the name gives a file per maze"))]
    output: Option<PathBuf>,

    #[command(flatten)]
    input: InputArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Layout {
    Table,
    Json,
}

impl Stats {
    pub fn run(self) -> anyhow::Result<Status> {
        self.input.require("stats")?;
        let extension = extension::of(self.output.as_deref());
        if self.format.is_none() {
            extension::refuse_other_formats(
                &extension,
                "statistics are a table or JSON; to use this name anyway, pass --format",
            )?;
        }
        let is_json = self
            .format
            .map_or(Format::from_extension(&extension) == Some(Format::Json), |it| it == Layout::Json);
        let content =
            Content { holds_one: (is_json && extension == "json").then_some("json"), ..Content::default() };
        let output = Output::open(self.output.as_deref(), content, self.input.protected())?;

        batch::over_mazes(self.input.mazes(), output, |item, buffer| {
            let counts = counts(&maze_solve::Stats::of(&item.sheet.maze));
            let shown = |count: Option<usize>, absent: &str| {
                count.map_or_else(|| absent.to_owned(), |it| it.to_string())
            };
            if is_json {
                let pairs = counts.map(|(key, count)| format!("\"{key}\":{}", shown(count, "null")));
                _ = writeln!(buffer, "{{{}}}", pairs.join(","));
                return Ok((Encoded::Bytes(Gap::None), None));
            }
            let rows = counts
                .map(|(key, count)| format!("  {:<10}{:>11}\n", key.replace('_', " "), shown(count, "-")));
            _ = write!(buffer, "{}\n{}", item.source, rows.concat());
            Ok((Encoded::Bytes(Gap::EmptyLine), None))
        })
    }
}

fn counts(stats: &maze_solve::Stats) -> [(&'static str, Option<usize>); 10] {
    [
        ("rows", Some(stats.size.rows())),
        ("cols", Some(stats.size.cols())),
        ("floor", Some(stats.floor)),
        ("openings", Some(stats.openings)),
        ("regions", Some(stats.regions)),
        ("loops", Some(stats.loops)),
        ("dead_ends", Some(stats.dead_ends)),
        ("junctions", Some(stats.junctions)),
        ("length", stats.length),
        ("decisions", stats.decisions),
    ]
}
