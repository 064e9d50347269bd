use std::ops::ControlFlow;

use clap::Args;
use maze_gen::{Filter, Recipe, Share, Sieve, batch_seed};
use maze_io::{Format, Origin, Sheet};
use maze_nav::{Place, Size};
use maze_solve::Method;

use crate::{
    files::{batch, input::InputFiles},
    options::{
        algorithm::{AlgorithmArgs, misplaced},
        output::OutputArgs,
        seed::SeedArg,
    },
    report::{Message, Progress, Status},
};

/// Make mazes of an exact size
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  maze-cli generate --rows 10 --cols 14
  maze-cli generate --rows 31 --cols 41 --algorithm wilson -o maze.pdf
  maze-cli generate --algorithm kruskal --count 10000 --seed 1 --solution -o mazes.jsonl"
)]
pub struct Generate {
    /// Rows of tiles, border included
    #[arg(short, long, default_value_t = 12)]
    rows: usize,

    /// Columns of tiles, border included
    #[arg(short, long, default_value_t = 12)]
    cols: usize,

    #[command(flatten)]
    algorithm: AlgorithmArgs,

    /// Open this share of a perfect maze's dead ends into loops, from 0 to 1
    #[arg(long, value_name = "SHARE")]
    braid: Option<Share>,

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

    /// Keep only mazes whose shortest route has this many tiles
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
        let size = Size::new(self.rows, self.cols)?;
        let mut recipe = self.algorithm.recipe(size)?.with_ends(self.start, self.end)?;
        if let Some(share) = self.braid {
            recipe = recipe.with_braid(share).map_err(misplaced("--braid"))?;
        }
        let filter = Filter { min_length: self.min_length, unique: self.unique };
        let mut sieve = Sieve::new(filter, &recipe)?;
        let encoding = self.output.encoding()?;
        encoding.check(size)?;
        let mut output = self.output.open(&encoding, InputFiles::default())?;
        output.check_room(self.count)?;
        let (seed, first) = (self.seed.given_or_drawn()?, self.skip.unwrap_or(0));

        let make = |index: u64, buffer: &mut Vec<u8>| -> Result<_, Message> {
            let mut sheet = sheet(&recipe, batch_seed(seed, index));
            let grade = filter.grade(&sheet.maze);
            if self.solution {
                sheet.solution =
                    Some(encoding.solve(&sheet.maze.grid, &sheet.maze.ends()?, Method::Shortest));
            }
            Ok((grade, encoding.encode(sheet, buffer)?))
        };
        let mut progress = Progress::new(self.count, !output.is_terminal());
        let mut kept = 0;
        let indices = first..if filter.is_active() { u64::MAX } else { first + self.count };
        batch::run(
            indices,
            |_| size.tiles(),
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

fn sheet(recipe: &Recipe, seed: u64) -> Sheet {
    let [density, braid] = [recipe.density(), recipe.braid()].map(|share| share.map(f64::from));
    let origin = Origin { algorithm: recipe.algorithm().into(), seed, density, braid };
    Sheet { origin: Some(origin), ..Sheet::new(recipe.generate(seed), Format::Grid) }
}
