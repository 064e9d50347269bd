use crate::{Direction, Position, Route, Size, Spot, TileSet};

/// The marks that a walker leaves: its walk so far, with each loop erased as it closes.
///
/// Backing out of a dead end is the smallest such loop. Unmarking only the tile just left, as the Rowan
/// handout does, would be right for that loop alone.
#[derive(Clone, Debug)]
pub struct Trail {
    route: Route,
    marked: TileSet,
    at: Spot,
}

impl Trail {
    /// A trail of one tile.
    pub fn new(size: Size, start: Position) -> Self {
        let route = Route { start, moves: Vec::new() };
        Self { route, marked: TileSet::of(size, [start]), at: size.spot(start) }
    }

    /// Follows one move within the grid, and tells `unmarked` of each tile that it erases.
    #[inline]
    pub fn follow(&mut self, way: Direction, mut unmarked: impl FnMut(Spot)) {
        let size = self.marked.size();
        let next = size.step(self.at, way);
        if self.marked.contains_spot(next) {
            while self.at != next
                && let Some(last) = self.route.moves.pop()
            {
                self.marked.remove_spot(self.at);
                unmarked(self.at);
                self.at = size.step(self.at, last.back());
            }
        } else {
            self.marked.insert_spot(next);
            self.route.moves.push(way);
            self.at = next;
        }
    }

    /// Where the walker stands.
    pub fn position(&self) -> Position {
        self.marked.size().position(self.at)
    }

    /// The tiles marked now.
    pub fn marked(&self) -> &TileSet {
        &self.marked
    }

    /// The route from the start to where the walker stands.
    pub fn into_route(self) -> Route {
        self.route
    }
}
