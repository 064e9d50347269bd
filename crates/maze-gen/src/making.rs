//! A maze being made, as a film of what its algorithm did.

use std::iter;

use maze_nav::{
    Board, Change, Cursor, Direction, Film, Grid, Lattice, Look, Maze, Position, Rectangle, Room, Step,
    TileSet, Way,
};

use crate::{
    Algorithm, Recipe,
    observer::{Event, MAX_EVENTS},
};

/// The most tiles in a maze whose making is filmed.
const MAX_TILES: usize = 1_000_000;

/// The steps that made one maze.
///
/// ```
/// use maze_gen::{Algorithm, Recipe};
/// use maze_nav::Film;
///
/// let making = Recipe::new("7x7".parse()?, Algorithm::Kruskal)?.film(1)?;
/// assert_eq!(making.steps().count(), 8 + 1); // a step for each passage, and one for the doors
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Making {
    maze: Maze,
    lattice: Lattice,
    begins_open: bool,
    events: Vec<Event>,
}

/// Why a maze's making cannot be filmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FilmError {
    /// The maze is too large.
    #[error("the maze is past the limit of 1,000,000 tiles for an animation")]
    TooManyTiles,
    /// A random walk went on too long.
    #[error("making the maze is past the limit of 5,000,000 steps for an animation")]
    TooManySteps,
}

impl Recipe {
    /// Checks that its mazes are small enough to film.
    pub fn check_film(&self) -> Result<(), FilmError> {
        if self.size().tiles() > MAX_TILES { Err(FilmError::TooManyTiles) } else { Ok(()) }
    }

    /// Makes the maze for this seed, as [`generate`](Self::generate) does, and keeps every step.
    pub fn film(&self, seed: u64) -> Result<Making, FilmError> {
        self.check_film()?;
        let mut events = Vec::new();
        let maze = self.generate_watched(seed, &mut events);
        let (lattice, begins_open) = (self.frame.lattice, self.algorithm() == Algorithm::Division);
        (events.len() < MAX_EVENTS)
            .then_some(Making { maze, lattice, begins_open, events })
            .ok_or(FilmError::TooManySteps)
    }
}

impl Making {
    /// The maze that it ends on.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }
}

impl Film for Making {
    fn opening(&self) -> Board {
        let (size, rooms) = (self.lattice.size(), self.lattice.rooms());
        let last = self.lattice.tile_of(Position::new(rooms.rows() - 1, rooms.cols() - 1));
        let is_open = |at: &Position| {
            self.begins_open && (1..=last.row).contains(&at.row) && (1..=last.col).contains(&at.col)
        };
        Board::new(Grid::from_floor(TileSet::of(size, size.positions().filter(is_open))))
    }

    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        let rooms = Rectangle::new(self.lattice.rooms());
        let mut stage = Stage {
            lattice: self.lattice,
            rooms,
            board: self.opening(),
            walk: Vec::new(),
            changes: Vec::new(),
        };
        // A frontier grows in the step that adds the room beside it.
        let mut groups = self.events.chunk_by(|_, next| matches!(next, Event::Reserved(_)));
        let mut is_over = false;
        Box::new(iter::from_fn(move || match groups.next() {
            Some(events) => Some(stage.step(events)),
            None => (!std::mem::replace(&mut is_over, true)).then(|| stage.doors(&self.maze.grid)),
        }))
    }
}

/// Turns what was done to rooms into changes of tiles.
struct Stage {
    lattice: Lattice,
    rooms: Rectangle,
    board: Board,
    /// The tiles of the walk outside the tree, less its loops.
    walk: Vec<Position>,
    changes: Vec<Change>,
}

impl Stage {
    fn step(&mut self, events: &[Event]) -> Step {
        let cursor = events.iter().filter_map(|&event| self.show(event)).last();
        let step = Step { changes: std::mem::take(&mut self.changes), cursor };
        self.board.apply(&step);
        step
    }

