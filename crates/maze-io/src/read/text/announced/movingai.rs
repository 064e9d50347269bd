//! The `.map` files of the Moving AI Lab's pathfinding benchmarks.

use maze_nav::{Grid, Maze, Size};

use crate::read::{
    Found, Problem, ReadError, ReadOptions,
    found::Reading,
    text::{lines::Line, meaning, table::Table},
};

/// Out of bounds, trees and water.
const BLOCKED: &str = "@OTW";
/// Ground and swamp. `S` and `G` are terrain here, not markers.
const PASSABLE: &str = ".GS";

/// The lines after `type octile`: the height, the width and `map`.
pub const HEADER_LINES: usize = 3;

/// The size that a header gives.
pub fn size(first: &Line, header: &[Line]) -> Result<Size, ReadError> {
    let number =
        |key: &str| header.iter().find_map(|line| line.text.trim().strip_prefix(key)?.trim().parse().ok());
    match (number("height"), number("width"), header.last()) {
        (Some(rows), Some(cols), Some(last)) if last.text.trim() == "map" => {
            Size::new(rows, cols).map_err(|error| Problem::Size(error).at(header[0].excerpt()))
        }
        _ => {
            Err(Problem::BadRecord("a map needs lines `height N`, `width N` and `map`, then its rows".into())
                .at(first.excerpt()))
        }
    }
}

pub fn read(first: &Line, size: Size, table: &Table, options: &ReadOptions) -> Reading {
    table.check_widths()?;
    if table.size != size {
        return Err(Problem::WrongSize(table.size).on_line(first.number + 1));
    }
    let blocked = options.wall.as_deref().unwrap_or(BLOCKED);
    if let Some(stray) = table
        .symbols
        .iter()
        .find(|it| options.wall.is_none() && !it.is_among(BLOCKED) && !it.is_among(PASSABLE))
    {
        return Err(Problem::StrayTile { found: stray.text.clone(), wall: "@".into(), floor: ".".into() }
            .at(stray.first.clone()));
    }
    let floor = table.tiles_of(table.symbols.iter().filter(|symbol| !symbol.is_among(blocked)));
    Found::plain(Maze::new(Grid::from_floor(floor)), Some(first.number))
        .with_places(options, |place, grid| meaning::find(table, place, grid))
}
