mod freeform;
mod picture;

use clap::Args;
use maze_io::{Format, Photo, samples};
use maze_solve::Method;

use self::picture::PictureJob;
use crate::{
    files::{
        batch::{self, OutputAndRemark},
        encoding::Encoding,
        input::{Input, InputMaze, InputMazes},
    },
    options::{input::InputArgs, output::OutputArgs, values::named},
    report::{Message, Status, no_route},
};

/// Print each maze with its route marked +
#[derive(Args)]
#[command(after_help = "\
Examples:
  maze-cli solve                                  the three built-in mazes
  maze-cli solve maze.txt --method left-hand
  maze-cli solve photo.jpg -o solved.jpg          your picture, with the route on it
  maze-cli solve level.map --start 1,1 --end 30,30 --format json")]
pub struct Solve {
    /// How to find the route [default: shortest, or left-hand for the samples]
    #[arg(short, long, value_parser = named::<Method>())]
    method: Option<Method>,

    /// Solve the three built-in mazes, as with no input at all
    #[arg(long, conflicts_with = "files")]
    samples: bool,

    /// Draw a picture's maze anew, in place of drawing the route on the picture
    #[arg(long)]
    redraw: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Status> {
        if self.samples || self.input.is_absent() {
            let mut encoding = self.output.encoding()?;
            encoding.format.get_or_insert(Format::Grid);
            let samples = self.input.read.samples(&[samples::ROWAN, samples::DEITEL, samples::THIRTEEN]);
            return self.solve_all(samples, &encoding, self.method.unwrap_or(Method::LeftHand));
        }
        if !self.output.is_jpeg() {
            // A bad flag is told before any input is waited for.
            self.output.encoding()?;
        }
        let mut inputs = self.input.inputs().peekable();
        let mut later_files = self.input.files.iter().skip(1).filter(|path| path.is_file());
        let has_picture = inputs.peek_mut().is_some_and(|it| it.as_mut().is_ok_and(Input::is_picture))
            || later_files.any(|path| Input::open(path).is_ok_and(|mut it| it.is_picture()));
        let method = self.method.unwrap_or(Method::Shortest);
        if has_picture {
            return self.solve_pictures(inputs, method);
        }
        self.solve_all(
            Box::new(inputs.flat_map(|input| self.input.read.mazes(input))),
            &self.output.encoding()?,
            method,
        )
    }

    fn solve_all(&self, items: InputMazes, encoding: &Encoding, method: Method) -> anyhow::Result<Status> {
        let output = self.output.open(encoding, self.input.protected())?;
        batch::over_mazes(items, output, |item, buffer| solve(item, encoding, method, buffer))
    }

    /// One input at a time, since a picture is large and uses the cores by itself.
    fn solve_pictures(
        &self,
        inputs: impl Iterator<Item = Result<Input, Message>>,
        method: Method,
    ) -> anyhow::Result<Status> {
        let is_redrawn = self.redraw || self.output.has_drawing_options();
        let is_jpeg = self.output.is_jpeg() && !is_redrawn;
        let encoding = &self.output.encoding_or(is_jpeg.then_some(Format::Png))?;
        let job = PictureJob { encoding, options: self.input.read.options(), method, is_redrawn, is_jpeg };
        let (mut output, mut number) = (self.output.open(encoding, self.input.protected())?, 0);
        for mut input in inputs {
            if input.as_mut().is_ok_and(Input::is_picture)
                && let Ok(Input { bytes, source, .. }) = &mut input
            {
                let mut buffer = Vec::new();
                let made =
                    Photo::decode(bytes).map_err(Message::from).and_then(|it| job.solve(&it, &mut buffer));
                let made = made.map(|(encoded, remark)| (encoded, remark.map(|it| it.about(source))));
                number += 1;
                batch::deliver(&mut output, number, (None, made.map_err(|it| it.about(source))), &buffer)?;
                continue;
            }
            for item in self.input.read.mazes(input) {
                let mut buffer = Vec::new();
                let work = |item, buffer: &mut _| {
                    if is_jpeg {
                        return Err(
                            Message::error("only a picture can come back as a JPEG").help("write .png")
                        );
                    }
                    solve(item, encoding, method, buffer)
                };
                let made = batch::work_on(item, &mut buffer, work);
                number += 1;
                batch::deliver(&mut output, number, made, &buffer)?;
            }
        }
        output.finish()
    }
}

fn solve(mut item: InputMaze, encoding: &Encoding, method: Method, buffer: &mut Vec<u8>) -> OutputAndRemark {
    let (grid, ends) = (&item.sheet.maze.grid, item.ends()?);
    encoding.check(grid.size())?;
    let solution = encoding.solve(grid, &ends, method);
    let remark = solution.route.is_none().then(|| no_route(grid, &ends, method).about(&item.source));
    item.sheet.solution = Some(solution);
    Ok((encoding.encode(item.sheet, buffer)?, remark))
}
