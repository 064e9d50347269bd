use std::{io, path::PathBuf, time::Duration};

use clap::Args;
use maze_io::{Animation, Format, Frames, Sheet, WriteOptions, Writer, samples};
use maze_nav::Ends;
use maze_solve::{Method, Walk};

use super::solve::no_route;
use crate::{
    Status,
    args::{duration, literal_help, named, named_if},
    encoding::{self, PictureArgs},
    input::InputArgs,
    live::{self, Walked},
    output::{Content, Output},
    report::{self, Message},
};

/// Show a maze being walked, move by move
#[derive(Args)]
#[command(after_help = "\
On a terminal: space pauses, the arrows step back and forth, + and - change the speed, q quits.

Examples:
  maze-cli trace                                  Deitel's maze, by the right hand
  maze-cli trace maze.txt --method tremaux --delay 20ms
  maze-cli trace maze.txt -o walk.gif")]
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
    #[arg(short, long, value_parser = named_if(|it: Format| it != Format::Json && !it.is_picture()), help_heading = "Writing")]
    format: Option<Format>,

    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(Args)]
pub struct WalkerArgs {
    /// How to walk
    #[arg(short, long, default_value = "right-hand", value_parser = named::<Method>())]
    method: Method,

    /// The time between moves, on a terminal or in a GIF
    #[arg(long, default_value = "80ms", value_name = "TIME", value_parser = duration)]
    delay: Duration,

    /// Print every frame in turn, even on a terminal
    #[arg(long)]
    no_animate: bool,
}

impl Trace {
    pub fn run(mut self) -> anyhow::Result<Status> {
        let extension = encoding::extension(self.output.as_deref());
        let is_gif = extension == "gif" && self.format.is_none();
        if !is_gif {
            encoding::refuse_other_pictures(
                &extension,
                "a walk is written as text frames, or without --format as a .gif",
            )?;
        }
        self.format = self.format.or_else(|| Format::from_extension(&extension));
        anyhow::ensure!(
            self.format != Some(Format::Json),
            "a walk cannot be written as JSON; `solve` gives its route and steps"
        );
        let options = self.picture.options(is_gif)?;
        let content = Content { holds_one: is_gif.then_some("gif"), is_binary: is_gif, options };
        let mut output = Output::open(self.output.as_deref(), content, || self.input.paths())?;
        let is_sample = self.samples || self.input.is_absent();
        let items = if is_sample { self.input.read.samples(&[samples::DEITEL]) } else { self.input.items() };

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

impl WalkerArgs {
    /// Shows a walk: live if that is allowed and possible, and otherwise as plain frames.
    pub fn show(
        &self,
        sheet: &Sheet,
        ends: &Ends,
        may_be_live: bool,
        output: &mut Output,
        number: u64,
    ) -> anyhow::Result<Walked> {
        output.flush()?;
        if may_be_live && !self.no_animate && live::is_possible() {
            return Ok(live::play(&sheet.maze.grid, ends, self.method, self.delay)?);
        }
        let walked =
            output.write_with(number, |writer| Ok(write_frames(sheet, ends, self.method, writer)?))?;
        output.flush()?;
        Ok(walked)
    }

    fn animate(
        &self,
        sheet: &Sheet,
        ends: &Ends,
        options: &WriteOptions,
        output: &mut Output,
        number: u64,
    ) -> anyhow::Result<Walked> {
        let mut walk = Walk::new(&sheet.maze.grid, ends, self.method);
        let animation = Animation::new(walk.start(), &mut walk).map_err(Message::from)?;
        output.write_with(number, |writer| {
            Ok(animation.write(sheet, options, self.delay, writer.next_entry(Format::Png)?)?)
        })?;
        Ok(Walked { moves: animation.moves(), has_arrived: walk.has_arrived(), was_quit: false })
    }

    /// Says how a walk ended, and returns the reason if it found no route.
    pub fn tell_outcome(&self, walked: &Walked, sheet: &Sheet, ends: &Ends) -> Option<Message> {
        let ending = match walked {
            Walked { has_arrived: true, .. } => "Reached the exit",
            Walked { was_quit: true, .. } => "Stopped",
            Walked { .. } => "Gave up",
        };
        report::say(format_args!(
            "{ending} after {} move{}.",
            walked.moves,
            if walked.moves == 1 { "" } else { "s" }
        ));
        (!walked.has_arrived && !walked.was_quit).then(|| no_route(&sheet.maze.grid, ends, self.method))
    }
}

/// Writes a frame with the walker on the entrance, and one more after each move.
pub fn write_frames(
    sheet: &Sheet,
    ends: &Ends,
    method: Method,
    writer: &mut Writer<impl io::Write>,
) -> io::Result<Walked> {
    let mut walk = Walk::new(&sheet.maze.grid, ends, method);
    let mut frames = Frames::new(sheet);
    let (mut at, mut moves) = (walk.start(), 0);
    loop {
        frames.visit(at);
        frames.write(writer.next_entry(sheet.style.format())?)?;
        let Some(way) = walk.next() else {
            return Ok(Walked { moves, has_arrived: walk.has_arrived(), was_quit: false });
        };
        (at, moves) = (at.step(way), moves + 1);
    }
}
