use super::step::{Change, Cursor, Look, Step};
use crate::{Direction, Grid, Passages, Position, Size, TileSet};

/// One frame of a [`Film`](super::Film): the look of every tile.
#[derive(Clone, Debug)]
pub struct Board {
    grid: Grid,
    waiting: TileSet,
    /// The tiles that are explored, abandoned or trail; those that are either of the last two; and the last.
    visited: TileSet,
    walked: TileSet,
    trail: TileSet,
    links: Passages,
    cursor: Option<Cursor>,
}

impl Board {
    /// Plain walls and floor.
    pub fn new(grid: Grid) -> Self {
        let [waiting, visited, walked, trail] = [(); 4].map(|()| TileSet::new(grid.size()));
        Self { waiting, visited, walked, trail, links: Passages::none(grid.size()), cursor: None, grid }
    }

    /// Moves on to the next frame.
    pub fn apply(&mut self, step: &Step) {
        for &Change { at, look, link } in &step.changes {
            if look == Look::Wall {
                self.grid.set_wall(at);
            } else {
                self.grid.set_floor(at);
            }
            let is_walked = matches!(look, Look::Abandoned | Look::Trail);
            for (tiles, holds_it) in [
                (&mut self.waiting, look == Look::Waiting),
                (&mut self.visited, is_walked || look == Look::Explored),
                (&mut self.walked, is_walked),
                (&mut self.trail, look == Look::Trail),
            ] {
                if holds_it { tiles.insert(at) } else { tiles.remove(at) }
            }
            // An abandoned tile keeps the line that was walked through it.
            if look != Look::Abandoned {
                self.links.shut(at);
            }
            link.inspect(|&way| self.links.open(at, way));
        }
        self.cursor = step.cursor;
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// How a tile is shown.
    pub fn look(&self, at: Position) -> Look {
        match () {
            () if !self.grid.is_floor(at) => Look::Wall,
            () if self.trail.contains(at) => Look::Trail,
            () if self.walked.contains(at) => Look::Abandoned,
            () if self.visited.contains(at) => Look::Explored,
            () if self.waiting.contains(at) => Look::Waiting,
            () => Look::Floor,
        }
    }

    /// Whether a line joins a tile to the next one that way.
    pub fn is_linked(&self, at: Position, way: Direction) -> bool {
        self.links.is_open(at, way)
    }

    /// Every tile that is not wall.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The tiles that are explored, abandoned or trail.
    pub fn visited(&self) -> &TileSet {
        &self.visited
    }

    /// The tiles that are trail.
    pub fn trail(&self) -> &TileSet {
        &self.trail
    }

    /// Where the work is going on.
    pub fn cursor(&self) -> Option<Cursor> {
        self.cursor
    }
}
