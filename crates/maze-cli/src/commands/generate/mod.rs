use std::ops::ControlFlow;

use clap::Args;
use maze_gen::{AnyRecipe, Filter, Sieve, batch_seed};
use maze_io::{AnySheet, Format, Origin};
use maze_nav::Place;
use maze_solve::Method;

use super::solving::Solving;
use crate::{
    files::{batch, encoding::Encoding, input::InputFiles},
    options::{output::OutputArgs, recipe::RecipeArgs, seed::SeedArg},
    report::{Message, Progress, Status},
};

/// Make mazes: square, round, hexagonal, triangular or in any outline
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    before_help = "\
Examples:
  maze-cli generate --rows 10 --cols 14
  maze-cli generate --rooms 12 --title \"For Sam\" -o worksheet.pdf
  maze-cli generate --shape circle --rooms 9 --solution -o round.png
  maze-cli generate --algorithm kruskal --count 10000 --seed 1 --solution -o mazes.jsonl"
)]
pub struct Generate {
    #[command(flatten)]
    recipe: RecipeArgs,

    /// Put the entrance here: a side such as top, or ROW,COL on the border, where 0,1 always works; in a perfect
    /// maze also a room, a corner such as top-left, or centre
    #[arg(long, value_name = "PLACE")]
    start: Option<Place>,

    /// Put the exit here; the places are those of --start, and ROWS-1,COLS-2 always works
    #[arg(long, value_name = "PLACE")]
    end: Option<Place>,

    /// Include the shortest route
    #[arg(long)]
    solution: bool,

    #[command(flatten)]
    seed: SeedArg,

    /// How many mazes to make
    #[arg(short = 'n', long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1 << 52), help_heading = "Batches")]
    count: u64,

    /// Begin at this maze of the batch, from 0, to split a batch across machines
    #[arg(long, value_name = "K", requires = "seed", conflicts_with_all = ["unique", "min_length"], value_parser = clap::value_parser!(u64).range(..=1 << 52), help_heading = "Batches")]
    skip: Option<u64>,

    /// Keep only mazes whose shortest route has this many tiles or, in a shape, rooms
    #[arg(long, value_name = "N", help_heading = "Batches")]
    min_length: Option<usize>,

    /// Keep no maze twice
    #[arg(long, help_heading = "Batches")]
    unique: bool,

    #[command(flatten)]
    output: OutputArgs,
}

impl Generate {
    pub fn run(self) -> anyhow::Result<Status> {
        let mut encoding = self.output.encoding()?;
        let recipe = self.recipe.recipe([self.start, self.end])?;
        let format = choose_format(&recipe, &mut encoding)?;
        let solving = Solving { method: self.solution.then_some(Method::Shortest), format: Some(format) };
        let filter = Filter { min_length: self.min_length, unique: self.unique };
        let mut sieve = Sieve::new(filter, &recipe)?;
        let mut output = self.output.open(&encoding, InputFiles::new(self.recipe.mask.as_deref()))?;
        output.check_room(self.count)?;
        let (seed, first) = (self.seed.given_or_drawn()?, self.skip.unwrap_or(0));
        let [density, braid] = recipe.density_and_braid().map(|share| share.map(f64::from));

        let make = |index: u64, buffer: &mut Vec<u8>| -> Result<_, Message> {
            let seed = batch_seed(seed, index);
            let maze = recipe.generate(seed);
            let (grade, mut sheet) = (filter.grade(&maze), AnySheet::new(maze, format));
            sheet.set_origin(Origin { algorithm: recipe.algorithm().into(), seed, density, braid });
            solving.apply(&mut sheet)?;
            Ok((grade, encoding.encode(sheet, buffer)?))
        };
        let mut progress = Progress::new(self.count, !output.is_terminal());
        let mut kept = 0;
        let indices = first..if filter.is_active() { u64::MAX } else { first + self.count };
        batch::run(
            indices,
            |_| recipe.weight(),
            make,
            |made, bytes| {
                let (grade, encoded) = made?;
                if sieve.admit(grade)? {
                    kept += 1;
                    output.write(first + kept, encoded, bytes)?;
                }
                progress.set(kept);
                Ok(if kept == self.count { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            },
        )?;
        drop(progress);
        output.finish()
    }
}

/// The format that was asked for, or the usual one, if the recipe's mazes can be written in it.
fn choose_format(recipe: &AnyRecipe, encoding: &mut Encoding) -> Result<Format, Message> {
    let usual = if matches!(recipe, AnyRecipe::Shape(_)) { Format::Json } else { Format::Grid };
    let format = *encoding.format.get_or_insert(usual);
    match recipe {
        AnyRecipe::Tiles(recipe) => encoding.options.check(recipe.size(), format)?,
        AnyRecipe::Shape(recipe) => encoding.options.check_shape(recipe.mesh(), format)?,
    }
    Ok(format)
}
