//! Reads a picture whose walls lie on a lattice, exactly.

use maze_nav::{End, Grid, Markers, Maze, Place, PlaceError, Position, Route, Size, TileSet};

use super::{
    frame,
    ink::{Paint, Paints},
    lattice::Lattice,
    pixels::{Own, Pixels, Rgb},
    spots,
};
use crate::{
    draw::palette::Colour,
    read::{Found, Problem, ReadError, ReadOptions},
};

/// Where the tiles lie in a picture.
pub struct Placement {
    /// The outer wall's top left pixel.
    corner: Position,
    lattice: Lattice,
}

impl Placement {
    /// The corners of a route through those tiles, as `x` and `y`.
    pub fn corners(&self, route: &Route) -> Vec<[f32; 2]> {
        let point = |tile: Position| {
            let [down, across] = self.lattice.centre(tile);
            [(across + self.corner.col as f64 - 0.5) as f32, (down + self.corner.row as f64 - 0.5) as f32]
        };
        route.corners().map(point).collect()
    }

    /// The width of a passage, in pixels.
    pub fn passage(&self) -> f32 {
        self.lattice.passage() as f32
    }
}

pub fn read(pixels: &Pixels, options: &ReadOptions) -> Result<(Found, Placement), ReadError> {
    let (mut maze, marks, placement) = if let Some(Own { tiles: size, .. }) = pixels.own {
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
    let is_masked = pixels.own.is_some_and(|own| own.is_masked);
    if is_masked || pixels.own.is_none() {
        wall_up_the_outside(&mut maze, is_masked);
    }
    let mut found =
        Found { marks, ..Found::plain(maze, None) }.with_places(options, |place, grid| match place {
            Place::Point { x, y } => {
                let pixel = [y as f64 - corner.row as f64, x as f64 - corner.col as f64];
                lattice.floor_near(pixel, grid).map(|at| vec![at]).ok_or(PlaceError::NoFloor(place))
            }
            _ => place.find(grid),
        })?;
    found.sheet.is_masked = is_masked;
    Ok((found, placement))
}

/// Keeps only the floor inside an outline, if there is one: walls that part the floor between two marked ends from
/// the picture's edge, but at those ends. A route could otherwise go round the outside.
fn wall_up_the_outside(maze: &mut Maze, is_known_to_have_one: bool) {
    let (&[start], &[goal]) = (&maze.markers.starts[..], &maze.markers.goals[..]) else { return };
    let (mut floor, size) = (maze.grid.floor().clone(), maze.grid.size());
    for end in [start, goal] {
        floor.remove(end);
    }
    let outside = floor.reachable_from(size.border());
    let inside = maze.grid.floor().without(&outside).reachable_from([start]);
    let is_by_a_door = [start, goal].iter().flat_map(|end| end.neighbours()).any(|at| outside.contains(at));
    let is_open_ground = || is_by_a_door && maze.grid.openings().iter().any(|opening| opening.len() >= 3);
    if inside.contains(goal) && (is_known_to_have_one || is_open_ground()) {
        maze.grid = Grid::from_floor(inside);
    }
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
