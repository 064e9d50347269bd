//! Writes the JSON record, a row of the maze at a time.

use std::io::{self, Write};

use maze_nav::{Grid, MeshMaze, Position, Room, Route, Topology, Way};
use serde::{Serialize, Serializer, ser::SerializeSeq};
use serde_json::ser::Formatter;

use crate::{
    Keys, Origin, ShapeSheet, Sheet,
    record::{Tile, markers_meant},
};

#[derive(Serialize)]
#[expect(clippy::option_option, reason = "a key may be absent, or present and null")]
struct Record<'a, V, D> {
    rows: usize,
    cols: usize,
    start: Option<Tile>,
    end: Option<Tile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    starts: Option<Vec<Tile>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ends: Option<Vec<Tile>>,
    grid: Rows<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    masked: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Option<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<Option<Plain<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explored: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visited: Option<V>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distances: Option<D>,
    #[serde(flatten)]
    origin: Option<Origin>,
    #[serde(flatten)]
    keys: &'a Keys,
}

#[derive(Serialize)]
#[expect(clippy::option_option, reason = "a key may be absent, or present and null")]
struct ShapeRecord<'a, R, P> {
    shape: &'static str,
    rooms: R,
    passages: P,
    doors: &'a [(Room, Way)],
    start: Room,
    end: Room,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Option<&'a [Room]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distances: Option<&'a [i32]>,
    #[serde(flatten)]
    origin: Option<Origin>,
    #[serde(flatten)]
    keys: &'a Keys,
}

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let (maze, size, solution) = (&sheet.maze, sheet.maze.grid.size(), sheet.solution.as_ref());
    let [start, end] = ends(sheet);
    let needs_lists = !maze.markers.is_empty()
        && markers_meant(&maze.grid, [start, end], solution.is_some()).ends_in(&maze.grid) != maze.ends();
    let list = |tiles: &[Position]| needs_lists.then(|| tiles.iter().map(|&at| at.into()).collect());
    let letters: Option<Vec<u8>> =
        sheet.route().map(|route| route.moves.iter().map(|way| way.letter()).collect());
    let record = Record {
        rows: size.rows(),
        cols: size.cols(),
        start: start.map(Tile::from),
        end: end.map(Tile::from),
        starts: list(&maze.markers.starts),
        ends: list(&maze.markers.goals),
        grid: Rows(&maze.grid),
        masked: sheet.is_masked.then_some(true),
        solved: solution.map(|it| it.route.is_some()),
        length: solution.map(|it| it.route.as_ref().map(Route::length)),
        steps: solution.map(|it| it.steps),
        route: solution.map(|_| letters.as_deref().map(Plain)),
        explored: solution.and_then(|it| it.explored),
        visited: sheet.visited.as_ref().map(|it| List(|| it.order.iter().map(|&at| Tile::from(at)))),
        distances: sheet.distances.as_ref().map(|it| List(|| it.chunks(size.cols()))),
        origin: sheet.origin,
        keys: &sheet.keys,
    };
    write_line(&record, out)
}

pub fn write_shape(sheet: &ShapeSheet, out: &mut impl Write) -> io::Result<()> {
    let (maze @ MeshMaze { mesh, doors, ends: [start, end], .. }, path) = (&sheet.maze, sheet.path.as_ref());
    // Adding zero turns a negative zero into a plain one.
    let centre = |room| mesh.centre(room).map(|tiles| (tiles * 100.0).round() / 100.0 + 0.0);
    let record = ShapeRecord {
        shape: mesh.shape().into(),
        rooms: List(|| mesh.rooms().map(centre)),
        passages: List(|| maze.pairs()),
        doors,
        start: *start,
        end: *end,
        solved: path.map(Option::is_some),
        length: path.map(|it| it.as_ref().map(Vec::len)),
        path: path.map(Option::as_deref),
        distances: sheet.distances.as_ref().map(|it| &it[..mesh.room_count()]),
        origin: sheet.origin,
        keys: &sheet.keys,
    };
    write_line(&record, out)
}

pub fn write_line(record: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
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

/// An array whose items are made as they are written.
struct List<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

struct Rows<'a>(&'a Grid);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let size = self.0.size();
        let (mut rows, mut bytes) =
            (serializer.serialize_seq(None)?, vec![0; size.cols().next_multiple_of(8)]);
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
        out.write_all(b"\"")?;
        out.write_all(text)?;
        out.write_all(b"\"")
    }
}
