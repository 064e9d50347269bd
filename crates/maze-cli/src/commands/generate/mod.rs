mod animate;

use std::{ops::ControlFlow, time::Duration};

use clap::Args;
use maze_gen::{AnyRecipe, Filter, Part, Sieve, batch_seed};
use maze_io::{AnySheet, Format, Origin};
use maze_nav::{AnyMaze, Place};
use maze_solve::Method;

use super::solving::Solving;
use crate::{
    files::{
        batch,
        encoding::Encoding,
        input::InputFiles,
        output::{Content, Output},
    },
    options::{
        output::OutputArgs,
        recipe::RecipeArgs,
        seed::SeedArg,
        values::{duration, named},
    },
    report::{Message, Progress, Status},
    terminal::live,
};

const USUAL_DELAY: Duration = Duration::from_millis(30);

/// Make mazes: square, round, hexagonal, triangular or in any outline
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  maze-cli generate --rows 10 --cols 14
  maze-cli generate --rooms 12 --title \"For Sam\" -o worksheet.pdf
  maze-cli generate --shape circle --rooms 9 --solution -o round.png
  maze-cli generate --rooms 10x19 --algorithm prim --animate
  maze-cli generate --algorithm kruskal --count 10000 --seed 1 --solution -o mazes.jsonl"
)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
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

    /// Include each tile's or room's distance from the start: as colours in pictures, and numbers in JSON and .npy
    #[arg(long)]
    distances: bool,

    #[command(flatten)]
    seed: SeedArg,

    /// Show the algorithm at work on the terminal; an --output that ends in .gif records that
    #[arg(long, help_heading = "Watching")]
    animate: bool,

    /// The time between steps [default: 30ms]
    #[arg(long, value_name = "TIME", value_parser = duration, help_heading = "Watching")]
    delay: Option<Duration>,

    /// How many mazes to make
    #[arg(short = 'n', long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1 << 52), help_heading = "Batches")]
    count: u64,

    /// Begin at this maze of the batch, from 0, to split a batch across machines
    #[arg(long, value_name = "K", requires = "seed", conflicts_with_all = ["unique", "min_length"], value_parser = clap::value_parser!(u64).range(..=1 << 52), help_heading = "Batches")]
    skip: Option<u64>,

    /// Make only mazes of this part; no maze is ever in two parts, whatever its seed, ends or algorithm
    #[arg(long, value_name = "PART", value_parser = named::<Part>(), help_heading = "Batches")]
    split: Option<Part>,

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
        let recipe = self.recipe.recipe([self.start, self.end])?;
        if self.animate || self.output.is_gif() {
            return self.watch(&recipe);
        }
        anyhow::ensure!(self.delay.is_none(), "--delay applies only to --animate or a .gif");
        let mut encoding = self.output.encoding()?;
        let format = choose_format(&recipe, &mut encoding)?;
        let solving = Solving {
            method: self.solution.then_some(Method::Shortest),
            format: Some(format),
            shows_explored: false,
            shows_distances: self.distances,
        }
        .checked()?;
        let mut output = self.output.open(&encoding, Some(self.count), self.inputs())?;
        if self.count == 1 && format.is_text() {
            output.expect(recipe.weight() as u64);
        }
        let [density, braid] = recipe.density_and_braid().map(|share| share.map(f64::from));
        let encode = |seed, maze, buffer: &mut Vec<u8>| {
            let mut sheet = AnySheet::new(maze, format);
            sheet.set_origin(Origin { algorithm: recipe.algorithm().into(), seed, density, braid });
            solving.apply(&mut sheet)?;
            encoding.encode(sheet, buffer)
        };
        let mut progress = Progress::new(self.count, !output.is_terminal());
        self.each_maze(&recipe, encode, |number, encoded, bytes| {
            output.write(number, encoded, bytes)?;
            progress.set(number - self.skip.unwrap_or(0));
            Ok(ControlFlow::Continue(()))
        })?;
        drop(progress);
        output.finish()
    }

    fn watch(&self, recipe: &AnyRecipe) -> anyhow::Result<Status> {
        let tiles = match recipe {
            AnyRecipe::Tiles(recipe) => recipe,
            AnyRecipe::Shape(recipe) => {
                anyhow::bail!("an animation needs tiles, and a {} has none", recipe.mesh().shape())
            }
        };
        anyhow::ensure!(
            !self.solution && !self.distances,
            "an animation ends on the bare maze, without --solution or --distances"
        );
        let (options, delay) = (self.output.for_animation()?, self.delay.unwrap_or(USUAL_DELAY));
        let keep_seed = |seed, _, _: &mut Vec<u8>| Ok(seed);
        tiles.check_film().map_err(Message::from)?;
        if !self.output.is_gif() {
            live::require("--animate")
                .map_err(|message| message.help("record it with --output making.gif"))?;
            self.each_maze(recipe, keep_seed, |_, seed, _| {
                Ok(if animate::live(tiles, seed, delay)? {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                })
            })?;
            return Ok(Status::Done);
        }
        let content = Content { holds_one: Some("gif"), is_binary: true, ..Content::default() };
        let mut output = Output::open(self.output.output.as_deref(), content, self.inputs())?;
        output.announce(self.count)?;
        self.each_maze(recipe, keep_seed, |number, seed, _| {
            animate::gif(tiles, seed, delay, &options, &mut output, number).map(ControlFlow::Continue)
        })?;
        output.finish()
    }

    /// Gives each maze of the batch to `work` on some thread, with its seed. Those that are kept go on to `take`,
    /// in order and with their numbers.
    fn each_maze<T: Send>(
        &self,
        recipe: &AnyRecipe,
        work: impl Fn(u64, AnyMaze, &mut Vec<u8>) -> Result<T, Message> + Sync,
        mut take: impl FnMut(u64, T, &[u8]) -> batch::Flow,
    ) -> anyhow::Result<()> {
        let filter = Filter { min_length: self.min_length, unique: self.unique };
        let mut sieve = Sieve::new(filter, recipe)?;
        let (seed, first, mut kept) = (self.seed.given_or_drawn()?, self.skip.unwrap_or(0), 0);
        let make = |index: u64, buffer: &mut Vec<u8>| -> Result<_, Message> {
            let seed = batch_seed(seed, index);
            let (seed, maze) = match self.split {
                Some(part) => recipe
                    .generate_in(part, seed)
                    .map_err(|error| Message::error(error).help("make larger mazes"))?,
                None => (seed, recipe.generate(seed)),
            };
            Ok((filter.grade(&maze), work(seed, maze, buffer)?))
        };
        let indices = first..if filter.is_active() { u64::MAX } else { first + self.count };
        batch::run(
            indices,
            |_| recipe.weight(),
            make,
            |made, bytes| {
                let (grade, made) = made?;
                if !sieve.admit(grade)? {
                    return Ok(ControlFlow::Continue(()));
                }
                kept += 1;
                let flow = take(first + kept, made, bytes)?;
                Ok(if kept == self.count { ControlFlow::Break(()) } else { flow })
            },
        )
    }

    fn inputs(&self) -> InputFiles {
        InputFiles::new(self.recipe.mask.as_deref())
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
