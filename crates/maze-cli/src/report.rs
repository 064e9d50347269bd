//! What the program says on stderr, in the manner of rustc: the cause, the place, and what to do.

use std::{
    fmt::{self, Display},
    io::Write,
    sync::Arc,
};

use anstyle::{AnsiColor, Style};
use maze_io::{Place, Problem, ReadError, WriteError};
use maze_nav::EndsError;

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

impl From<ReadError> for Message {
    fn from(ReadError { problem, place }: ReadError) -> Self {
        let verb = if matches!(problem, Problem::Io(_)) { "cannot read the input: " } else { "" };
        let mut message = Self::error(format_args!("{verb}{problem}"));
        message.0.place = place;
        message.0.help = advice(&problem);
        message
    }
}

fn advice(problem: &Problem) -> Option<String> {
    let advice = match problem {
        Problem::Empty => "name a file or pipe a maze in; `maze-cli solve --samples` uses the built-in ones",
        Problem::NoMaze => "a maze is rows of # for wall and . for floor, or a PNG or JPEG picture of one",
        Problem::NotText | Problem::BadEncoding => "save text as UTF-8, and a picture as PNG or JPEG",
        Problem::RaggedRow { .. } => {
            "make every row as long as the others, and put an empty line between mazes"
        }
        Problem::NotSquare(length) if *length > 9 => {
            let side = length.isqrt();
            let [less, more] = [side, side + 1].map(|side| format!("{side}x{side} has {}", side * side));
            return Some(format!(
                "look for a tile too many or too few ({less}, {more}); for one row, pass --input-format grid"
            ));
        }
        Problem::NotSquare(_) => "if this is a maze of one row, pass --input-format grid",
        Problem::StrayCharacter { .. } => {
            "correct it, or list every wall character with --wall to make the rest floor"
        }
        Problem::UnclearWall('0', '1') | Problem::UnclearWall('1', '0') => {
            "say which with --wall 1 or --wall 0; --input-format csv also takes 1 for wall"
        }
        Problem::UnclearWall(one, other) => {
            return Some(format!("say which with --wall '{one}' or --wall '{other}'"));
        }
        Problem::LoneCross => "give the goal with --end ROW,COL, or change the X to E",
        Problem::EndsOutside => "move the letters into the openings, or delete them",
        Problem::WallAbsent(_) => "correct --wall, or leave it out",
        Problem::BadCell => "each cell must be one character, such as # or 1",
        Problem::WrongSize(_) | Problem::LoneHeader => "look for missing rows, or correct or delete the size",
        Problem::BrokenDrawing => "walls run from post to post, and every room is as wide as the others",
        Problem::NotSquareGrid(_) => "crop it to one maze, with straight walls darker than its floor",
        _ => return None,
    };
    Some(advice.to_owned())
}

impl From<EndsError> for Message {
    fn from(error: EndsError) -> Self {
        Self::error(&error).help(match error {
            EndsError::NoOpening | EndsError::ManyOpenings(_) => {
                "choose the ends with --start ROW,COL and --end ROW,COL"
            }
            EndsError::NoEntrance | EndsError::ManyStarts(_) => "choose the start with --start ROW,COL",
            EndsError::OnWall(..) | EndsError::OffGrid(..) => {
                "--start and --end take ROW,COL, counted from 0 at the top left"
            }
        })
    }
}

impl From<WriteError> for Message {
    fn from(error: WriteError) -> Self {
        let message = Self::error(&error);
        match error {
            WriteError::Io(_) => message,
            WriteError::NotSquare(_) => message.help("use --format grid"),
            WriteError::TooManyFrames => message.help("trace a smaller maze, or use --method shortest"),
            WriteError::TooManyPixels | WriteError::TooLargeForFormat(_) => {
                message.help("use a smaller --tile-size, or a smaller maze")
            }
        }
    }
}
