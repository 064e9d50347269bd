//! A sheet to and from a string, for programs that have just one maze.

use std::{fmt, str::FromStr};

use crate::{Format, Problem, ReadError, ReadOptions, Reader, Sheet, WriteOptions, encode};

/// The first maze of a text, in any form that a [`Reader`] takes.
impl FromStr for Sheet {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut reader =
            Reader::new(text.as_bytes(), ReadOptions { is_finite: true, ..ReadOptions::default() });
        Ok(reader.next().ok_or(Problem::NoMaze)??.sheet)
    }
}

/// The sheet in its own style, or as a grid if that is no text or cannot hold it.
impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (options, mut text) = (WriteOptions::default(), Vec::new());
        if self.style.format().is_binary() || encode(self, &options, &mut text).is_err() {
            let mut grid = self.clone();
            grid.set_format(Format::Grid);
            encode(&grid, &options, &mut text).map_err(|_| fmt::Error)?;
        }
        f.write_str(&String::from_utf8_lossy(&text))
    }
}
