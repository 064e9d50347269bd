//! The options that choose a format, and turning sheets into bytes by them.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use clap::Args;
use maze_io::{Format, Sheet, WallWidth, WriteOptions};
use maze_nav::{Named, Size};

use crate::{
    args::{between, literal_help, named},
    output::{Content, Output},
    report::Message,
};

/// A maze with more tiles than this is written as it is encoded, and not encoded ahead into memory.
const STREAMED_TILES: usize = 1 << 20;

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

/// A file's extension, in lower case.
pub fn extension(path: Option<&Path>) -> String {
    path.and_then(Path::extension)
        .map(|extension| extension.to_string_lossy().to_lowercase())
        .unwrap_or_default()
}

/// Refuses to put something else in a file that is named as a kind of picture.
pub fn refuse_other_pictures(extension: &str, help: &str) -> Result<(), Message> {
    let is_picture =
        ["png", "svg", "pdf", "gif", "jpg", "jpeg", "bmp", "webp", "tif", "tiff"].contains(&extension);
    if is_picture {
        Err(Message::error(format_args!("this command cannot write a .{extension} file")).help(help))
    } else {
        Ok(())
    }
}

pub fn stdout_takes_colour() -> bool {
    io::stdout().is_terminal() && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

impl OutputArgs {
    pub fn encoding(&self) -> Result<Encoding, Message> {
        let extension = extension(self.output.as_deref());
        let format = self.format.or_else(|| Format::from_extension(&extension));
        if format.is_none() {
            refuse_other_pictures(&extension, "pictures are .png, .svg or .pdf; `trace` writes .gif")?;
        }
        let options = self.picture.options(format.is_some_and(Format::is_picture))?;
        Ok(Encoding {
            format,
            options: WriteOptions { colour: self.output.is_none() && stdout_takes_colour(), ..options },
        })
    }

    pub fn open(&self, encoding: &Encoding, inputs: impl FnOnce() -> Vec<PathBuf>) -> anyhow::Result<Output> {
        let content = Content {
            holds_one: match encoding.format {
                Some(format @ (Format::Png | Format::Svg)) => Some(format.name()),
                Some(Format::Json) if extension(self.output.as_deref()) == "json" => Some("json"),
                _ => None,
            },
            is_binary: encoding.format.is_some_and(Format::is_binary),
            options: encoding.options,
        };
        Output::open(self.output.as_deref(), content, inputs)
    }
}

/// How sheets become bytes. Unlike an [`Output`], any thread can use it.
pub struct Encoding {
    pub format: Option<Format>,
    options: WriteOptions,
}

/// A sheet on its way to the output.
pub enum Encoded {
    /// It has been added to the buffer.
    Bytes(Format),
    Later(Box<Sheet>),
}

impl Encoding {
    pub fn check(&self, size: Size) -> Result<(), Message> {
        Ok(self.format.map_or(Ok(()), |format| self.options.check(size, format))?)
    }

    pub fn encode(&self, mut sheet: Sheet, buffer: &mut Vec<u8>) -> Result<Encoded, Message> {
        if let Some(format) = self.format {
            sheet.set_format(format);
        }
        let size = sheet.maze.grid.size();
        if size.tiles() > STREAMED_TILES || self.format == Some(Format::Pdf) {
            self.options.check_sheet(&sheet)?;
            return Ok(Encoded::Later(Box::new(sheet)));
        }
        maze_io::encode(&sheet, &self.options, buffer)?;
        Ok(Encoded::Bytes(sheet.style.format()))
    }
}
