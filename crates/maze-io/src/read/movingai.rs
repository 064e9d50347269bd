//! The `.map` files of the Moving AI Lab's pathfinding benchmarks.

use maze_nav::{Grid, Maze, Position, Size, TileSet, bits};

use super::{Found, Problem, ReadOptions, Reading, lines::Line, tiles::Tiles};

/// Out of bounds, trees and water.
const BLOCKED: &str = "@OTW";
/// Ground and swamp. `S` and `G` are terrain here, not markers.
const PASSABLE: &str = ".GS";

pub fn opens(text: &str) -> bool {
    text.trim() == "type octile"
}

pub fn read(lines: &[Line], options: &ReadOptions) -> Reading {
    let malformed = || {
        Problem::BadRecord("a map needs lines `height N`, `width N` and `map`, then its rows".into())
            .at(&lines[0], 0)
    };
    let (header, rows) =
        lines.split_at(lines.iter().position(|line| line.text.trim() == "map").ok_or_else(malformed)? + 1);
    let number = |key: &str| {
        header
            .iter()
            .find_map(|line| line.text.trim().strip_prefix(key)?.trim().parse().ok())
            .ok_or_else(malformed)
    };
    let size = Size::new(number("height")?, number("width")?)
        .map_err(|error| Problem::Size(error).at(&lines[1], 0))?;

    let mut tiles = Tiles::characters(rows)?;
    tiles.rows.iter_mut().for_each(|row| row.truncate(row.trim_ascii_end().len()));
    tiles.check_widths()?;
    let actual = Size::new(rows.len(), tiles.rows.first().map_or(0, Vec::len)).map_err(|_| malformed())?;
    if actual != size {
        return Err(Problem::WrongSize(actual).at(&lines[1], 0));
    }

    let blocked = options.wall.as_deref().unwrap_or(BLOCKED);
    let mut walls = TileSet::new(size);
    for (row, bytes) in tiles.rows.iter().enumerate() {
        for (at, (word, chunk)) in walls.row_mut(row).iter_mut().zip(bytes.chunks(64)).enumerate() {
            let any_of = |kinds: &str| kinds.bytes().fold(0, |word, kind| word | bits::matches(chunk, kind));
            *word = any_of(blocked);
            let unknown = bits::low(chunk.len()) & !(*word | any_of(PASSABLE));
            if let Some(bit) = bits::ones_in(unknown).next().filter(|_| options.wall.is_none()) {
                let problem =
                    Problem::StrayCharacter { found: tiles.character(chunk[bit]), wall: '@', floor: '.' };
                return Err(tiles.error(problem, Position::new(row, at * 64 + bit)));
            }
        }
    }
    Ok(Found::plain(Maze::new(Grid::from_floor(walls.inverted())), Some(lines[0].number)))
}
