//! A maze as shapes, whose corners are the centres of tiles.

use std::{borrow::Cow, ops::Range};

use maze_nav::{Grid, Lattice, Position, Route, Size, Strip, TileSet, Words};

use super::palette::Colour;
use crate::{Sheet, WallWidth};

/// Widths as shares of a tile.
const THIN_WALL: f32 = 0.25;
const ROUTE_IN_TILES: f32 = 0.45;
const SPOT_IN_TILES: f32 = 0.8;

/// A rectangle, a line or a point between two tiles, to be thickened by the width of its pen.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub top_left: Position,
    pub bottom_right: Position,
}

impl Span {
    pub fn between(one: Position, other: Position) -> Self {
        Self {
            top_left: Position::new(one.row.min(other.row), one.col.min(other.col)),
            bottom_right: Position::new(one.row.max(other.row), one.col.max(other.col)),
        }
    }
}

pub struct Drawing<'a> {
    pub grid: Cow<'a, Grid>,
    pub wall_width: f32,
    /// The route's ends and turns, in order.
    pub route: Vec<Position>,
    pub spots: Vec<(Colour, Position)>,
}

impl<'a> Drawing<'a> {
    /// Every tile in its place, with solid walls unless told otherwise.
    pub fn exact(sheet: &'a Sheet, wall_width: Option<WallWidth>) -> Self {
        Self {
            grid: Cow::Borrowed(&sheet.maze.grid),
            wall_width: wall_width.map_or(1.0, |width| width.0),
            route: sheet.route().map(corners).unwrap_or_default(),
            spots: sheet.needed_markers().map(|(end, at)| (end.into(), at)).collect(),
        }
    }

    /// For print: a maze of rooms gets thin lines unless told otherwise, and then its stretched lines are
    /// drawn once, since they would look like a thick cross.
    pub fn for_print(sheet: &'a Sheet, wall_width: Option<WallWidth>) -> Self {
        let mut drawing = Self::exact(sheet, wall_width);
        let width = wall_width.map_or(THIN_WALL, |width| width.0);
        if width < 1.0
            && let Some(lattice) = Lattice::of(drawing.size())
            && let Some(grid) = lattice.unstretch(&sheet.maze.grid)
        {
            drawing.wall_width = width;
            let spots = drawing.spots.iter_mut().map(|(_, at)| at);
            drawing.route.iter_mut().chain(spots).for_each(|at| *at = lattice.unstretched(*at));
            drawing.grid = grid;
        }
        drawing
    }

    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// Thinner walls leave wider passages, and room for a bolder line.
    pub fn route_width(&self) -> f32 {
        ROUTE_IN_TILES + 0.45 * (1.0 - self.wall_width)
    }

    pub fn spot_width(&self) -> f32 {
        SPOT_IN_TILES + 0.55 * (1.0 - self.wall_width)
    }

    /// The walls of a row. The row after the last has none.
    fn walls(&self, row: usize) -> Strip<impl Words> {
        self.grid.floor().gaps(row)
    }

    /// The walls that a row shares with the one below.
    fn walls_going_on(&self, row: usize) -> Strip<impl Words> {
        self.walls(row).and(self.walls(row + 1))
    }

    /// The stretches of wall along a row.
    pub fn walls_along(&self, row: usize) -> impl Iterator<Item = Range<usize>> {
        self.walls(row).runs()
    }

    /// The stretches of wall that go on from a row to the one below.
    pub fn walls_below(&self, row: usize) -> impl Iterator<Item = Range<usize>> {
        self.walls_going_on(row).runs()
    }

    /// Calls `paint` with the walls, merged into as few spans as a pass down the rows can find.
    pub fn merged_walls<E>(&self, mut paint: impl FnMut(Span) -> Result<(), E>) -> Result<(), E> {
        // For each column, the row at which the upright wall now being followed began.
        let mut tops: Vec<Option<usize>> = vec![None; self.size().cols()];
        let mut span = |top, left, bottom, right| {
            paint(Span { top_left: Position::new(top, left), bottom_right: Position::new(bottom, right) })
        };
        // The walls that come from above, and those that go on below.
        let [mut upper, mut lower] = [(); 2].map(|()| TileSet::new(self.size().part(1, self.size().cols())));
        for row in 0..self.size().rows() {
            lower.set_row(0, self.walls_going_on(row));
            for cols in self.walls_along(row) {
                let first = Position::new(0, cols.start);
                if cols.len() > 1 || !(upper.contains(first) || lower.contains(first)) {
                    span(row, cols.start, row, cols.end - 1)?;
                }
            }
            for cols in lower.strip(0).runs().filter(|cols| cols.len() > 1) {
                span(row, cols.start, row + 1, cols.end - 1)?;
            }
            for col in upper.strip(0).differences(lower.strip(0)).columns() {
                match tops[col].take() {
                    Some(top) => span(top, col, row, col)?,
                    None => tops[col] = Some(row),
                }
            }
            std::mem::swap(&mut upper, &mut lower);
        }
        Ok(())
    }
}

fn corners(route: &Route) -> Vec<Position> {
    let is_corner = |number: usize| number == 0 || route.moves.get(number) != route.moves.get(number - 1);
    let mut corners: Vec<_> =
        route.tiles().enumerate().filter(|&(number, _)| is_corner(number)).map(|it| it.1).collect();
    // A route of one tile is a line of no length, which still shows as a dot.
    corners.resize(corners.len().max(2), route.start);
    corners
}
