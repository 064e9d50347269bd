//! Reads a maze from a picture: [`pixels`] decodes it, [`ink`] sorts its colours, [`frame`] finds the outer
//! wall, [`lattice`] finds the tiles within it, and [`spots`] finds the ends.

mod frame;
mod ink;
mod lattice;
mod pixels;
mod spots;

use std::io::Read;

use maze_nav::{End, Grid, Markers, Maze, Position, Size, TileSet};

use self::{
    ink::{Paint, Paints},
    lattice::Lattice,
    pixels::Pixels,
};
use super::{Found, Problem, Reading};
use crate::draw::palette::Colour;

/// Enough bytes to tell a picture from text.
pub const SIGNATURE_BYTES: u64 = 4;

#[derive(Clone, Copy)]
pub enum Kind {
    Png,
    Jpeg,
}

impl Kind {
    pub fn of(head: &[u8]) -> Option<Self> {
        match head {
            b"\x89PNG" => Some(Self::Png),
            [0xff, 0xd8, 0xff, _] => Some(Self::Jpeg),
            _ => None,
        }
    }
}

pub fn read(kind: Kind, input: impl Read) -> Reading {
    let pixels = Pixels::decode(kind, input)?;
    let (maze, marks) = match pixels.recorded_tiles {
        Some(size) => read_our_own(&pixels, size),
        None => read_foreign(&pixels)?,
    };
    Ok(Found { marks, ..Found::plain(maze, None) })
}

/// In a picture of ours the size is recorded, and the centre of each tile has its exact colour.
fn read_our_own(pixels: &Pixels, size: Size) -> (Maze, Option<TileSet>) {
    let tile = pixels.size.cols() / size.cols();
    let tiles_in = |colour: Colour| {
        let coloured = pixels.select(|index| index == colour as usize)?;
        let is_coloured = |at: &Position| {
            coloured.contains(Position::new(at.row * tile + tile / 2, at.col * tile + tile / 2))
        };
        Some(if tile == 1 { coloured } else { TileSet::of(size, size.positions().filter(is_coloured)) })
    };
    let [starts, goals] =
        [Colour::Start, Colour::Goal].map(|colour| tiles_in(colour).iter().flat_map(TileSet::iter).collect());
    let grid = Grid::from_floor(tiles_in(Colour::Wall).unwrap_or_else(|| TileSet::new(size)).inverted());
    (Maze { grid, markers: Markers { starts, goals } }, tiles_in(Colour::Route))
}

fn read_foreign(pixels: &Pixels) -> Result<(Maze, Option<TileSet>), Problem> {
    let blank = || Problem::NotSquareGrid("nothing stands out from its background");
    let paints = Paints::find(pixels).ok_or_else(blank)?;
    let painted = |paint: Paint| pixels.select(|index| paints.of(index) == paint);
    let ink = painted(Paint::Ink).ok_or_else(blank)?;
    let (corner, size) = frame::find(&ink)?;
    let ink = if size == ink.size() { ink } else { ink.cropped(corner, size) };
    let lattice = Lattice::fit(&ink)?;
    let mut maze = Maze::new(Grid::from_floor(lattice.walls(ink).inverted()));
    for (end, paint) in [(End::Start, Paint::Green), (End::Goal, Paint::Red)] {
        if let Some(coloured) = painted(paint) {
            for at in spots::find(&coloured.cropped(corner, size), &lattice, &maze.grid) {
                maze.markers.add(end, at);
            }
        }
    }
    Ok((maze, None))
}