    /// The doors are cut last.
    fn doors(&self, maze: &Grid) -> Step {
        let doors = maze.floor().without(self.board.grid().floor());
        Step { changes: doors.iter().map(|at| Change::new(at, Look::Floor)).collect(), cursor: None }
    }

    fn show(&mut self, event: Event) -> Option<Cursor> {
        let at = match event {
            Event::Rooted(room) => self.paint([self.tile(room)], Look::Floor),
            Event::Dotted(at) => self.paint([at], Look::Floor),
            Event::Moved(room) => self.tile(room),
            Event::Walked(room, way) => self.walk(room, way),
            Event::Opened(room, way) => {
                self.walk.clear();
                let tiles = self.passage(self.rooms.position(room), Direction::from_number(way));
                self.paint(tiles.into_iter().rev(), Look::Floor)
            }
            Event::OpenedAt(room, way) => self.paint(self.passage(room, way), Look::Floor),
            Event::Reserved(room) => {
                self.paint([self.tile(room)], Look::Waiting);
                return None;
            }
            Event::Divided { first, side, length, gap } => {
                self.divide(first, side, length as usize, gap as usize)
            }
        };
        // One who is in the next room has walked there.
        let from = self.board.cursor().map(|cursor| self.lattice.room_at(cursor.at));
        let leads_here =
            |&way: &Direction| from.is_some_and(|from| from.step(way) == self.lattice.room_at(at));
        Some(Cursor { at, heading: Direction::ALL.into_iter().find(leads_here) })
    }

    /// Gives some tiles a look, and returns the last.
    fn paint(&mut self, tiles: impl IntoIterator<Item = Position>, look: Look) -> Position {
        self.changes.extend(tiles.into_iter().map(|at| Change::new(at, look)));
        self.changes.last().map_or_default(|change| change.at)
    }

    fn tile(&self, room: Room) -> Position {
        self.lattice.tile_of(self.rooms.position(room))
    }

    /// The tiles from a room to the next, both included.
    fn passage(&self, room: Position, way: Direction) -> Vec<Position> {
        let [from, to] = [room, room.step(way)].map(|room| self.lattice.tile_of(room));
        self.lattice.size().ray(from, way).take_while(|&at| at != to).chain([to]).collect()
    }

    /// One move of Wilson's walk, which erases a loop if it closes one.
    fn walk(&mut self, room: Room, way: Way) -> Position {
        let way = Direction::from_number(way);
        let tiles = self.passage(self.rooms.position(room), way);
        let to = tiles[tiles.len() - 1];
        if self.walk.is_empty() {
            self.walk.push(tiles[0]);
            self.paint([tiles[0]], Look::Trail);
        }
        if self.board.look(to) == Look::Trail {
            let kept = self.walk.iter().rposition(|&at| at == to).map_or(0, |last| last + 1);
            self.changes.extend(self.walk.drain(kept..).map(|at| Change::new(at, Look::Wall)));
        } else {
            let new = tiles[1..].iter().copied().filter(|&at| self.board.look(at) == Look::Wall);
            self.changes.extend(new.clone().map(|at| Change::trail(at, way)));
            self.walk.extend(new);
        }
        to
    }

    /// Puts up a wall, and returns its gap.
    fn divide(&mut self, first: Position, side: Direction, length: usize, gap: usize) -> Position {
        let along = if side == Direction::East { Direction::South } else { Direction::East };
        let between = |rooms_along: usize| {
            let tiles =
                self.passage(self.lattice.rooms().ray(first, along).nth(rooms_along).unwrap_or(first), side);
            tiles[1..tiles.len() - 1].to_vec()
        };
        let (starts, gaps, lasts) = (between(0), between(gap), between(length - 1));
        for (start, last) in starts.into_iter().zip(lasts) {
            let line = self.lattice.size().ray(start, along).take_while(|&at| at <= last);
            self.paint(line.filter(|at| !gaps.contains(at)), Look::Wall);
        }
        gaps[0]
    }
}
