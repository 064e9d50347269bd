//! Reads a maze from a picture: [`pixels`] decodes it, [`ink`] sorts its colours, [`frame`] finds the outer
//! wall, [`lattice`] finds the tiles within it, and [`spots`] finds the ends.

mod bitmap;
mod edges;
mod frame;
mod ink;
mod lattice;
mod pixels;
mod ruler;
mod spots;

use std::io::Read;

use maze_nav::{End, Grid, Markers, Maze, Place, PlaceError, Position, Size, TileSet};

use self::{
    ink::{Paint, Paints},
    lattice::Lattice,
    pixels::Pixels,
};
use super::{Found, Problem, ReadOptions, found::Reading, kind::Kind};
use crate::draw::palette::Colour;

pub fn read(kind: Kind, input: impl Read, options: &ReadOptions) -> Reading {
    let pixels = Pixels::decode(kind, input)?;
    let (maze, marks, (corner, lattice)) = if let Some(size) = pixels.recorded_tiles {
        let (maze, marks) = read_our_own(&pixels, size);
        (maze, marks, (Position::default(), Lattice::of_solid_tiles(size, pixels.size.cols() / size.cols())))
    } else {
        let (maze, frame) = read_foreign(&pixels, matches!(kind, Kind::Jpeg))?;
        (maze, None, frame)
    };
    Found { marks, ..Found::plain(maze, None) }.with_places(options, |place, grid| match place {
        Place::Point { x, y } => {
            let pixel = [y as f64 - corner.row as f64, x as f64 - corner.col as f64];
            lattice.floor_near(pixel, grid).map(|at| vec![at]).ok_or(PlaceError::NoFloor(place))
        }
        _ => place.find(grid),
    })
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

/// The maze, and its top left pixel and lattice.
fn read_foreign(pixels: &Pixels, is_lossy: bool) -> Result<(Maze, (Position, Lattice)), Problem> {
    let blank = || Problem::NotSquareGrid("nothing stands out from its background");
    let paints = Paints::find(pixels, is_lossy).ok_or_else(blank)?;
    let painted = |wanted: &[Paint]| pixels.select(|index| wanted.contains(&paints.of(index)));
    let ink = painted(&[Paint::Ink]).ok_or_else(blank)?;
    let (corner, size) = frame::find(&ink)?;
    let framed = |pixels: TileSet| if size == pixels.size() { pixels } else { pixels.cropped(corner, size) };
    let spots = if is_lossy { painted(&[Paint::Green, Paint::Red]) } else { None };
    let smeared = spots.map_or_else(|| TileSet::new(size), |spots| framed(surroundings(spots)));
    let ink = framed(ink);
    let lattice = Lattice::fit(&ink, &smeared)?;
    let mut maze = Maze::new(lattice.read(ink, &smeared)?);
    frame::refuse_moat(&maze.grid)?;
    for (end, paint) in [(End::Start, Paint::Green), (End::Goal, Paint::Red)] {
        if let Some(coloured) = painted(&[paint]) {
            for at in spots::find(&coloured, (corner, size), &lattice, &maze.grid) {
                maze.markers.add(end, at);
            }
        }
    }
    Ok((maze, (corner, lattice)))
}

/// The pixels within a few of these, which is as far as JPEG smears a colour.
fn surroundings(pixels: TileSet) -> TileSet {
    (0..4).fold(pixels, |pixels, _| pixels.dilated())
}
