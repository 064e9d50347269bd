use std::path::PathBuf;

use anyhow::ensure;
use clap::Args;
use maze_gen::{Algorithm, graded_set};
use maze_io::{Format, Gap, Paper, Sheet, Title, WallWidth};

use crate::{
    files::{
        extension,
        input::InputFiles,
        output::{Content, Output},
    },
    options::{
        seed::SeedArg,
        values::{between, named},
    },
    report::Status,
};

/// Above this, passages on a page are under two millimetres wide.
const LARGEST_SIDE: u64 = 201;
const USUAL_SIDES: [usize; 2] = [15, 51];

/// Make a booklet of puzzles that get harder, with answers at the back
#[derive(Args)]
#[command(after_help = "\
Examples:
  maze-cli book -o mazes.pdf
  maze-cli book -o party.pdf --title \"Party mazes\" --count 6 --max-size 21 --paper letter")]
pub struct Book {
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,

    /// The title, on the cover and every page
    #[arg(long, default_value = "Mazes")]
    title: Title,

    /// How many puzzles
    #[arg(short = 'n', long, default_value_t = 12, value_name = "N", value_parser = between(1, 1000))]
    count: usize,

    /// Tiles on a side of the first puzzle [default: 15]
    #[arg(long, value_name = "TILES", value_parser = between(5, LARGEST_SIDE))]
    min_size: Option<usize>,

    /// Tiles on a side of the last puzzle [default: 51]
    #[arg(long, value_name = "TILES", value_parser = between(5, LARGEST_SIDE))]
    max_size: Option<usize>,

    /// The size of the pages
    #[arg(long, default_value = "a4", value_parser = named::<Paper>())]
    paper: Paper,

    /// How to make the puzzles
    #[arg(short, long, default_value = "wilson", value_parser = named::<Algorithm>())]
    algorithm: Algorithm,

    /// Walls from 0.1 (thin) to 1 (solid tiles) [default: thin, or 1 for deitel]
    #[arg(long, value_name = "SHARE")]
    wall_width: Option<WallWidth>,

    #[command(flatten)]
    seed: SeedArg,
}

impl Book {
    pub fn run(self) -> anyhow::Result<Status> {
        // A default gives way to the size that was asked for.
        let least = self.min_size.unwrap_or(USUAL_SIDES[0].min(self.max_size.unwrap_or(usize::MAX)));
        let most = self.max_size.unwrap_or(USUAL_SIDES[1].max(least));
        ensure!(least <= most, "--min-size {least} is more than --max-size {most}");
        let extension = extension::of(Some(&self.output));
        if extension != "pdf" {
            extension::refuse_other_formats(&extension, "a booklet is a .pdf")?;
        }
        let mut output = Output::open(
            Some(&self.output),
            Content { is_binary: true, ..Content::default() },
            InputFiles::default(),
        )?;

        let set = graded_set(self.algorithm, least..=most, self.count, self.seed.given_or_drawn()?)?;
        let sheet = |puzzle: maze_gen::GradedMaze| {
            Sheet::new(puzzle.maze, Format::Pdf).with_route(Some(puzzle.route))
        };
        let sheets: Vec<Sheet> = set.into_iter().map(sheet).collect();
        let book = maze_io::Book { title: self.title, paper: self.paper, wall_width: self.wall_width };
        output.write_with(1, |writer| Ok(book.write(&sheets, writer.next_entry(Gap::None)?)?))?;
        output.finish()
    }
}
