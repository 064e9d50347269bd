//! A method at work, as a film.

use std::iter;

use maze_nav::{Board, Change, Cursor, Ends, Film, Footsteps, Grid, Look, Position, Route, Step, TileSet};

use crate::{
    Method, Walk,
    filling::Filling,
    find_route,
    search::{AStar, Greedy, Queue, Search, Stack},
};

/// A walk has a frame for the start and one for each move. A search has one for each tile that it explores, and a
/// last with the route.
#[derive(Clone, Copy)]
pub struct Tracing<'a> {
    /// The maze.
    pub grid: &'a Grid,
    /// Its ends.
    pub ends: &'a Ends,
    /// The method.
    pub method: Method,
}

impl Tracing<'_> {
    fn explored(&self) -> impl Iterator<Item = Step> {
        let Self { grid, ends, method } = *self;
        let tiles: Box<dyn Iterator<Item = Position>> = match method {
            Method::Dfs => Box::new(Search::new(grid, ends, Stack::default())),
            Method::Greedy => Box::new(Search::new(grid, ends, Greedy::toward(ends))),
            Method::Astar => Box::new(Search::new(grid, ends, AStar::toward(ends))),
            Method::DeadEndFilling => Box::new(Filling::new(grid, ends)),
            Method::Bfs => Box::new(Search::new(grid, ends, Queue::default())),
            Method::Shortest | Method::LeftHand | Method::RightHand | Method::Tremaux => {
                Box::new(iter::empty())
            }
        };
        let mut unexplored =
            if method == Method::DeadEndFilling { TileSet::new(grid.size()) } else { grid.floor().clone() };
        let steps = tiles.map(move |at| {
            unexplored.remove(at);
            let frontier = unexplored.ways_from(at).map(|way| Change::new(at.step(way), Look::Waiting));
            Step {
                changes: frontier.chain([Change::new(at, Look::Explored)]).collect(),
                cursor: Some(Cursor { at, heading: None }),
            }
        });
        steps.chain(
            iter::once_with(move || find_route(grid, ends, method).map(|route| shown(&route))).flatten(),
        )
    }
}

impl Film for Tracing<'_> {
    fn opening(&self) -> Board {
        if !self.method.explores() {
            let walk = Walk::new(self.grid, self.ends, self.method);
            return Footsteps::opening(self.grid, walk.start(), Some(walk.first_heading()));
        }
        let mut board = Board::new(self.grid.clone());
        board.apply(&self.explored().next().unwrap_or_default());
        board
    }

    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        if self.method.explores() {
            return Box::new(self.explored().skip(1));
        }
        let walk = Walk::new(self.grid, self.ends, self.method);
        let mut footsteps = Footsteps::new(self.grid.size(), walk.start());
        Box::new(walk.map(move |way| footsteps.step(way)))
    }
}

fn shown(route: &Route) -> Step {
    let later = route.tiles().skip(1).zip(&route.moves).map(|(at, &way)| Change::trail(at, way));
    Step { changes: iter::once(Change::new(route.start, Look::Trail)).chain(later).collect(), cursor: None }
}
