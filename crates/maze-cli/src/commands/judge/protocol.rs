//! What a program is given, and what it has to print.

use std::{
    ffi::{OsStr, OsString},
    fs::{self, Permissions},
    path::Path,
};

use anyhow::Context;
use maze_io::{Format, ReadOptions, Sheet, Style, Template, WriteOptions, Writer};
use maze_nav::{Grid, Markers, Maze};
use maze_solve::check::Demand;

use crate::{files::input::Input, options::walker::write_frames, report::Message};

/// The longest side of a maze that hidden ones are made like.
const MAX_LIKE_SIDE: usize = 1001;

pub struct Protocol {
    pub demand: Demand,
    pub carrier: Carrier,
}

/// How a maze is written for the program.
pub enum Carrier {
    Plain { format: Format, has_header: bool },
    Like(Box<Original>),
}

/// A file whose copies carry the mazes.
pub struct Original {
    /// Its maze, with both ends named.
    pub maze: Maze,
    pub template: Template,
    style: Style,
    name: OsString,
    permissions: Permissions,
}

impl Original {
    pub fn read(path: &Path, options: ReadOptions) -> anyhow::Result<Self> {
        anyhow::ensure!(path.is_file(), "--like needs a file, and {} is none", path.display());
        let mut mazes = Input::open(path)?.mazes(options);
        let first = mazes.next().with_context(|| format!("{} holds no maze", path.display()))??;
        first.note.as_ref().inspect(|note| note.print());
        if mazes.next().is_some_and(|it| it.is_ok()) {
            Message::note("the file has several mazes, and this one is replaced")
                .about(&first.source)
                .print();
        }
        let (ends, refusal) = (first.ends()?, |cause: &str| Message::error(cause).about(&first.source));
        let size = first.sheet.maze.grid.size();
        if size.rows().max(size.cols()) > MAX_LIKE_SIDE {
            return Err(
                refusal(&format!("--like takes a maze of at most {MAX_LIKE_SIDE} tiles a side")).into()
            );
        }
        let markers = Markers { starts: ends.starts().to_vec(), goals: ends.goals().to_vec() };
        let maze = Maze { grid: first.sheet.maze.grid.clone(), markers };
        let template = Template::new(&fs::read(path)?, &maze).ok_or_else(|| {
            refusal("the maze is not written out tile for tile, so no other can be put in its place")
                .help("write each row on a line of its own, with one character for all the walls")
        })?;
        let (name, permissions) =
            (path.file_name().unwrap_or_default().into(), fs::metadata(path)?.permissions());
        Ok(Self { maze, template, style: first.sheet.style, name, permissions })
    }
}

impl Protocol {
    pub fn can_carry(&self, grid: &Grid) -> bool {
        match self.carrier {
            Carrier::Plain { format, .. } => WriteOptions::default().check(grid.size(), format).is_ok(),
            Carrier::Like(_) => true,
        }
    }

    /// A hidden maze as the program knows it.
    pub fn sheet(&self, grid: &Grid) -> Sheet {
        match &self.carrier {
            Carrier::Plain { format, .. } => Sheet::new(Maze::new(grid.clone()), *format),
            Carrier::Like(it) => {
                Sheet::new(Maze { grid: grid.clone(), markers: it.maze.markers.clone() }, it.style)
            }
        }
    }

    pub fn input(&self, grid: &Grid) -> anyhow::Result<Vec<u8>> {
        let mut bytes = match &self.carrier {
            Carrier::Like(original) => return Ok(original.template.filled(grid)),
            Carrier::Plain { has_header: true, .. } => {
                format!("{} {}\n", grid.size().rows(), grid.size().cols()).into_bytes()
            }
            Carrier::Plain { .. } => Vec::new(),
        };
        maze_io::encode(&self.sheet(grid), &WriteOptions::default(), &mut bytes)?;
        Ok(bytes)
    }

    /// The name of a file that holds the input, and the permissions that it needs.
    pub fn file(&self) -> (&OsStr, Option<&Permissions>) {
        match &self.carrier {
            Carrier::Plain { .. } => ("maze.txt".as_ref(), None),
            Carrier::Like(original) => (&original.name, Some(&original.permissions)),
        }
    }

    /// One right answer.
    pub fn model_answer(&self, grid: &Grid) -> anyhow::Result<Vec<u8>> {
        let is_spaced = matches!(self.carrier, Carrier::Plain { format: Format::Spaced, .. });
        let sheet = Sheet::new(self.sheet(grid).maze, if is_spaced { Format::Spaced } else { Format::Grid });
        let (ends, mut writer) = (sheet.maze.ends()?, Writer::new(Vec::new(), WriteOptions::default()));
        let route = |method| maze_solve::find_route(grid, &ends, method);
        match self.demand {
            Demand::Trace(method) => _ = write_frames(&sheet, &ends, method, &mut writer)?,
            Demand::Route(kind) => writer.write(&sheet.with_route(route(kind.method())))?,
            Demand::Number(count, method) => {
                return Ok(route(method)
                    .map_or_else(|| "No route.\n".into(), |it| format!("{}\n", count.of(&it)))
                    .into());
            }
        }
        Ok(writer.finish()?)
    }
}
