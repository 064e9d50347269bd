use crate::{Direction, Position, Size, TileSet, Trail};

/// A walk as it stands after some of its moves: what text frames, the live view and a GIF all show.
#[derive(Clone, Debug)]
pub struct Replay {
    trail: Trail,
    visited: TileSet,
    heading: Direction,
    moves: usize,
    erased: Vec<Position>,
}

impl Replay {
    /// A walker on its first tile.
    pub fn new(size: Size, start: Position, heading: Direction) -> Self {
        Self {
            trail: Trail::new(size, start),
            visited: TileSet::of(size, [start]),
            heading,
            moves: 0,
            erased: Vec::new(),
        }
    }

    /// Makes one move within the grid.
    pub fn step(&mut self, way: Direction) {
        let size = self.visited.size();
        self.erased.clear();
        self.trail.follow(way, |spot| self.erased.push(size.position(spot)));
        self.visited.insert(self.trail.position());
        (self.heading, self.moves) = (way, self.moves + 1);
    }

    /// Where the walker stands.
    pub fn position(&self) -> Position {
        self.trail.position()
    }

    /// The way that it faces.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// How many moves it has made.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// Every tile that it has stood on.
    pub fn visited(&self) -> &TileSet {
        &self.visited
    }

    /// Whether a tile is on the way back to the start. Other visited tiles are dead ends or loops.
    pub fn is_on_trail(&self, at: Position) -> bool {
        self.trail.marked().contains(at)
    }

    /// The tiles that the last move took off the trail, from the one that the walker left.
    pub fn erased(&self) -> &[Position] {
        &self.erased
    }
}
