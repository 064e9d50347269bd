//! The CSV that pyamaze saves: `"(ROW, COL)",E,W,N,S` for each room, counted from 1, where 1 is open.

use maze_nav::{Direction, Maze, Position, Size, TileSet};

use crate::read::{
    Found, Problem, ReadError,
    found::Reading,
    text::{lines::Line, rooms::Rooms},
};

const COLUMNS: [Direction; 4] = [Direction::East, Direction::West, Direction::North, Direction::South];

/// The rooms listed so far: the row and column of each, and a bit for each open side.
#[derive(Default)]
pub struct RoomList(Vec<([u32; 2], u8)>);

impl RoomList {
    pub fn push(&mut self, line: &Line) -> Result<(), ReadError> {
        let mut numbers = line
            .text
            .split(|it: char| !it.is_ascii_digit() && it != '.')
            .filter(|part| !part.is_empty())
            .map(|part| part.parse::<f64>().ok());
        let values: [Option<f64>; 7] = std::array::from_fn(|_| numbers.next().flatten());
        match values.map(|value| value.map(|it| it as u32)) {
            [Some(row @ 1..), Some(col @ 1..), sides @ .., None]
                if sides.iter().all(|side| matches!(side, Some(0 | 1))) =>
            {
                self.0.push((
                    [row - 1, col - 1],
                    sides.iter().flatten().rev().fold(0, |bits, &side| bits << 1 | side as u8),
                ));
                Ok(())
            }
            _ => Err(Problem::BadRecord(
                "a room is \"(ROW, COL)\" from 1, and 0 or 1 for each of E, W, N and S".into(),
            )
            .at(line.excerpt())),
        }
    }

    pub fn finish(self, header: &Line) -> Reading {
        let bad = |cause: &str| Problem::BadRecord(cause.to_owned()).at(header.excerpt());
        let extent = |axis: usize| self.0.iter().map(|(room, _)| room[axis] as usize + 1).max().unwrap_or(0);
        let size =
            Size::new(extent(0), extent(1)).map_err(|error| Problem::Size(error).at(header.excerpt()))?;
        let rooms_with = |mask: u8| {
            let rooms = self.0.iter().filter(|(_, sides)| sides & mask == mask);
            TileSet::of(size, rooms.map(|&([row, col], _)| Position::new(row as usize, col as usize)))
        };
        if self.0.len() != size.tiles() || rooms_with(0).len() != size.tiles() {
            return Err(bad(&format!("this list does not have each of its {size} rooms once")));
        }
        let open = Direction::ALL
            .map(|way| rooms_with(COLUMNS.iter().position(|&it| it == way).map_or(0, |bit| 1 << bit)));
        if !Rooms::agree(open.each_ref()) {
            return Err(bad("two rooms of this list disagree about the wall between them"));
        }
        Ok(Found::plain(Maze::new(Rooms { open }.into_grid()?), Some(header.number)))
    }
}
