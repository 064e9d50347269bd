//! A maze of tiles as blocks and lines, whose corners are the centres of tiles.

use std::{borrow::Cow, ops::Range};

use maze_nav::{Direction, End, Grid, Lattice, Point, Position, Route, Size, Strip, TileSet, Words};

use super::{
    canvas::{Brush, Canvas, Dot, TURNS_PER_PIECE},
    end_mark::EndMark,
    palette::{self, Colour, Palette},
};
use crate::{Sheet, WallWidth};

/// Widths as shares of a tile.
const THIN_WALL: f32 = 0.25;
const ROUTE_IN_TILES: f32 = 0.45;
const SPOT_IN_TILES: f32 = 0.8;

/// Tints are gathered by colour in so many rows at a time.
const TINTED_ROWS: usize = 64;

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

pub struct TileDrawing<'a> {
    /// The walls to draw. What lies outside a mask counts as floor.
    pub grid: Cow<'a, Grid>,
    pub wall_width: f32,
    /// The route's ends and turns, in order.
    pub route: Vec<Position>,
    /// The ends that the openings do not tell.
    pub spots: Vec<(End, Position)>,
    /// For each tile in reading order, the index of its colour.
    pub tints: Option<Vec<u8>>,
    sheet: &'a Sheet,
    /// Present if the stretched lines are drawn once.
    unstretched: Option<Lattice>,
}

impl<'a> TileDrawing<'a> {
    /// Every tile in its place, with solid walls unless told otherwise.
    pub fn exact(sheet: &'a Sheet, wall_width: Option<WallWidth>) -> Self {
        let grid = &sheet.maze.grid;
        Self {
            grid: if sheet.is_masked { Cow::Owned(without_the_outside(grid)) } else { Cow::Borrowed(grid) },
            wall_width: wall_width.map_or(1.0, |width| width.0),
            route: sheet.route().map_or_default(corners),
            spots: sheet.needed_markers().collect(),
            tints: tints(sheet),
            sheet,
            unstretched: None,
        }
    }

    /// For print: a maze of rooms gets thin lines unless told otherwise, and then its stretched lines are
    /// drawn once, since they would look like a thick cross.
    pub fn for_print(sheet: &'a Sheet, wall_width: Option<WallWidth>) -> Self {
        let mut drawing = Self::exact(sheet, wall_width);
        let (width, size) = (wall_width.map_or(THIN_WALL, |width| width.0), drawing.size());
        if sheet.is_masked {
            drawing.wall_width = width;
        } else if width < 1.0
            && let Some(lattice) = Lattice::of(size)
            && let Some(grid) = lattice.unstretch(&sheet.maze.grid)
        {
            let spots = drawing.spots.iter_mut().map(|(_, at)| at);
            drawing.route.iter_mut().chain(spots).for_each(|at| *at = lattice.unstretched(*at));
            if let Some(tints) = drawing.tints.as_mut().filter(|_| grid.size() != size) {
                size.positions().for_each(|at| {
                    tints[grid.size().number(lattice.unstretched(at))] = tints[size.number(at)];
                });
            }
            (drawing.wall_width, drawing.grid, drawing.unstretched) = (width, grid, Some(lattice));
        }
        drawing
    }

    pub fn bounds(&self) -> [Point; 2] {
        // A mask's spots hang out of its outline.
        let margin = if self.sheet.is_masked { 1.0 } else { 0.5 };
        [[-margin; 2], [self.size().cols(), self.size().rows()].map(|side| side as f64 - 1.0 + margin)]
    }

    /// The start and the end, if they are known. A wide door is marked once, in its middle.
    pub fn ends(&self) -> Vec<EndMark> {
        let Ok(ends) = self.sheet.maze.ends() else { return Vec::new() };
        let (grid, openings) = (&self.sheet.maze.grid, self.sheet.maze.grid.openings());
        let mark = |end: End, at: Position| {
            let is_in_outline =
                self.sheet.is_masked && (at.row.is_multiple_of(2) || at.col.is_multiple_of(2));
            let outward = if is_in_outline {
                Direction::ALL.into_iter().find(|way| grid.can_move(at, way.back()))
            } else {
                grid.size().inward(at).map(Direction::back)
            };
            let at = point(self.unstretched.map_or(at, |lattice| lattice.unstretched(at)));
            EndMark { end, at, outward: outward.map(Direction::unit) }
        };
        let mut marks = Vec::new();
        for (end, tiles) in [(End::Start, ends.starts()), (End::Goal, ends.goals())] {
            let doors: Vec<_> =
                openings.iter().filter(|it| it.iter().all(|at| tiles.binary_search(at).is_ok())).collect();
            let in_doors = TileSet::of(grid.size(), doors.iter().copied().flatten().copied());
            let middles = doors.iter().map(|door| door[door.len() / 2]);
            marks.extend(
                middles
                    .chain(tiles.iter().copied().filter(|&at| !in_doors.contains(at)))
                    .map(|at| mark(end, at)),
            );
        }
        marks
    }

