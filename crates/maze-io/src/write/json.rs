//! Writes the JSON record, a row of the maze at a time.

use std::io::{self, Write};

use maze_nav::{Grid, Position, Route};
use serde::{Serialize, Serializer, ser::SerializeSeq};
use serde_json::ser::Formatter;

use crate::{
    Sheet,
    record::{Record, Tile, Whole, markers_meant},
};

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let (maze, size, solution) = (&sheet.maze, sheet.maze.grid.size(), sheet.solution.as_ref());
    let [start, end] = ends(sheet);
    let needs_lists = !maze.markers.is_empty()
        && markers_meant(&maze.grid, [start, end], solution.is_some()).ends_in(&maze.grid) != maze.ends();
    let list = |tiles: &[Position]| needs_lists.then(|| tiles.iter().map(|&at| at.into()).collect());
    let letters: Option<Vec<u8>> =
        sheet.route().map(|route| route.moves.iter().map(|way| way.letter()).collect());
    let record = Record {
        rows: Some(Whole(size.rows())),
        cols: Some(Whole(size.cols())),
        start: start.map(Tile::from),
        end: end.map(Tile::from),
        starts: list(&maze.markers.starts),
        ends: list(&maze.markers.goals),
        grid: Rows(&maze.grid),
        solved: solution.map(|it| it.route.is_some()),
        length: solution.map(|it| it.route.as_ref().map(Route::length)),
        steps: solution.map(|it| it.steps),
        route: solution.map(|_| letters.as_deref().map(Plain)),
        origin: sheet.origin,
    };
    record.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, PlainAsString))?;
    out.write_all(b"\n")
}

/// The route's ends if there is one. Otherwise each end that is a single tile, or was solved for.
fn ends(sheet: &Sheet) -> [Option<Position>; 2] {
    if let Some(route) = sheet.route() {
        return [Some(route.start), Some(route.end())];
    }
    let (ends, markers) = (sheet.maze.ends(), &sheet.maze.markers);
    let tiles =
        ends.as_ref().map_or([&markers.starts[..], &markers.goals[..]], |it| [it.starts(), it.goals()]);
    tiles.map(|tiles| tiles.first().copied().filter(|_| tiles.len() == 1 || sheet.solution.is_some()))
}

struct Rows<'a>(&'a Grid);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let size = self.0.size();
        let (mut rows, mut bytes) =
            (serializer.serialize_seq(None)?, vec![0; size.cols().next_multiple_of(64)]);
        for row in 0..size.rows() {
            rows.serialize_element(&Plain(self.0.floor().spell_row(row, *b"#.", &mut bytes)))?;
        }
        rows.end()
    }
}

/// Text in our own alphabet. It goes as bytes, which spares the search for characters to escape.
struct Plain<'a>(&'a [u8]);

impl Serialize for Plain<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

struct PlainAsString;

impl Formatter for PlainAsString {
    fn write_byte_array<W: ?Sized + Write>(&mut self, out: &mut W, text: &[u8]) -> io::Result<()> {
        [b"\"", text, b"\""].iter().try_for_each(|part| out.write_all(part))
    }
}
