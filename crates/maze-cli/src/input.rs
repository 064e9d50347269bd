//! Where mazes come from: files, stdin or the samples, as one stream.

use std::{
    fs::{self, File},
    io::{self, Read},
    iter,
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::{Args, CommandFactory, builder::NonEmptyStringValueParser};
use maze_io::{Found, InputFormat, ReadOptions, Reader, Sheet};
use maze_nav::{Ends, Place};

use crate::{
    Cli,
    args::named,
    report::{Message, Source},
    stdin::{self, Patient},
};

#[derive(Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadArgs {
    /// Start here, whatever the file marks: ROW,COL from 0, x=COL,y=ROW, a character of the maze, a corner such
    /// as top-left, a side such as bottom, or centre
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    start: Option<Place>,

    /// End here, whatever the file marks; the places are those of --start
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    end: Option<Place>,

    /// The characters that are wall, if the file leaves that unclear
    #[arg(long, value_name = "CHARS", value_parser = NonEmptyStringValueParser::new(), allow_hyphen_values = true)]
    wall: Option<String>,

    /// The layout of the text, if the file leaves that unclear
    #[arg(long, value_name = "FORMAT", value_parser = named::<InputFormat>())]
    input_format: Option<InputFormat>,
}

#[derive(Args)]
pub struct InputArgs {
    /// Mazes in text, PNG or JPEG; - is stdin, which is also read if it is a pipe and no file is named
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    #[command(flatten)]
    pub read: ReadArgs,
}

/// A maze that was read, with any ends from the command line applied.
pub struct Item {
    pub sheet: Sheet,
    pub source: Source,
    /// Something to tell the user about how it was read.
    pub note: Option<Message>,
}

impl Item {
    pub fn ends(&self) -> Result<Ends, Message> {
        self.sheet.maze.ends().map_err(|error| Message::from(error).about(&self.source))
    }
}

pub type Items<'a> = Box<dyn Iterator<Item = Result<Item, Message>> + 'a>;

impl InputArgs {
    /// Whether no file is named and nothing is piped in.
    pub fn is_absent(&self) -> bool {
        self.files.is_empty() && !stdin::has_data()
    }

    /// Fails with the command's usage if there is no input.
    pub fn require(&self, command: &str) -> Result<(), Message> {
        if !self.is_absent() {
            return Ok(());
        }
        let mut cli = Cli::command();
        cli.build();
        let usage = cli.find_subcommand_mut(command).map(clap::Command::render_usage).unwrap_or_default();
        Err(Message::error("name a file, or pipe a maze in")
            .help(usage)
            .help(format_args!("see `maze-cli {command} --help`")))
    }

    pub fn items(&self) -> Items<'_> {
        if self.files.is_empty() {
            return self.read.items("stdin", Patient::new(io::stdin()), stdin::is_file());
        }
        Box::new(self.files.iter().flat_map(|path| self.read.file(path)))
    }

    /// The real paths of the inputs, which no output may replace.
    pub fn paths(&self) -> Vec<PathBuf> {
        let reads_stdin = self.files.is_empty() || self.files.iter().any(|path| is_stdin(path));
        let paths =
            self.files.iter().map(PathBuf::as_path).chain(reads_stdin.then_some(Path::new("/dev/stdin")));
        paths.filter_map(|path| fs::canonicalize(path).ok()).collect()
    }
}

impl ReadArgs {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            wall: self.wall.clone(),
            format: self.input_format,
            start: self.start,
            end: self.end,
            is_finite: false,
        }
    }

    pub fn file(&self, path: &Path) -> Items<'_> {
        match open(path) {
            Ok((name, input)) => {
                self.items(&name, input, if is_stdin(path) { stdin::is_file() } else { path.is_file() })
            }
            Err(message) => Box::new(iter::once(Err(message))),
        }
    }

    pub fn samples(&self, texts: &'static [&'static str]) -> Items<'_> {
        let items = |(text, number): (&'static &str, u32)| {
            self.items(&format!("sample {number}"), text.as_bytes(), true)
        };
        Box::new(texts.iter().zip(1..).flat_map(items))
    }

    fn items<'a>(&'a self, name: &str, input: impl Read + 'a, is_finite: bool) -> Items<'a> {
        let name: Arc<str> = name.into();
        let mut last_told = Vec::new();
        Box::new(Reader::new(input, ReadOptions { is_finite, ..self.options() }).map(move |reading| {
            let file = Source { name: name.clone(), line: None };
            let Found { sheet, line, inferences, .. } =
                reading.map_err(|error| Message::from(error).about(&file))?;
            let source = Source { line, ..file };
            let mut note = None;
            if !inferences.is_empty() && inferences != last_told {
                let taken: Vec<String> = inferences.iter().map(ToString::to_string).collect();
                note = Some(Message::note(format_args!("taking {}", taken.join(", "))).about(&source));
                last_told = inferences;
            }
            Ok(Item { sheet, source, note })
        }))
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A file, or stdin for `-`, and what to call it.
pub fn open(path: &Path) -> Result<(String, Box<dyn Read>), Message> {
    if is_stdin(path) {
        return Ok(("stdin".into(), Box::new(io::stdin())));
    }
    let file = File::open(path)
        .map_err(|error| Message::error(format_args!("cannot read {}: {error}", path.display())))?;
    Ok((path.display().to_string(), Box::new(file)))
}
