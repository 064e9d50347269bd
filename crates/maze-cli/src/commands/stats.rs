use std::{io::Write, path::PathBuf};

use clap::{Args, ValueEnum};
use maze_io::{AnySheet, Format, Gap, Keys};

use crate::{
    files::{
        batch,
        encoding::Encoded,
        extension,
        output::{Content, Output},
    },
    options::{input::InputArgs, values::literal_help},
    report::{Message, Status},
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

type Counts = Vec<(&'static str, Option<usize>)>;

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

        let options = self.input.read.options();
        batch::over_entries(self.input.entries(), output, |entry, source, buffer| {
            let (counts, other_keys) = match entry.into_sheet(&options)? {
                AnySheet::Tiles(sheet) => {
                    let stats = maze_solve::Stats::of(&sheet.maze);
                    (
                        counts(&stats, &[("rows", stats.size.rows()), ("cols", stats.size.cols())], "floor"),
                        sheet.keys,
                    )
                }
                AnySheet::Shape(sheet) => {
                    (counts(&maze_solve::Stats::of_shape(&sheet.maze), &[], "rooms"), sheet.keys)
                }
            };
            if is_json {
                let mut keys = Keys::default();
                for (key, count) in counts {
                    keys.set(key, count);
                }
                keys.set("source", source.to_string());
                keys.fill_from(other_keys);
                serde_json::to_writer(&mut *buffer, &keys).map_err(Message::error)?;
                buffer.push(b'\n');
                return Ok((Encoded::Bytes(Gap::None), None));
            }
            _ = writeln!(buffer, "{source}");
            for (key, count) in counts {
                let count = count.map_or_else(|| "-".to_owned(), |it| it.to_string());
                _ = writeln!(buffer, "  {:<10}{count:>11}", key.replace('_', " "));
            }
            Ok((Encoded::Bytes(Gap::EmptyLine), None))
        })
    }
}

/// The counts, after those of the maze's size and its floor, which has this name.
fn counts<T>(stats: &maze_solve::Stats<T>, size: &[(&'static str, usize)], floor: &'static str) -> Counts {
    let parts = [
        (floor, stats.floor),
        ("openings", stats.openings),
        ("regions", stats.regions),
        ("loops", stats.loops),
        ("dead_ends", stats.dead_ends),
        ("junctions", stats.junctions),
    ];
    let known = size.iter().copied().chain(parts).map(|(key, count)| (key, Some(count)));
    known.chain([("length", stats.length), ("decisions", stats.decisions)]).collect()
}
