//! What the program says on stderr, in the manner of rustc: the cause, the place, and what to do.

use std::{
    fmt::{self, Display},
    io::Write,
    sync::Arc,
};

use anstyle::{AnsiColor, Style};
use maze_io::Place;

use crate::Status;

/// A file, and the line of it at which a maze begins.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: Arc<str>,
    pub line: Option<usize>,
}

impl Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

#[derive(Debug)]
pub struct Message(Box<Parts>);

#[derive(Debug)]
struct Parts {
    status: Status,
    text: String,
    source: Option<Source>,
    place: Option<Place>,
    help: Option<String>,
}

/// Prints a line on stderr. There is nowhere to report a failure to do so.
pub fn say(line: impl Display) {
    _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

impl Message {
    fn new(status: Status, text: impl Display) -> Self {
        Self(Box::new(Parts { status, text: text.to_string(), source: None, place: None, help: None }))
    }

    pub fn error(text: impl Display) -> Self {
        Self::new(Status::Failed, text)
    }

    pub fn no_route(text: impl Display) -> Self {
        Self::new(Status::No, text)
    }

    pub fn note(text: impl Display) -> Self {
        Self::new(Status::Done, text)
    }

    pub fn about(mut self, source: &Source) -> Self {
        self.0.source = Some(source.clone());
        self
    }

    pub fn at(mut self, place: Option<Place>) -> Self {
        self.0.place = place;
        self
    }

    pub fn help(mut self, help: impl Display) -> Self {
        self.0.help = Some(help.to_string());
        self
    }

    pub fn status(&self) -> Status {
        self.0.status
    }

    pub fn print(&self) {
        say(self);
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Parts { status, text, source, place, help } = &*self.0;
        let bold = |colour: AnsiColor| Style::new().bold().fg_color(Some(colour.into()));
        let (label, loud) = match status {
            Status::Failed => ("error", bold(AnsiColor::Red)),
            Status::No => ("no route", bold(AnsiColor::Yellow)),
            _ => ("note", bold(AnsiColor::Cyan)),
        };
        write!(f, "{loud}{label}{loud:#}: ")?;
        if *status != Status::Failed {
            source.iter().try_for_each(|source| write!(f, "{source}: "))?;
            return write!(f, "{text}");
        }
        write!(f, "{text}")?;

        let frame = bold(AnsiColor::BrightBlue);
        let gutter = " ".repeat(place.as_ref().map_or(1, |place| place.line.to_string().len()));
        match (source, place) {
            (Some(source), Some(Place { line, column, excerpt, offset })) => {
                write!(f, "\n{gutter}{frame}-->{frame:#} {}:{line}:{column}", source.name)?;
                if !excerpt.is_empty() {
                    write!(f, "\n{gutter} {frame}|\n{line} |{frame:#} {excerpt}")?;
                    write!(f, "\n{gutter} {frame}|{frame:#} {}{loud}^{loud:#}", " ".repeat(*offset))?;
                }
            }
            (Some(source), None) => write!(f, "\n{gutter}{frame}-->{frame:#} {source}")?,
            (None, _) => {}
        }
        help.iter().try_for_each(|help| write!(f, "\n{gutter} {frame}={frame:#} help: {help}"))
    }
}

impl std::error::Error for Message {}

impl From<anyhow::Error> for Message {
    fn from(error: anyhow::Error) -> Self {
        error.downcast().unwrap_or_else(|error| Self::error(format_args!("{error:#}")))
    }
}
