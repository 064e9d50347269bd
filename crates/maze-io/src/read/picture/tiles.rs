//! Reads a picture whose walls lie on a lattice, exactly.

use maze_nav::{End, Grid, Markers, Maze, Place, PlaceError, Position, Size, TileSet};

use super::{
    frame,
    ink::{Paint, Paints},
    lattice::Lattice,
    pixels::{Pixels, Rgb},
    spots,
};
use crate::{
    draw::palette::Colour,
    read::{Found, Problem, ReadError, ReadOptions},
};

/// Where the tiles lie in a picture.
pub struct Placement {
    /// The outer wall's top left pixel.
    pub corner: Position,
    pub lattice: Lattice,
}

pub fn read(pixels: &Pixels, options: &ReadOptions) -> Result<(Found, Placement), ReadError> {
    let (maze, marks, placement) = if let Some(size) = pixels.recorded_tiles {
        let (maze, marks) = read_our_own(pixels, size);
        let lattice = Lattice::of_solid_tiles(size, pixels.size.cols() / size.cols());
        (maze, marks, Placement { corner: Position::default(), lattice })
    } else {
        // Walls are taken to be dark, unless only light ones make a maze with ends.
        let has_ends = |it: &Result<(Maze, _), _>| it.as_ref().is_ok_and(|(maze, _)| maze.ends().is_ok());
        let dark = read_foreign(pixels, &pixels.palette);
        let is_settled = has_ends(&dark) || dark.is_ok() && options.has_place() || !pixels.has_dark_rim();
        let light = (!is_settled).then(|| read_foreign(pixels, &pixels.negative_palette()));
        let (maze, placement) = light.filter(has_ends).unwrap_or(dark)?;
        (maze, None, placement)
    };
    let Placement { corner, lattice } = &placement;
    let found =
        Found { marks, ..Found::plain(maze, None) }.with_places(options, |place, grid| match place {
            Place::Point { x, y } => {
                let pixel = [y as f64 - corner.row as f64, x as f64 - corner.col as f64];
                lattice.floor_near(pixel, grid).map(|at| vec![at]).ok_or(PlaceError::NoFloor(place))
            }
            _ => place.find(grid),
        })?;
    Ok((found, placement))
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

fn read_foreign(pixels: &Pixels, palette: &[Rgb]) -> Result<(Maze, Placement), Problem> {
    let is_lossy = pixels.is_lossy;
    let blank = || Problem::NotSquareGrid("nothing stands out from its background");
    let paints = Paints::find(pixels, palette).ok_or_else(blank)?;
    let painted = |wanted: &[Paint]| pixels.select(|index| wanted.contains(&paints.of(index)));
    let ink = painted(&[Paint::Ink]).ok_or_else(blank)?;
    let (corner, size) = frame::find(&ink)?;
    let framed = |pixels: TileSet| if size == pixels.size() { pixels } else { pixels.cropped(corner, size) };
    let spots = if is_lossy { painted(&[Paint::Green, Paint::Red]) } else { None };
    let smeared = spots.map_or_else(|| TileSet::new(size), |spots| framed(surroundings(spots)));
    let ink = framed(ink);
    let (lattice, grid) = Lattice::fit(&ink, &smeared)
        .or_else(|misfit| if is_lossy { Lattice::fit_blurred(&ink, &smeared) } else { Err(misfit) })?;
    // The grain of any photograph lies on the lattice of its pixels.
    if lattice.passage() < 2.0 && pixels.is_grainy() {
        return Err(Problem::NotSquareGrid("its walls do not lie on one square lattice"));
    }
    let mut maze = Maze::new(grid);
    frame::refuse_moat(&maze.grid)?;
    for (end, paint) in [(End::Start, Paint::Green), (End::Goal, Paint::Red)] {
        if let Some(coloured) = painted(&[paint]) {
            for at in spots::find(&coloured, (corner, size), &lattice, &maze.grid) {
                maze.markers.add(end, at);
            }
        }
    }
    Ok((maze, Placement { corner, lattice }))
}

/// The pixels within a few of these, which is as far as JPEG smears a colour.
fn surroundings(pixels: TileSet) -> TileSet {
    (0..4).fold(pixels, |pixels, _| pixels.dilated())
}
