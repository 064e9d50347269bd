use std::{ops::RangeInclusive, path::PathBuf};

use anyhow::ensure;
use clap::Args;
use maze_gen::{Age, Algorithm, Course, Family, GradedMaze};
use maze_io::{AnySheet, BookPuzzle, Format, Gap, Length, WriteError, WriteOptions};
use maze_solve::Method;

use super::solving::Solving;
use crate::{
    files::{
        extension,
        input::InputFiles,
        mask,
        output::{Content, Output},
    },
    options::{
        drawing::{LookArgs, PaperArgs},
        seed::SeedArg,
        values::{ShapeName, between, named, shape_name},
    },
    report::{Message, Status},
};

/// Above this, passages on a page are under two millimetres wide.
const LARGEST_SIDE: u64 = 201;
const USUAL_SIDES: [usize; 2] = [15, 51];

/// Make a book of puzzles that get harder, with answers at the back
#[derive(Args)]
#[command(after_help = "\
Examples:
  maze-cli book -o mazes.pdf
  maze-cli book -o party.pdf --title \"Party mazes\" --age 6 --shape square,circle --mask heart
  maze-cli book -o inside.pdf --count 100 --paper 6x9in --gutter 0.25in --no-cover")]
pub struct Book {
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,

    /// How many puzzles
    #[arg(short = 'n', long, default_value_t = 12, value_name = "N", value_parser = between(1, 1000))]
    count: usize,

    /// Choose the sizes for a child of this age, from 3 to 16
    #[arg(long, value_name = "YEARS", conflicts_with_all = ["min_size", "max_size"])]
    age: Option<Age>,

    /// The shapes, which take turns [default: square]
    #[arg(long, value_name = "SHAPE,...", value_delimiter = ',', value_parser = shape_name())]
    shape: Vec<ShapeName>,

    /// Masks, which take their turns after the shapes: heart, star or files
    #[arg(long, value_name = "MASK,...", value_delimiter = ',')]
    mask: Vec<PathBuf>,

    /// Tiles on a side of the first puzzle; other shapes get as many rooms as that square has [default: 15]
    #[arg(long, value_name = "TILES", value_parser = between(5, LARGEST_SIDE))]
    min_size: Option<usize>,

    /// Tiles on a side of the last puzzle [default: 51]
    #[arg(long, value_name = "TILES", value_parser = between(5, LARGEST_SIDE))]
    max_size: Option<usize>,

    /// How to make the puzzles
    #[arg(short, long, default_value = "wilson", value_parser = named::<Algorithm>())]
    algorithm: Algorithm,

    #[command(flatten)]
    seed: SeedArg,

    #[command(flatten)]
    paper: PaperArgs,

    /// Add this to the inner margin, for the binding, such as 0.5in or 10mm
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,

    /// Leave out the cover
    #[arg(long)]
    no_cover: bool,

    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,

    #[command(flatten)]
    look: LookArgs,
}

impl Book {
    pub fn run(self) -> anyhow::Result<Status> {
        let extension = extension::of(Some(&self.output));
        if extension != "pdf" {
            extension::refuse_other_formats(&extension, "a book is a .pdf")?;
        }
        let book = maze_io::Book {
            options: WriteOptions { stationery: self.paper.stationery(true)?, ..self.look.options() },
            gutter: self.gutter.unwrap_or_default(),
            has_cover: !self.no_cover,
            has_answers: !self.no_answers,
        };
        let (millimetres, families) = (book.room_for_a_maze().map_err(Message::from)?, self.families()?);
        let sides = self.age.map_or_else(|| self.sides(), |age| Ok(age.sides(&families, millimetres)))?;
        if self.age.is_some_and(|age| !age.has_room(&families, *sides.end(), millimetres)) {
            Message::note("even the fewest rooms give passages that are narrow for this age; use larger paper, or other shapes").print();
        }
        let inputs = InputFiles::new(self.mask.iter().map(PathBuf::as_path));
        let mut output =
            Output::open(Some(&self.output), Content { is_binary: true, ..Content::default() }, inputs)?;

        let course = Course { families, algorithm: self.algorithm, sides, count: self.count };
        let puzzles = course.puzzles(self.seed.given_or_drawn()?).map_err(Message::from)?;
        let puzzles: Vec<_> = puzzles.into_iter().map(with_key).collect::<Result<_, _>>()?;
        output.write_with(1, |writer| match book.write(&puzzles, writer.next_entry(Gap::None)?) {
            // A closed pipe has to stay recognisable.
            Err(WriteError::Io(error)) => Err(error.into()),
            written => Ok(written.map_err(Message::from)?),
        })?;
        output.finish()
    }

    fn families(&self) -> Result<Vec<Family>, Message> {
        let shapes = self.shape.iter().map(|name| Ok(name.0.map_or(Family::Square, Family::Shape)));
        let masks = self.mask.iter().map(|name| Ok(Family::Masked(mask::load(name)?.0)));
        let usual = (self.shape.is_empty() && self.mask.is_empty()).then_some(Ok(Family::Square));
        shapes.chain(masks).chain(usual).collect()
    }

    fn sides(&self) -> anyhow::Result<RangeInclusive<usize>> {
        // A default gives way to the size that was asked for.
        let least = self.min_size.unwrap_or(USUAL_SIDES[0].min(self.max_size.unwrap_or(usize::MAX)));
        let most = self.max_size.unwrap_or(USUAL_SIDES[1].max(least));
        ensure!(least <= most, "--min-size {least} is more than --max-size {most}");
        Ok(least..=most)
    }
}

fn with_key(puzzle: GradedMaze) -> Result<BookPuzzle, Message> {
    let (level, mut key) = (puzzle.level(), AnySheet::new(puzzle.maze, Format::Pdf));
    Solving { method: Some(Method::Shortest), ..Solving::default() }.apply(&mut key)?;
    Ok(BookPuzzle { key, level })
}
