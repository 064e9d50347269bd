use std::path::PathBuf;

use clap::Args;
use maze_io::{Format, WallWidth, WriteOptions};

use super::values::{between, literal_help, named};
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

    /// The format [default: by the extension of --output, else as the input]
    #[arg(short, long, value_parser = named::<Format>())]
    format: Option<Format>,

    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Writing")]
pub struct PictureArgs {
    /// Pixels per tile in a picture [default: about 1,000 pixels on the longer side]
    #[arg(long, value_name = "PIXELS", value_parser = between(1, 1_000_000))]
    tile_size: Option<usize>,

    /// Walls in a picture, from 0.1 (thin) to 1 (solid tiles) [default: thin for rooms in SVG and PDF, else 1]
    #[arg(long, value_name = "SHARE")]
    wall_width: Option<WallWidth>,
}

impl PictureArgs {
    pub fn options(&self, is_picture: bool) -> Result<WriteOptions, Message> {
        if !is_picture && (self.tile_size.is_some() || self.wall_width.is_some()) {
            return Err(Message::error("--tile-size and --wall-width apply only to pictures")
                .help("name a picture file with --output"));
        }
        Ok(WriteOptions { tile_size: self.tile_size, wall_width: self.wall_width, colour: false })
    }
}

impl OutputArgs {
    /// Whether the output is named as a JPEG, and no other format is asked for.
    pub fn is_jpeg(&self) -> bool {
        self.format.is_none() && ["jpg", "jpeg"].contains(&&*extension::of(self.output.as_deref()))
    }

    /// Whether a flag says how a picture is to be drawn.
    pub fn has_drawing_options(&self) -> bool {
        self.picture.tile_size.is_some() || self.picture.wall_width.is_some()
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
        Ok(Encoding {
            format,
            options: WriteOptions { colour: self.output.is_none() && stdout_takes_colour(), ..options },
        })
    }

    pub fn open(&self, encoding: &Encoding, inputs: InputFiles) -> anyhow::Result<Output> {
        let content = Content {
            holds_one: match encoding.format {
                _ if self.is_jpeg() => Some("jpg"),
                Some(format @ (Format::Png | Format::Svg)) => Some(format.into()),
                Some(Format::Json) if extension::of(self.output.as_deref()) == "json" => Some("json"),
                _ => None,
            },
            is_binary: encoding.format.is_some_and(Format::is_binary),
            options: encoding.options,
        };
        Output::open(self.output.as_deref(), content, inputs)
    }
}
