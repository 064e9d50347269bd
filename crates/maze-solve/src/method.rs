use maze_nav::{Ends, Grid, Named, Route, Trail};

use crate::{LARGE_MAZE, Walk, dead_ends, shortest};

/// A way to solve a maze. On a loop-free maze they all give the same route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A most direct route.
    Shortest,
    /// Keep the left hand on the wall, as in the Rowan handout.
    LeftHand,
    /// Keep the right hand on the wall, as in Deitel's.
    RightHand,
    /// Chalk every passage, which finds a route whenever there is one.
    Tremaux,
}

impl Named for Method {
    const ALL: &'static [Self] = &[Self::Shortest, Self::LeftHand, Self::RightHand, Self::Tremaux];

    fn name(self) -> &'static str {
        match self {
            Self::Shortest => "shortest",
            Self::LeftHand => "left-hand",
            Self::RightHand => "right-hand",
            Self::Tremaux => "tremaux",
        }
    }
}

/// What a method found, and how far it walked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The walk with its loops erased, if it reached a goal.
    pub route: Option<Route>,
    /// Every move made, dead ends included.
    pub steps: u64,
}

/// Walks the maze to the finish, counting every move.
pub fn solve(grid: &Grid, ends: &Ends, method: Method) -> Solution {
    if method == Method::Shortest {
        let route = shortest(grid, ends);
        return Solution { steps: route.as_ref().map_or(0, |route| route.moves.len() as u64), route };
    }
    let walk = Walk::new(grid, ends, method);
    let mut trail = Trail::new(grid.size(), walk.start());
    let mut steps = 0;
    for way in walk {
        trail.follow(way, |_| {});
        steps += 1;
    }
    Solution { route: ends.is_goal(trail.position()).then(|| trail.into_route()), steps }
}

/// The route that [`solve`] gives, found sooner because the steps need not be counted.
pub fn find_route(grid: &Grid, ends: &Ends, method: Method) -> Option<Route> {
    // A walker leaves a dead end by the tile where it went in, and turns on as if it had met a wall. Only
    // from an inner start can new walls change the route, since it then looks for a wall to begin with.
    let can_skip_dead_ends = method != Method::Shortest && grid.size().on_border(ends.starts[0]);
    if can_skip_dead_ends && grid.size().tiles() >= LARGE_MAZE {
        solve(&dead_ends::fill(grid, ends), ends, method).route
    } else {
        solve(grid, ends, method).route
    }
}
