//! The JSON record. Its strings are all of our own alphabet, so they stream without escaping.

use std::io::{self, Write};

use maze_nav::{Position, Route};

use super::text::RowBytes;
use crate::{Sheet, record::markers_meant};

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let (grid, size) = (&sheet.maze.grid, sheet.maze.grid.size());
    number(out, "{\"rows\":", size.rows())?;
    number(out, ",\"cols\":", size.cols())?;
    let [start, end] = ends(sheet);
    position(out, ",\"start\":", start)?;
    position(out, ",\"end\":", end)?;
    let maze = &sheet.maze;
    if !maze.markers.is_empty()
        && markers_meant(grid, [start, end], sheet.solved.is_some()).ends_in(grid) != maze.ends()
    {
        for (key, tiles) in [("starts", &maze.markers.starts), ("ends", &maze.markers.goals)] {
            write!(out, ",\"{key}\":[")?;
            (0..)
                .zip(tiles)
                .try_for_each(|(count, &at)| position(out, if count > 0 { "," } else { "" }, Some(at)))?;
            out.write_all(b"]")?;
        }
    }

    out.write_all(b",\"grid\":[\"")?;
    let mut row_bytes = RowBytes::new(size.cols());
    for row in 0..size.rows() {
        if row > 0 {
            out.write_all(b"\",\"")?;
        }
        out.write_all(row_bytes.fill(grid.floor().row(row), None, *b"#.."))?;
    }
    out.write_all(b"\"]")?;

    if let Some(solved) = &sheet.solved {
        match &solved.route {
            Some(route) => number(out, ",\"solved\":true,\"length\":", route.length())?,
            None => out.write_all(b",\"solved\":false,\"length\":null")?,
        }
        match solved.steps {
            Some(steps) => number(out, ",\"steps\":", steps)?,
            None => out.write_all(b",\"steps\":null")?,
        }
        match &solved.route {
            Some(route) => spell(out, route)?,
            None => out.write_all(b",\"route\":null")?,
        }
    }
    if let Some(origin) = &sheet.origin {
        out.write_all(b",\"algorithm\":")?;
        serde_json::to_writer(&mut *out, origin.algorithm)?;
        number(out, ",\"seed\":", origin.seed)?;
        for (key, share) in [("density", origin.density), ("braid", origin.braid)] {
            share.map_or(Ok(()), |share| write!(out, ",\"{key}\":{share:?}"))?;
        }
    }
    out.write_all(b"}\n")
}

/// The route's ends if there is one. Otherwise each end that is a single tile, or was solved for.
fn ends(sheet: &Sheet) -> [Option<Position>; 2] {
    if let Some(route) = sheet.route() {
        return [Some(route.start), Some(route.end())];
    }
    let markers = &sheet.maze.markers;
    let tiles = sheet
        .maze
        .ends()
        .map_or_else(|_| [markers.starts.clone(), markers.goals.clone()], |it| [it.starts, it.goals]);
    tiles.map(|tiles| tiles.first().copied().filter(|_| tiles.len() == 1 || sheet.solved.is_some()))
}

#[inline]
fn number(out: &mut impl Write, before: &str, value: impl itoa::Integer) -> io::Result<()> {
    out.write_all(before.as_bytes())?;
    out.write_all(itoa::Buffer::new().format(value).as_bytes())
}

#[inline]
fn position(out: &mut impl Write, key: &str, at: Option<Position>) -> io::Result<()> {
    out.write_all(key.as_bytes())?;
    let Some(at) = at else { return out.write_all(b"null") };
    number(out, "[", at.row)?;
    number(out, ",", at.col)?;
    out.write_all(b"]")
}

fn spell(out: &mut impl Write, route: &Route) -> io::Result<()> {
    out.write_all(b",\"route\":\"")?;
    let mut letters = [0; 128];
    for moves in route.moves.chunks(letters.len()) {
        letters.iter_mut().zip(moves).for_each(|(letter, way)| *letter = way.letter());
        out.write_all(&letters[..moves.len()])?;
    }
    out.write_all(b"\"")
}
