//! A maze as shapes, whose corners are the centres of tiles.

use std::{borrow::Cow, ops::Range};

use maze_nav::{Grid, Position, Route, Size, bits};

use super::{palette::Colour, rooms::Rooms};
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
            && let Some(rooms) = Rooms::find(&sheet.maze.grid)
        {
            drawing.wall_width = width;
            let spots = drawing.spots.iter_mut().map(|(_, at)| at);
            drawing.route.iter_mut().chain(spots).for_each(|at| *at = rooms.place_of(*at));
            drawing.grid = rooms.grid;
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

    /// The words of a row's walls. The row after the last has none.
    fn wall_row(&self, row: usize) -> impl Iterator<Item = u64> {
        let cols = if row < self.size().rows() { self.size().cols() } else { 0 };
        self.grid
            .floor()
            .row(row)
            .iter()
            .enumerate()
            .map(move |(at, floor)| !floor & bits::within(at, 0..cols))
    }

    /// The words of the walls that a row shares with the one below.
    fn wall_row_below(&self, row: usize) -> impl Iterator<Item = u64> {
        self.wall_row(row).zip(self.wall_row(row + 1)).map(|(upper, lower)| upper & lower)
    }

    /// The stretches of wall along a row.
    pub fn walls_along(&self, row: usize) -> impl Iterator<Item = Range<usize>> {
        bits::runs(self.wall_row(row))
    }

    /// The stretches of wall that go on from a row to the one below.
    pub fn walls_below(&self, row: usize) -> impl Iterator<Item = Range<usize>> {
        bits::runs(self.wall_row_below(row))
    }

    /// Calls `paint` with the walls, merged into as few spans as a pass down the rows can find.
    pub fn merged_walls<E>(&self, mut paint: impl FnMut(Span) -> Result<(), E>) -> Result<(), E> {
        // For each column, the row at which the upright wall now being followed began.
        let mut tops: Vec<Option<usize>> = vec![None; self.size().cols()];
        let mut span = |top, left, bottom, right| {
            paint(Span { top_left: Position::new(top, left), bottom_right: Position::new(bottom, right) })
        };
        let mut from_above = vec![0; self.size().row_words()];
        for row in 0..self.size().rows() {
            let going_on: Vec<u64> = self.wall_row_below(row).collect();
            for cols in self.walls_along(row) {
                let is_in_upright = bits::get(&from_above, cols.start) || bits::get(&going_on, cols.start);
                if cols.len() > 1 || !is_in_upright {
                    span(row, cols.start, row, cols.end - 1)?;
                }
            }
            for cols in bits::runs(going_on.iter().copied()).filter(|cols| cols.len() > 1) {
                span(row, cols.start, row + 1, cols.end - 1)?;
            }
            for col in bits::ones(from_above.iter().zip(&going_on).map(|(above, below)| above ^ below)) {
                match tops[col].take() {
                    Some(top) => span(top, col, row, col)?,
                    None => tops[col] = Some(row),
                }
            }
            from_above = going_on;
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