    pub fn is_blank(&self, [least, most]: [Point; 2]) -> bool {
        let lines =
            |axis: usize, lines: usize| least[axis].ceil() as usize..lines.min((most[axis] + 1.0) as usize);
        let cols = lines(0, self.size().cols());
        lines(1, self.size().rows())
            .all(|row| cols.clone().all(|col| self.grid.is_floor(Position::new(row, col))))
    }

    pub fn paint(&self, palette: &Palette, canvas: &mut impl Canvas) {
        if let Some(tints) = &self.tints {
            self.paint_tints(tints, palette, canvas);
        }
        canvas.begin(palette.of(Colour::Wall), Brush::Blocks(self.wall_width));
        self.merged_walls(|span| canvas.block(dot(span.top_left), dot(span.bottom_right)));
        canvas.begin(palette.of(Colour::Route), Brush::Line(self.route_width()));
        for (number, ends) in self.route.windows(2).enumerate() {
            if number % TURNS_PER_PIECE == 0 {
                canvas.move_to(dot(ends[0]));
            }
            canvas.line_to(dot(ends[1]));
        }
    }

    /// A tint reaches under the walls around it, so that no paper shows beside a thin one.
    fn paint_tints(&self, tints: &[u8], palette: &Palette, canvas: &mut impl Canvas) {
        let size = self.size();
        let mut by_colour: [Vec<[Position; 2]>; palette::ENTRIES] = std::array::from_fn(|_| Vec::new());
        for first in (0..size.rows()).step_by(TINTED_ROWS) {
            for row in first..size.rows().min(first + TINTED_ROWS) {
                let mut col = 0;
                for run in tints[row * size.cols()..][..size.cols()].chunk_by(PartialEq::eq) {
                    by_colour[usize::from(run[0])]
                        .push([col, col + run.len() - 1].map(|col| Position::new(row, col)));
                    col += run.len();
                }
            }
            by_colour[Colour::Paper as usize].clear();
            for (index, runs) in (0..).zip(&mut by_colour).filter(|(_, runs)| !runs.is_empty()) {
                canvas.begin(palette.at(index), Brush::Blocks(2.1 - self.wall_width));
                runs.drain(..).for_each(|[first, last]| canvas.block(dot(first), dot(last)));
            }
        }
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
    fn merged_walls(&self, mut paint: impl FnMut(Span)) {
        // For each column, the row at which the upright wall now being followed began.
        let mut tops: Vec<Option<usize>> = vec![None; self.size().cols()];
        let mut span = |top, left, bottom, right| {
            paint(Span { top_left: Position::new(top, left), bottom_right: Position::new(bottom, right) });
        };
        // The walls that come from above, and those that go on below.
        let [mut upper, mut lower] = [(); 2].map(|()| TileSet::new(self.size().part(1, self.size().cols())));
        for row in 0..self.size().rows() {
            lower.set_row(0, self.walls_going_on(row));
            for cols in self.walls_along(row) {
                let first = Position::new(0, cols.start);
                if cols.len() > 1 || !(upper.contains(first) || lower.contains(first)) {
                    span(row, cols.start, row, cols.end - 1);
                }
            }
            for cols in lower.strip(0).runs().filter(|cols| cols.len() > 1) {
                span(row, cols.start, row + 1, cols.end - 1);
            }
            for col in upper.strip(0).differences(lower.strip(0)).columns() {
                match tops[col].take() {
                    Some(top) => span(top, col, row, col),
                    None => tops[col] = Some(row),
                }
            }
            std::mem::swap(&mut upper, &mut lower);
        }
    }
}

pub fn point(at: Position) -> Point {
    [at.col as f64, at.row as f64]
}

#[inline]
fn dot(at: Position) -> Dot {
    [at.col, at.row].map(|line| line as i32 * 100)
}

/// The tiles that were explored, coloured by their distance if that is known too; or else every distance.
fn tints(sheet: &Sheet) -> Option<Vec<u8>> {
    let (size, bands) = (sheet.maze.grid.size(), sheet.distances.as_deref().map(palette::bands));
    let Some(visited) = &sheet.visited else { return bands };
    let mut tints = vec![Colour::Paper as u8; size.tiles()];
    for tile in visited.tiles.iter().map(|at| size.number(at)) {
        tints[tile] = bands.as_ref().map_or(Colour::Abandoned as u8, |bands| bands[tile]);
    }
    Some(tints)
}

/// A masked grid with only the walls that stand around its rooms.
fn without_the_outside(grid: &Grid) -> Grid {
    let mut walls = TileSet::new(grid.size());
    for room in grid.floor().iter().filter(|at| at.row % 2 == 1 && at.col % 2 == 1) {
        let around =
            Direction::ALL.into_iter().flat_map(|way| [room.step(way), room.step(way).step(way.right())]);
        around.filter(|&at| grid.size().contains(at) && !grid.is_floor(at)).for_each(|at| walls.insert(at));
    }
    Grid::from_floor(walls.inverted())
}

fn corners(route: &Route) -> Vec<Position> {
    let mut corners: Vec<_> = route.corners().collect();
    // A route of one tile is a line of no length, which still shows as a dot.
    corners.resize(corners.len().max(2), route.start);
    corners
}
