//! Where the results of a batch go, and in what format.

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use clap::Args;
use maze_io::{Format, Sheet, WallWidth, WriteOptions, Writer};
use maze_nav::{Named, Size};

use crate::{
    Status,
    args::{between, literal_help, named},
    destination::Destination,
    report::{self, Message},
};

/// Stands for a maze's number in the name of its own file.
const NUMBER: &str = "{n}";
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
            self.check(size)?;
            return Ok(Encoded::Later(Box::new(sheet)));
        }
        maze_io::encode(&sheet, &self.options, buffer)?;
        Ok(Encoded::Bytes(sheet.style.format()))
    }
}

/// What will be written.
#[derive(Default)]
pub struct Content {
    /// The kind of file, if it is one that holds a single maze.
    pub holds_one: Option<&'static str>,
    pub is_binary: bool,
    pub options: WriteOptions,
}

/// Takes a batch's results and messages, in order, and keeps its status.
pub struct Output {
    path: Option<PathBuf>,
    content: Content,
    inputs: Vec<PathBuf>,
    /// The one destination, unless each maze has its own.
    shared: Option<Writer<Destination>>,
    /// Says so, if the command ends without writing its file.
    unwritten: Option<Unwritten>,
    is_terminal: bool,
    written: u64,
    status: Status,
}

struct Unwritten(Option<PathBuf>);

impl Drop for Unwritten {
    fn drop(&mut self) {
        if let Some(path) = &self.0 {
            report::say(Message::note(format_args!("nothing was written to {}", path.display())));
        }
    }
}

impl Output {
    pub fn open(
        path: Option<&Path>,
        content: Content,
        inputs: impl FnOnce() -> Vec<PathBuf>,
    ) -> anyhow::Result<Self> {
        let inputs = if path.is_some() { inputs() } else { Vec::new() };
        let shared = match path {
            Some(path) if path.to_str().is_some_and(|name| name.contains(NUMBER)) => None,
            Some(path) => Some(Destination::open(path, &inputs)?),
            None => Some(Destination::stdout()),
        };
        let is_terminal = shared.as_ref().is_some_and(Destination::is_terminal);
        if is_terminal && content.is_binary {
            return Err(Message::error("this format is binary, and would garble the terminal")
                .help("name a file with --output")
                .into());
        }
        let path = path.map(Path::to_owned);
        let unwritten =
            shared.as_ref().is_some_and(Destination::is_all_or_nothing).then(|| Unwritten(path.clone()));
        let shared = shared.map(|destination| Writer::new(destination, content.options));
        Ok(Self { path, content, inputs, shared, unwritten, is_terminal, written: 0, status: Status::Done })
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Checks that this many mazes have somewhere to go.
    pub fn check_room(&self, mazes: u64) -> Result<(), Message> {
        match self.content.holds_one {
            Some(kind) if mazes > 1 && self.shared.is_some() => {
                let other_way = if kind == "json" { ", or write .jsonl" } else { "" };
                Err(Message::error(format_args!("a .{kind} file holds one maze, and there are more"))
                    .help(format_args!("put {NUMBER} in the name for a file each, as in --output 'maze-{NUMBER}.{kind}'{other_way}")))
            }
            _ => Ok(()),
        }
    }

    /// Writes the results for the maze that has this number in its batch, from 1.
    pub fn write_with<T>(
        &mut self,
        number: u64,
        write: impl FnOnce(&mut Writer<Destination>) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        self.written += 1;
        self.check_room(self.written)?;
        if let Some(writer) = &mut self.shared {
            return write(writer);
        }
        let name = self
            .path
            .as_deref()
            .unwrap_or(Path::new(NUMBER))
            .to_string_lossy()
            .replace(NUMBER, &format!("{number:04}"));
        let mut writer =
            Writer::new(Destination::open(Path::new(&name), &self.inputs)?, self.content.options);
        let result = write(&mut writer)?;
        writer.finish()?.commit()?;
        Ok(result)
    }

    /// Writes what [`Encoding::encode`] made, with the bytes that it added to its buffer.
    pub fn write(&mut self, number: u64, encoded: Encoded, bytes: &[u8]) -> anyhow::Result<()> {
        self.write_with(number, |writer| match encoded {
            Encoded::Bytes(format) => Ok(writer.next_entry(format)?.write_all(bytes)?),
            Encoded::Later(sheet) => Ok(writer.write(&sheet)?),
        })
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.shared.as_mut().map_or(Ok(()), Writer::flush)
    }

    /// Prints a message after the results that came before it, and counts it toward the status.
    pub fn report(&mut self, message: &Message) -> io::Result<()> {
        self.flush()?;
        self.status = self.status.max(message.status());
        message.print();
        Ok(())
    }

    /// Puts the file in place, unless something failed.
    pub fn finish(mut self) -> anyhow::Result<Status> {
        if let Some(writer) =
            self.shared.take_if(|_| self.status != Status::Failed || self.unwritten.is_none())
        {
            writer.finish()?.commit()?;
            if let Some(unwritten) = &mut self.unwritten {
                unwritten.0 = None;
            }
        }
        Ok(self.status)
    }
}
