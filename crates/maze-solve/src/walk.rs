use maze_nav::{Direction, Ends, Grid, Position, TileSet};

use crate::{
    Method, shortest,
    tremaux::Tremaux,
    wall_follower::{Hand, WallFollower},
};

/// Every move that a method makes, dead ends included. It stops on a goal, or when the method gives up.
///
/// A method that is no walk goes straight along a shortest route.
pub struct Walk<'a> {
    start: Position,
    facing: Direction,
    at: Position,
    goals: TileSet,
    walker: Walker<'a>,
}

enum Walker<'a> {
    Hand(WallFollower<'a>),
    Chalk(Tremaux),
    Route(std::vec::IntoIter<Direction>),
}

impl<'a> Walk<'a> {
    /// A walk that has not made its first move.
    pub fn new(grid: &'a Grid, ends: &Ends, method: Method) -> Self {
        let route = if method.is_a_walk() { None } else { shortest(grid, ends) };
        let start = route.as_ref().map_or(ends.entrance(), |route| route.start);
        let size = grid.size();
        let back_to_a_wall = || Direction::ALL.into_iter().find(|way| !grid.can_move(start, way.back()));
        let facing = size.inward(start).or_else(back_to_a_wall).unwrap_or(Direction::North);
        let walker = match method {
            Method::LeftHand => Walker::Hand(WallFollower::new(grid, start, facing, Hand::Left)),
            Method::RightHand => Walker::Hand(WallFollower::new(grid, start, facing, Hand::Right)),
            Method::Tremaux => Walker::Chalk(Tremaux::new(grid, start, facing)),
            _ => Walker::Route(route.map_or_default(|route| route.moves).into_iter()),
        };
        Self { start, facing, at: start, goals: TileSet::of(size, ends.goals().iter().copied()), walker }
    }

    /// The first tile.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The way that the walker faces before its first move.
    pub fn first_heading(&self) -> Direction {
        self.facing
    }

    /// Whether the walker stands on a goal.
    #[inline]
    pub fn has_arrived(&self) -> bool {
        self.goals.contains(self.at)
    }
}

impl Iterator for Walk<'_> {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        if self.has_arrived() {
            return None;
        }
        let way = match &mut self.walker {
            Walker::Hand(walker) => walker.next_move(self.at),
            Walker::Chalk(walker) => walker.next_move(self.at),
            Walker::Route(moves) => moves.next(),
        }?;
        self.at = self.at.step(way);
        Some(way)
    }
}
