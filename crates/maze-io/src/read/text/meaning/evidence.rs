//! The few facts by which one choice of wall is preferred to another.

use maze_nav::{End, Maze, Place, Position, TileSet};

use super::roles::Roles;
use crate::{
    Format,
    read::{
        Problem,
        found::Reading,
        text::{conventions::USUAL_WALLS, table::Symbol},
    },
};

/// The side of the part of a large maze that its look is judged by.
const SAMPLE_SIDE: usize = 512;
/// An inside with fewer tiles than this may look like anything by chance.
const TELLING_TILES: usize = 25;

pub struct Evidence<'a> {
    reading: &'a Reading,
    /// The floor off the border, or the top left part of it, and the tiles that it was taken from.
    inner_floor: TileSet,
    is_sample: bool,
    is_our_csv: bool,
    /// Whether an end is given as a corner, which every wall has a way of finding.
    has_corner: bool,
}

impl<'a> Evidence<'a> {
    pub fn of(roles: &Roles, wall: &Symbol, reading: &'a Reading) -> Self {
        let (table, options) = (roles.table, roles.options);
        let has_corner =
            [options.start, options.end].iter().any(|place| matches!(place, Some(Place::Corner(_))));
        let [rows, cols] = [table.size.rows(), table.size.cols()].map(|side| side.saturating_sub(2));
        let first = Position::new(rows.min(1), cols.min(1));
        let inner_floor = wall
            .tiles
            .cropped(first, table.size.part(rows.min(SAMPLE_SIDE), cols.min(SAMPLE_SIDE)))
            .inverted();
        let is_our_csv =
            table.look == Some((Format::Spaced, ",")) && table.symbols.iter().all(|it| it.is_among("01234"));
        Self { reading, inner_floor, is_sample: rows.min(cols) > SAMPLE_SIDE, is_our_csv, has_corner }
    }

    fn maze(&self) -> Option<&Maze> {
        self.reading.as_ref().ok().map(|found| &found.sheet.maze)
    }

    /// Whether an end that was given is on this wall.
    pub fn misses_a_place(&self) -> bool {
        self.reading
            .as_ref()
            .is_err_and(|error| matches!(error.problem, Problem::Ends(_) | Problem::Place(_)))
    }

    /// Whether there is a way from the start to an end; `None` if the maze lacks either.
    fn route(&self) -> Option<bool> {
        let (maze, ends) = self
            .maze()
            .and_then(|maze| Some((maze, maze.ends().ok()?)))
            .filter(|it| !it.1.goals().is_empty())?;
        let reached = maze.grid.floor().reachable_from(ends.starts().iter().copied());
        Some(ends.goals().iter().any(|&goal| reached.contains(goal)))
    }

    /// Whether the ends are marked or given, and there is a way between them.
    pub fn joins_ends(&self) -> bool {
        self.maze().is_some_and(|maze| !maze.markers.is_empty()) && self.route() == Some(true)
    }

    /// Whether the floor hangs together. A tree has as many touching pairs as tiles, and scraps have far fewer.
    fn is_connected(&self) -> bool {
        10 * (self.inner_floor.touching_pairs() + 1) >= 9 * self.inner_floor.len()
    }

    /// Whether it has the look of a maze. The obstacles of an open field are fewer, and lie in scraps.
    pub fn has_corridors(&self) -> bool {
        3 * self.inner_floor.len() >= self.inner_floor.size().tiles() && self.is_connected()
    }

    /// Whether the inside is large enough to judge by, and has walls of its own.
    fn is_telling(&self) -> bool {
        let tiles = self.inner_floor.size().tiles();
        tiles >= TELLING_TILES && 10 * self.inner_floor.len() <= 9 * tiles
    }

    /// The markers that have no way out.
    fn sealed_markers(&self) -> impl Iterator<Item = Position> {
        self.maze()
            .into_iter()
            .flat_map(|maze| maze.markers.iter().map(|(_, at)| at).filter(|&at| maze.grid.ways_out(at) == 0))
    }

    /// Whether a character that open fields are made of is, for once, the wall that its border suggests.
    pub fn bears_out_unusual_rim(&self, rival_joins: impl Fn() -> bool) -> bool {
        let has_route =
            || self.is_sample || self.route().unwrap_or(self.inner_floor.size().tiles() >= TELLING_TILES);
        self.has_corridors()
            && has_route()
            && !((self.misses_a_place() || self.has_corner && !self.is_telling()) && rival_joins())
    }

    /// Whether any other symbol that makes the border is a wall, and not the floor of an open field.
    pub fn bears_out_rim(&self, rim: &Symbol, rival_joins: impl Fn() -> bool) -> bool {
        let Some(maze) = self.maze() else { return !self.misses_a_place() || self.has_corridors() };
        // A maze with no route may wall an end in, but not in a corner, and not with so little floor.
        let is_sparse = 2 * self.inner_floor.len() < self.inner_floor.size().tiles() && !self.is_our_csv;
        let is_corner =
            |at: Position| at.neighbours().iter().filter(|&&it| maze.grid.size().contains(it)).count() <= 2;
        // Holes that are no ends suggest a field that is crossed between its true corners.
        let has_holes =
            || maze.grid.openings().len() > if self.is_telling() && self.has_corridors() { 2 } else { 0 };
        if self.sealed_markers().any(|at| is_sparse || is_corner(at)) || self.has_corner && has_holes() {
            return !rival_joins();
        }
        self.has_corridors()
            || self.is_our_csv
            || self.route() == Some(true)
            || (rim.is_among(USUAL_WALLS) || self.is_connected()) && !rival_joins()
    }
}

/// The start, if it and an end are written in the blank around a walled maze, on sides that join.
pub fn start_outside(maze: &Maze) -> Option<Position> {
    let (start, size) = (*maze.markers.of(End::Start).first()?, maze.grid.size());
    if !maze.markers.goals.iter().any(|&goal| maze.grid.ways_out(goal) > 1) || maze.grid.has_outer_wall() {
        return None;
    }
    let walls = maze.grid.floor().clone().inverted();
    let (first, extent) = walls.bounds()?;
    let last = Position::new(first.row + extent.rows() - 1, first.col + extent.cols() - 1);
    let sides = |at: Position| [at.row < first.row, at.col > last.col, at.row > last.row, at.col < first.col];
    let [near, far] = [Position::default(), Position::new(size.rows() - 1, size.cols() - 1)].map(sides);
    let is_blank = |side: usize| near[side % 4] || far[side % 4];
    let are_joined =
        |one: usize, other: usize| one.abs_diff(other) != 2 || is_blank(one + 1) || is_blank(one + 3);
    let goes_round = |&goal: &Position| {
        (0..4)
            .any(|one| sides(start)[one] && (0..4).any(|other| sides(goal)[other] && are_joined(one, other)))
    };
    let is_walled = maze_nav::Grid::from_floor(maze.grid.floor().cropped(first, extent)).has_outer_wall();
    (is_walled && extent.rows().min(extent.cols()) >= 5 && maze.markers.goals.iter().any(goes_round))
        .then_some(start)
}
