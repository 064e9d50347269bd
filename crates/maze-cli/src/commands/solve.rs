use clap::Args;
use maze_io::{Format, samples};
use maze_solve::Method;

use crate::{
    files::batch,
    options::{input::InputArgs, output::OutputArgs, values::named},
    report::{Status, no_route},
};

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
            (self.input.mazes(), Method::Shortest)
        };
        let method = self.method.unwrap_or(usual_method);
        batch::over_mazes(items, self.output.open(&encoding, self.input.protected())?, |mut item, buffer| {
            let (grid, ends) = (&item.sheet.maze.grid, item.ends()?);
            encoding.check(grid.size())?;
            let solution = encoding.solve(grid, &ends, method);
            let remark = solution.route.is_none().then(|| no_route(grid, &ends, method).about(&item.source));
            item.sheet.solution = Some(solution);
            Ok((encoding.encode(item.sheet, buffer)?, remark))
        })
    }
}
