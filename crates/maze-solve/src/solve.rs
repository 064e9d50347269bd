use maze_nav::{Ends, Grid, Route, Solution, Trail};

use crate::{
    Method, Walk,
    accelerators::{LARGE_MAZE, dead_ends},
    shortest,
};

/// Walks a maze to the finish, counting every move. The ends must be those of this grid.
///
/// ```
/// use maze_solve::{Method, solve};
///
/// let maze: maze_nav::Maze = "##### ..#.# #.#.# #...# ###.#".parse()?;
/// let solution = solve(&maze.grid, &maze.ends()?, Method::LeftHand);
/// assert_eq!(solution.route.map(|route| route.length()), Some(7));
/// assert_eq!(solution.steps, Some(10)); // two moves into the dead end, and two back
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(grid: &Grid, ends: &Ends, method: Method) -> Solution {
    if method == Method::Shortest {
        let route = shortest(grid, ends);
        return Solution {
            steps: Some(route.as_ref().map_or(0, |route| route.moves.len() as u64)),
            route,
            explored: None,
        };
    }
    let walk = Walk::new(grid, ends, method);
    let mut trail = Trail::new(grid.size(), walk.start());
    let mut steps = 0;
    for way in walk {
        trail.follow(way, |_| {});
        steps += 1;
    }
    Solution {
        route: ends.is_goal(trail.position()).then(|| trail.into_route()),
        steps: Some(steps),
        explored: None,
    }
}

/// The route that [`solve`] gives, found sooner because the steps need not be counted.
pub fn find_route(grid: &Grid, ends: &Ends, method: Method) -> Option<Route> {
    // A walker leaves a dead end by the tile where it went in, and turns on as if it had met a wall. Only
    // from an inner start can new walls change the route, since it then looks for a wall to begin with.
    let can_skip_dead_ends = method != Method::Shortest && grid.size().on_border(ends.entrance());
    if can_skip_dead_ends && grid.size().tiles() >= LARGE_MAZE {
        solve(&dead_ends::fill(grid, ends), ends, method).route
    } else {
        solve(grid, ends, method).route
    }
}
