mod freeform;
mod picture;

use clap::Args;
use maze_io::{AnySheet, Entry, Format, Photo, samples};
use maze_solve::Method;

use self::picture::PictureJob;
use super::solving::Solving;
use crate::{
    files::{batch, input::Input},
    options::{input::InputArgs, output::OutputArgs, values::named},
    report::{Message, Status},
};

/// Print each maze with its route marked +
#[derive(Args)]
#[command(after_help = "\
Examples:
  maze-cli solve                                  the three built-in mazes
  maze-cli solve maze.txt --method left-hand
  maze-cli solve photo.jpg -o solved.jpg          your picture, with the route on it
  maze-cli solve maze.txt --method astar --explored -o search.png
  maze-cli solve level.map --start 1,1 --end 30,30 --format json")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Solve {
    /// How to find the route [default: shortest; bfs with --explored; left-hand for the samples]
    #[arg(short, long, value_parser = named::<Method>())]
    method: Option<Method>,

    /// Also show the tiles that were explored or walked: x in text, and a tint in pictures
    #[arg(long)]
    explored: bool,

    /// Also show each tile's distance from the start: as colours in pictures, and numbers in JSON and .npy
    #[arg(long)]
    distances: bool,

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
        let (is_sample, options) = (self.samples || self.input.is_absent(), self.input.read.options());
        let is_redrawn = self.redraw || self.explored || self.distances || self.output.picture.are_given();
        let is_jpeg = self.output.is_jpeg() && !is_redrawn;
        let mut encoding = self.output.encoding_or(is_jpeg.then_some(Format::Png))?;
        let (entries, usual) = if is_sample {
            encoding.format.get_or_insert(Format::Grid);
            let samples = (1..).zip([samples::ROWAN, samples::DEITEL, samples::THIRTEEN]);
            let entries =
                samples.flat_map(|(number, text)| Input::sample(number, text).entries(options.clone()));
            (Box::new(entries) as _, Method::LeftHand)
        } else {
            (self.input.entries(), if self.explored { Method::Bfs } else { Method::Shortest })
        };
        let solving = Solving {
            method: self.method.or(Some(usual)),
            format: encoding.format,
            shows_explored: self.explored,
            shows_distances: self.distances,
        }
        .checked()?;
        let pictures = PictureJob { encoding: &encoding, options: &options, solving, is_redrawn, is_jpeg };
        let mut output = self.output.open(&encoding, None, self.input.protected())?;
        if let ([file], None) = (&self.input.files[..], encoding.format) {
            output.expect(file.metadata().map_or(0, |it| it.len()));
        }

        batch::over_entries(entries, output, |entry, _, buffer| {
            let mut sheet: AnySheet = match entry {
                Entry::Picture(file) => {
                    let photo = Photo::decode(&file)?;
                    drop(file);
                    return pictures.solve(&photo, buffer);
                }
                _ if is_jpeg => {
                    return Err(Message::error("only a picture can come back as a JPEG").help("write .png"));
                }
                _ => entry.into_sheet(&options)?,
            };
            let remark = solving.apply(&mut sheet)?;
            Ok((encoding.encode(sheet, buffer)?, remark))
        })
    }
}
