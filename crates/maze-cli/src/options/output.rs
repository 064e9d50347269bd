use std::path::PathBuf;

use clap::Args;
use maze_io::{Format, WriteOptions};

use super::{
    drawing::{PaperArgs, PictureArgs},
    values::{literal_help, named},
};
use crate::{
    files::{
        encoding::Encoding,
        extension,
        input::InputFiles,
        output::{Content, Output},
    },
    report::Message,
    terminal::stdout_takes_colour,
};

#[derive(Args)]
#[command(next_help_heading = "Writing")]
pub struct OutputArgs {
    #[arg(short, long, value_name = "FILE")]
    #[arg(help = literal_help("Write here instead of stdout; {n} in the name gives a file per maze"))]
    pub output: Option<PathBuf>,

    /// The format [default: by the extension of --output, else as text was read, or grid]
    #[arg(short, long, value_parser = named::<Format>())]
    format: Option<Format>,

    #[command(flatten)]
    pub picture: PictureArgs,

    #[command(flatten)]
    paper: PaperArgs,
}

impl OutputArgs {
    /// Whether the output is named as a JPEG, and no other format is asked for.
    pub fn is_jpeg(&self) -> bool {
        self.format.is_none() && ["jpg", "jpeg"].contains(&&*extension::of(self.output.as_deref()))
    }

    /// Whether the output is named as a GIF, and no other format is asked for.
    pub fn is_gif(&self) -> bool {
        self.format.is_none() && extension::of(self.output.as_deref()) == "gif"
    }

    /// The options for a GIF, or for the terminal, where there are none.
    pub fn for_animation(&self) -> Result<WriteOptions, Message> {
        if !self.is_gif() && (self.output.is_some() || self.format.is_some()) {
            return Err(Message::error("an animation goes to the terminal or to a .gif")
                .help("leave out --animate to save the maze"));
        }
        self.paper.stationery(false)?;
        self.picture.options(self.is_gif())
    }

    pub fn encoding(&self) -> Result<Encoding, Message> {
        self.encoding_or(None)
    }

    /// With a format for a name whose extension tells none.
    pub fn encoding_or(&self, other: Option<Format>) -> Result<Encoding, Message> {
        let extension = extension::of(self.output.as_deref());
        let format = self.format.or_else(|| Format::from_extension(&extension)).or(other);
        if format.is_none() {
            extension::refuse_other_formats(
                &extension,
                "pictures are .png, .svg or .pdf; to write text under this name anyway, pass --format",
            )?;
        }
        let options = self.picture.options(format.is_some_and(Format::is_picture))?;
        let stationery = self.paper.stationery(format == Some(Format::Pdf))?;
        if stationery.paper.is_some() && options.tile_size.is_some() {
            return Err(
                Message::error("--paper and --tile-size each set the size of the page").help("leave out one")
            );
        }
        let colour = self.output.is_none() && stdout_takes_colour();
        Ok(Encoding { format, options: WriteOptions { colour, stationery, ..options } })
    }

    /// Opens the output for so many mazes, if that is known.
    pub fn open(
        &self,
        encoding: &Encoding,
        count: Option<u64>,
        inputs: InputFiles,
    ) -> anyhow::Result<Output> {
        let content = Content {
            holds_one: match encoding.format {
                _ if self.is_jpeg() => Some("jpg"),
                Some(format @ (Format::Png | Format::Svg)) => Some(format.into()),
                Some(Format::Json) if extension::of(self.output.as_deref()) == "json" => Some("json"),
                _ => None,
            },
            is_binary: encoding.format.is_some_and(Format::is_binary),
            is_counted_last: count.is_none() && encoding.format == Some(Format::Npy),
            options: encoding.options.clone(),
        };
        let mut output = Output::open(self.output.as_deref(), content, inputs)?;
        output.announce(count.unwrap_or(1))?;
        Ok(output)
    }
}
