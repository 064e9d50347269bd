//! Where mazes come from: a file, stdin or a sample.

use std::{
    fs::{self, File},
    io::{self, Read},
    iter,
    path::{Path, PathBuf},
};

use maze_io::{Entry, ReadOptions, Reader, Sheet};
use maze_nav::Ends;
use same_file::Handle;

use super::stdin::{self, Patient};
use crate::report::{Message, Source};

/// Bytes to read, and what to call them.
pub struct Input {
    pub source: Source,
    pub bytes: Box<dyn Read>,
    is_finite: bool,
}

/// A maze of any kind, or a picture that has yet to be decoded.
pub struct InputEntry {
    pub entry: Entry,
    pub source: Source,
    /// Something to tell the user about how it was read.
    pub note: Option<Message>,
}

pub type InputEntries<'a> = Box<dyn Iterator<Item = Result<InputEntry, Message>> + 'a>;

/// A maze of tiles that was read.
pub struct InputMaze {
    pub sheet: Sheet,
    pub source: Source,
    /// Something to tell the user about how it was read.
    pub note: Option<Message>,
}

pub type InputMazes<'a> = Box<dyn Iterator<Item = Result<InputMaze, Message>> + 'a>;

impl InputMaze {
    pub fn ends(&self) -> Result<Ends, Message> {
        self.sheet.maze.ends().map_err(|error| Message::from(error).about(&self.source))
    }
}

impl Input {
    /// A file, or stdin for `-`.
    pub fn open(path: &Path) -> Result<Self, Message> {
        if is_stdin(path) {
            return Ok(Self::stdin(io::stdin()));
        }
        let file = File::open(path)
            .map_err(|error| Message::error(format_args!("cannot read {}: {error}", path.display())))?;
        Ok(Self { source: Source::named(path.display()), bytes: Box::new(file), is_finite: path.is_file() })
    }

    /// Stdin where nobody asked for it, which says what it is waiting for.
    pub fn patient_stdin() -> Self {
        Self::stdin(Patient::new(io::stdin()))
    }

    fn stdin(bytes: impl Read + 'static) -> Self {
        Self { source: Source::named("stdin"), bytes: Box::new(bytes), is_finite: stdin::is_file() }
    }

    pub fn sample(number: usize, text: &'static str) -> Self {
        Self {
            source: Source::named(format_args!("sample {number}")),
            bytes: Box::new(text.as_bytes()),
            is_finite: true,
        }
    }

    pub fn entries(self, options: ReadOptions) -> InputEntries<'static> {
        let (file, mut last_told) = (self.source, Vec::new());
        let mut reader = Reader::new(self.bytes, ReadOptions { is_finite: self.is_finite, ..options });
        Box::new(iter::from_fn(move || reader.next_entry()).map(move |reading| {
            let entry = reading.map_err(|error| Message::from(error).about(&file))?;
            let (line, inferences) = match &entry {
                Entry::Tiles(found) => (found.line, &found.inferences[..]),
                Entry::Shape { line, .. } => (Some(*line), &[][..]),
                Entry::Picture(_) => (None, &[][..]),
            };
            let (source, mut note) = (file.at(line), None);
            if !inferences.is_empty() && inferences != last_told {
                let taken: Vec<String> = inferences.iter().map(ToString::to_string).collect();
                note = Some(Message::note(format_args!("taking {}", taken.join(", "))).about(&source));
                last_told = inferences.to_vec();
            }
            Ok(InputEntry { entry, source, note })
        }))
    }

    /// The mazes, for a command that needs tiles.
    pub fn mazes(self, options: ReadOptions) -> InputMazes<'static> {
        Box::new(self.entries(options.clone()).map(move |item| {
            let InputEntry { entry, source, note } = item?;
            let found = entry.into_tiles(&options).map_err(|error| Message::from(error).about(&source))?;
            Ok(InputMaze { sheet: found.sheet, source, note })
        }))
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The files that a command reads, with `-` for stdin.
#[derive(Default)]
pub struct InputFiles(Vec<PathBuf>);

impl InputFiles {
    pub fn new<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Self {
        Self(paths.into_iter().map(Path::to_owned).collect())
    }

    /// Whether a path, or stdout for `-`, is a regular file that is one of them, under whatever name.
    pub fn include(&self, output: &Path) -> bool {
        // Opening anything else might block, as a FIFO does.
        let regular = |path: &Path, standard: fn() -> io::Result<Handle>| {
            let handle = if is_stdin(path) {
                standard()
            } else {
                fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|_| Handle::from_path(path))?
            };
            handle.ok().filter(|it| it.as_file().metadata().is_ok_and(|it| it.is_file()))
        };
        regular(output, Handle::stdout).is_some_and(|output| {
            self.0.iter().any(|path| regular(path, Handle::stdin).as_ref() == Some(&output))
        })
    }
}
