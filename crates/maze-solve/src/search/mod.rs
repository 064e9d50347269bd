//! One search, which is four by its [`Frontier`]. Take a tile from the frontier; stop if it is the end; otherwise
//! add its unexplored neighbours. Each remembers where it was reached from, and the way back is the route.

mod estimate;
mod frontier;

use maze_nav::{Direction, Ends, Grid, Position, Route, TileSet};

pub use self::frontier::{AStar, Frontier, Greedy, Lead, Queue, Stack};
use crate::accelerators::signposts::Signposts;

/// The tiles in the order in which they are taken from the frontier, each once.
///
/// ```
/// use maze_solve::search::{AStar, Queue, Search};
///
/// let maze: maze_nav::Maze = "..... S...E .....".parse()?;
/// let ends = maze.ends()?;
/// assert_eq!(Search::new(&maze.grid, &ends, Queue::default()).count(), 12);
/// assert_eq!(Search::new(&maze.grid, &ends, AStar::toward(&ends)).count(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search<'a, F> {
    ends: &'a Ends,
    frontier: F,
    unexplored: TileSet,
    way_back: Signposts,
    reached: Option<Position>,
}

impl<'a, F: Frontier> Search<'a, F> {
    /// A search whose frontier holds the start.
    pub fn new(grid: &Grid, ends: &'a Ends, mut frontier: F) -> Self {
        // No move leads to a start, and the route never asks for one.
        for &at in ends.starts() {
            frontier.add(Lead { at, came: Direction::North, steps: 0 });
        }
        Self {
            ends,
            frontier,
            unexplored: grid.floor().clone(),
            way_back: Signposts::new(grid.size()),
            reached: None,
        }
    }

    /// The route, once the end has been reached.
    pub fn route(&self) -> Option<Route> {
        let (mut at, mut moves) = (self.reached?, Vec::new());
        while !self.ends.is_start(at) {
            moves.push(self.way_back.at(at).back());
            at = at.step(self.way_back.at(at));
        }
        moves.reverse();
        Some(Route { start: at, moves })
    }
}

impl<F: Frontier> Iterator for Search<'_, F> {
    type Item = Position;

    #[inline]
    fn next(&mut self) -> Option<Position> {
        while self.reached.is_none() {
            let Lead { at, came, steps } = self.frontier.take()?;
            // A tile joins the frontier once for each way that leads to it.
            if !self.unexplored.contains(at) {
                continue;
            }
            self.unexplored.remove(at);
            self.way_back.set(at, came.back());
            if self.ends.is_goal(at) {
                self.reached = Some(at);
            }
            for way in self.unexplored.ways_from(at) {
                self.frontier.add(Lead { at: at.step(way), came: way, steps: steps + 1 });
            }
            return Some(at);
        }
        None
    }
}
