//! `NumPy`'s `.npy` file, version 1: a header, and then the mazes one after another.

use std::io::{self, Write};

use maze_nav::{Position, Size, TileSet};

use crate::Sheet;

/// The whole header always has this length, so that its count can be put right in place.
const HEADER_BYTES: usize = 128;
const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
/// The numbers of `csv`.
const FLOOR: u8 = 0;
const WALL: u8 = 1;
const ENDS: [u8; 2] = [2, 3];
const ROUTE: u8 = 4;
const EXPLORED: u8 = 5;

/// What all the mazes of one array must share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArrayLayer {
    pub(crate) size: Size,
    holds_distances: bool,
}

impl ArrayLayer {
    /// The layer that a sheet makes.
    pub fn of(sheet: &Sheet) -> Self {
        Self { size: sheet.maze.grid.size(), holds_distances: sheet.distances.is_some() }
    }

    pub(crate) fn write_header(self, count: u64, out: &mut impl Write) -> io::Result<()> {
        let (kind, rows, cols) =
            (if self.holds_distances { "<i4" } else { "|u1" }, self.size.rows(), self.size.cols());
        let text =
            format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': ({count}, {rows}, {cols}), }}");
        let length = HEADER_BYTES - MAGIC.len() - size_of::<u16>();
        out.write_all(&[MAGIC, &(length as u16).to_le_bytes()].concat())?;
        writeln!(out, "{text:<0$}", length - 1)
    }
}

/// Writes a sheet's [`ArrayLayer`] without a header: its distances if it has them, and otherwise its tiles.
pub fn encode_layer(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let (grid, size) = (&sheet.maze.grid, sheet.maze.grid.size());
    if let Some(distances) = &sheet.distances {
        let bytes = |row: &[i32]| row.iter().map(|steps| steps.to_le_bytes()).collect::<Vec<_>>();
        return distances.chunks(1 << 14).try_for_each(|part| out.write_all(bytes(part).as_flattened()));
    }
    let route = sheet.route().map(|route| route.marks(size));
    let layers: [(Option<&TileSet>, u8); 2] =
        [(sheet.visited.as_ref().map(|it| &it.tiles), EXPLORED), (route.as_ref(), ROUTE)];
    let (mut ends, mut row_bytes) =
        (ends(sheet).into_iter().peekable(), vec![0; size.cols().next_multiple_of(8)]);
    for row in 0..size.rows() {
        let tiles = grid.floor().spell_row(row, [WALL, FLOOR], &mut row_bytes);
        for (marks, number) in layers {
            if let Some(marks) = marks {
                marks.strip(row).columns().for_each(|col| tiles[col] = number);
            }
        }
        while let Some((at, number)) = ends.next_if(|(at, _)| at.row == row) {
            tiles[at.col] = number;
        }
        out.write_all(tiles)?;
    }
    Ok(())
}

/// The tiles of both ends with their numbers, in reading order. Of a wide door, a route shows which tile it took.
fn ends(sheet: &Sheet) -> Vec<(Position, u8)> {
    let (maze, markers) = (&sheet.maze, &sheet.maze.markers);
    let numbered = |ends: [&[Position]; 2]| {
        ends.into_iter()
            .zip(ENDS)
            .flat_map(|(tiles, number)| tiles.iter().map(move |&at| (at, number)))
            .collect()
    };
    let mut ends: Vec<_> = match sheet.route().filter(|_| markers.is_empty()) {
        Some(route) => numbered([&[route.start], &[route.end()]]),
        None => maze.ends().map_or_else(
            |_| numbered([&markers.starts, &markers.goals]),
            |it| numbered([it.starts(), it.goals()]),
        ),
    };
    ends.sort_unstable();
    ends
}
