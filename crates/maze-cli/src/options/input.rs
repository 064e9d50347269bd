use std::{
    iter,
    path::{Path, PathBuf},
};

use clap::{Args, builder::NonEmptyStringValueParser};
use maze_io::{InputFormat, ReadOptions};
use maze_nav::Place;

use super::values::named;
use crate::{
    files::{
        input::{Input, InputEntries, InputFiles, InputMazes, is_stdin},
        stdin,
    },
    report::Message,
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
    /// Mazes in text, JSON, PNG, JPEG, GIF, BMP or WebP; - is stdin, which is also read if it is a pipe and no file is named
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    #[command(flatten)]
    pub read: ReadArgs,
}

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
        Err(Message::error("name a file, or pipe a maze in")
            .help(format_args!("usage: maze-cli {command} [OPTIONS] [FILE]...")))
    }

    pub fn mazes(&self) -> InputMazes<'_> {
        Box::new(self.inputs().flat_map(|input| self.read.mazes(input)))
    }

    pub fn entries(&self) -> InputEntries<'_> {
        Box::new(self.inputs().flat_map(|input| match input {
            Ok(input) => input.entries(self.read.options()),
            Err(message) => Box::new(iter::once(Err(message))),
        }))
    }

    /// Each input in turn, opened when it is reached.
    fn inputs(&self) -> impl Iterator<Item = Result<Input, Message>> {
        let stdin = self.files.is_empty().then(|| Ok(Input::patient_stdin()));
        stdin.into_iter().chain(self.files.iter().map(|path| Input::open(path)))
    }

    /// The files that are read, which no output may touch.
    pub fn protected(&self) -> InputFiles {
        let reads_stdin = self.files.is_empty() || self.files.iter().any(|path| is_stdin(path));
        InputFiles::new(self.files.iter().map(PathBuf::as_path).chain(reads_stdin.then_some(Path::new("-"))))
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

    pub fn file(&self, path: &Path) -> InputMazes<'static> {
        self.mazes(Input::open(path))
    }

    /// The mazes of an input, or why it could not be opened.
    fn mazes(&self, input: Result<Input, Message>) -> InputMazes<'static> {
        match input {
            Ok(input) => input.mazes(self.options()),
            Err(message) => Box::new(iter::once(Err(message))),
        }
    }
}
