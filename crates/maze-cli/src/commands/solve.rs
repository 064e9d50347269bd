use clap::Args;
use maze_io::{Format, Solved, samples};
use maze_nav::{Ends, Grid, Named};
use maze_solve::Method;

use crate::{Status, args::named, batch, encoding::OutputArgs, input::InputArgs, report::Message};

/// Print each maze with its route marked +
#[derive(Args)]
#[command(after_help = "\
Examples:
  maze-cli solve                                  the three built-in mazes
  maze-cli solve maze.txt --method left-hand
  maze-cli solve scan.png -o solved.png
  maze-cli solve level.map --start 1,1 --end 30,30 --format json")]
pub struct Solve {
    /// How to find the route [default: shortest, or left-hand for the samples]
    #[arg(short, long, value_parser = named::<Method>())]
    method: Option<Method>,

    /// Solve the three built-in mazes, as with no input at all
    #[arg(long, conflicts_with = "files")]
    samples: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Status> {
        let mut encoding = self.output.encoding()?;
        let (items, usual_method) = if self.samples || self.input.is_absent() {
            encoding.format.get_or_insert(Format::Grid);
            (self.input.read.samples(&[samples::ROWAN, samples::DEITEL, samples::THIRTEEN]), Method::LeftHand)
        } else {
            (self.input.items(), Method::Shortest)
        };
        let method = self.method.unwrap_or(usual_method);
        batch::over_mazes(items, self.output.open(&encoding, || self.input.paths())?, |mut item, buffer| {
            let (grid, ends) = (&item.sheet.maze.grid, item.ends()?);
            encoding.check(grid.size())?;
            let solved = solved(grid, &ends, method, encoding.format);
            let remark = solved.route.is_none().then(|| no_route(grid, &ends, method).about(&item.source));
            item.sheet.solved = Some(solved);
            Ok((encoding.encode(item.sheet, buffer)?, remark))
        })
    }
}

/// Solves a maze, counting the steps only if the format shows them.
pub fn solved(grid: &Grid, ends: &Ends, method: Method, format: Option<Format>) -> Solved {
    if format == Some(Format::Json) {
        let solution = maze_solve::solve(grid, ends, method);
        Solved { route: solution.route, steps: Some(solution.steps) }
    } else {
        Solved { route: maze_solve::find_route(grid, ends, method), steps: None }
    }
}

/// Why a method found no route.
pub fn no_route(grid: &Grid, ends: &Ends, method: Method) -> Message {
    let (start, is_hand) = (ends.starts[0], matches!(method, Method::LeftHand | Method::RightHand));
    Message::no_route(match ends.goals[..] {
        [] => format!("there is no exit, only the entrance at {start}"),
        _ if is_hand && maze_solve::shortest(grid, ends).is_some() => {
            format!(
                "the {} rule goes round without meeting the end, but a route exists; try --method shortest",
                method.name()
            )
        }
        [goal] => format!("walls cut the start {start} off from the end {goal}"),
        _ => format!("walls cut the start {start} off from every end"),
    })
}
