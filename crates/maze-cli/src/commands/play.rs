use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use maze_gen::AnyRecipe;
use maze_nav::{Ends, Maze};
use maze_solve::{Method, shortest};

use crate::{
    options::{input::ReadArgs, recipe::RecipeArgs, seed::SeedArg},
    report::{Message, Status, counted, no_route},
    terminal::{
        game::{self, Score, clock},
        live,
    },
};

/// The rows and columns of rooms that fill a terminal of the usual size.
const USUAL_ROOMS: [usize; 2] = [10, 19];

/// Walk a maze yourself, with the arrow keys
#[derive(Args)]
#[command(after_help = "\
Examples:
  maze-cli play                                   a new maze of 10x19 rooms
  maze-cli play maze.txt
  maze-cli play --rooms 40 --algorithm backtracker --ends far-doors

The arrows, WASD or hjkl move, ? shows the next step, and q quits.")]
pub struct Play {
    /// The mazes to walk, one after another [default: a new one]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,

    #[command(flatten)]
    recipe: RecipeArgs,

    #[command(flatten)]
    seed: SeedArg,

    #[command(flatten)]
    read: ReadArgs,
}

impl Play {
    pub fn run(mut self) -> anyhow::Result<Status> {
        live::require("play")?;
        let Some(path) = &self.file else { return walk(&self.new_maze()?).map(|(status, _)| status) };
        anyhow::ensure!(
            !self.recipe.are_given() && !self.seed.is_given(),
            "a file's maze takes no options for making one"
        );
        let mut worst = Status::Done;
        for item in self.read.file(path) {
            let item = item?;
            item.note.inspect(Message::print);
            let (status, was_quit) =
                walk(&item.sheet.maze).map_err(|error| Message::from(error).about(&item.source))?;
            worst = worst.max(status);
            if was_quit {
                break;
            }
        }
        Ok(worst)
    }

    fn new_maze(&mut self) -> anyhow::Result<Maze> {
        let options = self.read.options();
        anyhow::ensure!(
            options.wall.is_none() && options.format.is_none(),
            "--wall and --input-format apply only to a file"
        );
        self.recipe.default_to_rooms(USUAL_ROOMS);
        match self.recipe.recipe([options.start, options.end])? {
            AnyRecipe::Tiles(recipe) => Ok(recipe.generate(self.seed.given_or_drawn()?)),
            AnyRecipe::Shape(recipe) => {
                anyhow::bail!("play needs tiles, and a {} has none", recipe.mesh().shape())
            }
        }
    }
}

/// Plays one maze, and tells whether the user quit.
fn walk(maze: &Maze) -> anyhow::Result<(Status, bool)> {
    let (grid, ends) = (&maze.grid, maze.ends().map_err(Message::from)?);
    let Some(best) = shortest(grid, &ends) else {
        no_route(grid, &ends, Method::Shortest).print();
        return Ok((Status::No, false));
    };
    let hint =
        |at| shortest(grid, &Ends::new(grid, vec![at], ends.goals().to_vec()).ok()?)?.moves.first().copied();
    let Score { moves, hints, time, has_arrived } = game::play(grid, &ends, best.start, hint)?;
    let (moves, time) = (counted(moves, "move"), clock(time));
    let help = if hints > 0 { format!(", with {}", counted(hints, "hint")) } else { String::new() };
    if has_arrived {
        writeln!(
            io::stdout(),
            "You reached the end in {moves} and {time}{help}. The fewest possible is {}.",
            best.moves.len()
        )?;
    } else {
        writeln!(io::stdout(), "Stopped after {moves}.")?;
    }
    Ok((Status::Done, !has_arrived))
}
