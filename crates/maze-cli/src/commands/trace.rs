use std::path::PathBuf;

use clap::Args;
use maze_io::{Format, samples};

use crate::{
    files::{
        extension,
        input::Input,
        output::{Content, Output},
    },
    options::{
        drawing::PictureArgs,
        input::InputArgs,
        values::{literal_help, named_if},
        walker::WalkerArgs,
    },
    report::{Message, Status},
};

/// Show a maze being walked or searched, step by step
#[derive(Args)]
#[command(after_help = "\
Examples:
  maze-cli trace                                  Deitel's maze, by the right hand
  maze-cli trace maze.txt --method tremaux --delay 20ms
  maze-cli trace maze.txt --method astar -o search.gif

On a terminal: space pauses, the arrows step back and forth, + and - change the speed, q quits.")]
pub struct Trace {
    #[command(flatten)]
    walker: WalkerArgs,

    /// Walk the built-in maze, as with no input at all
    #[arg(long, conflicts_with = "files")]
    samples: bool,

    #[command(flatten)]
    input: InputArgs,

    #[arg(short, long, value_name = "FILE", help_heading = "Writing")]
    #[arg(help = literal_help("Write the frames here, or an animation if the name ends in .gif; {n} gives a file per maze"))]
    output: Option<PathBuf>,

    /// Print the frames in this format [default: as the input]
    #[arg(short, long, value_parser = named_if(Format::is_text), help_heading = "Writing")]
    format: Option<Format>,

    #[command(flatten)]
    picture: PictureArgs,
}

impl Trace {
    pub fn run(mut self) -> anyhow::Result<Status> {
        let extension = extension::of(self.output.as_deref());
        let is_gif = extension == "gif" && self.format.is_none();
        if !is_gif && (self.format.is_none() || extension == "gif") {
            extension::refuse_other_formats(
                &extension,
                "a walk is a .gif without --format, or else text frames, under any name with --format",
            )?;
        }
        self.format = self.format.or_else(|| Format::from_extension(&extension));
        anyhow::ensure!(
            self.format != Some(Format::Json),
            "a walk cannot be written as JSON; `solve` gives its route and steps"
        );
        let options = self.picture.options(is_gif)?;
        let content = Content {
            holds_one: is_gif.then_some("gif"),
            is_binary: is_gif,
            options: options.clone(),
            ..Content::default()
        };
        let mut output = Output::open(self.output.as_deref(), content, self.input.protected())?;
        let is_sample = self.samples || self.input.is_absent();
        let items = if is_sample {
            Input::sample(1, samples::DEITEL).mazes(self.input.read.options())
        } else {
            self.input.mazes()
        };

        for (number, item) in (1..).zip(items) {
            let prepared = item.and_then(|item| {
                let size = item.sheet.maze.grid.size();
                let checked = self.format.map_or(Ok(()), |format| options.check(size, format));
                checked.map_err(|error| Message::from(error).about(&item.source))?;
                Ok((item.ends()?, item))
            });
            let (ends, mut item) = match prepared {
                Ok(prepared) => prepared,
                Err(message) => {
                    output.report(&message)?;
                    continue;
                }
            };
            item.note.map_or(Ok(()), |note| output.report(&note))?;
            self.format.inspect(|&format| item.sheet.set_format(format));
            let walked = if is_gif {
                self.walker.animate(&item.sheet, &ends, &options, &mut output, number)?
            } else {
                self.walker.show(
                    &item.sheet,
                    &ends,
                    self.output.is_none() && self.format.is_none(),
                    &mut output,
                    number,
                )?
            };
            if let Some(message) = self.walker.tell_outcome(&walked, &item.sheet, &ends) {
                output.report(&message.about(&item.source))?;
            }
            if walked.was_quit {
                break;
            }
        }
        output.finish()
    }
}
