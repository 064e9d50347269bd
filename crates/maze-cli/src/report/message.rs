//! What the program says on stderr, in the manner of rustc: the cause, the place, and what to do.

use std::{
    fmt::{self, Display},
    io::Write,
    sync::Arc,
};

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use anstyle::AnsiColor;
use maze_io::Excerpt;

use super::status::Status;

/// A file, and the line of it at which a maze begins.
#[derive(Clone, Debug)]
pub struct Source {
    name: Arc<str>,
    line: Option<usize>,
}

impl Source {
    pub fn named(name: impl Display) -> Self {
        Self { name: printable(name).into(), line: None }
    }

    pub fn at(&self, line: Option<usize>) -> Self {
        Self { line, ..self.clone() }
    }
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
    excerpt: Option<Excerpt>,
    help: Vec<String>,
}

/// Text that cannot drive a terminal, as a file's name could: its control characters are spelled out.
fn printable(text: impl Display) -> String {
    let spelled = |it: char| if it.is_control() { it.escape_default().to_string() } else { it.to_string() };
    text.to_string().chars().map(spelled).collect()
}

/// A number with its noun, which takes an s unless there is one.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Prints a line on stderr. There is nowhere to report a failure to do so.
pub fn say(line: impl Display) {
    _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

impl Message {
    fn new(status: Status, text: impl Display) -> Self {
        Self(Box::new(Parts { status, text: printable(text), source: None, excerpt: None, help: Vec::new() }))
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

    pub fn at(mut self, excerpt: Option<Excerpt>) -> Self {
        self.0.excerpt = excerpt;
        self
    }

    pub fn help(mut self, help: impl Display) -> Self {
        self.0.help.push(help.to_string());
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
        let Parts { status, text, source, excerpt, help } = &*self.0;
        if *status != Status::Failed {
            let (label, colour) = if *status == Status::No {
                ("no route", AnsiColor::Yellow)
            } else {
                ("note", AnsiColor::Cyan)
            };
            let loud = colour.on_default().bold();
            write!(f, "{loud}{label}{loud:#}: ")?;
            source.iter().try_for_each(|source| write!(f, "{source}: "))?;
            return write!(f, "{text}");
        }
        let group = Group::with_title(Level::ERROR.primary_title(text));
        let name = source.as_ref().map(|source| &*source.name);
        let group = match excerpt {
            Some(excerpt) if !excerpt.text.is_empty() => group.element(snippet(excerpt).path(name)),
            Some(Excerpt { line, .. }) => group.elements(name.map(|name| Origin::path(name).line(*line))),
            None => group.elements(source.as_ref().map(|source| Origin::path(source.to_string()))),
        };
        let group = group.elements(help.iter().map(|help| Level::HELP.message(help)));
        f.write_str(Renderer::styled().term_width(80).render(&[group]).trim_end())
    }
}

/// Spaces stand in for the start of a long line, so that the column comes out right. They scroll out of view.
fn snippet(Excerpt { line, column, text, span }: &Excerpt) -> Snippet<'_, Annotation<'_>> {
    const MOST_PADDING: usize = 1 << 20;
    let padding = column.saturating_sub(1 + text[..span.start].chars().count()).min(MOST_PADDING);
    let annotation = AnnotationKind::Primary.span(padding + span.start..padding + span.end);
    Snippet::source(" ".repeat(padding) + text).line_start(*line).annotation(annotation)
}

impl std::error::Error for Message {}

impl From<anyhow::Error> for Message {
    fn from(error: anyhow::Error) -> Self {
        error.downcast().unwrap_or_else(|error| Self::error(format_args!("{error:#}")))
    }
}
