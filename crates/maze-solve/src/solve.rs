use maze_nav::{Ends, Grid, Position, Route, Solution, TileSet, Trail};

use crate::{
    Method, Walk,
    accelerators::{LARGE_MAZE, dead_ends, room_flood::RoomMaze},
    filling::Filling,
    search::{AStar, Frontier, Greedy, Queue, Search, Stack},
    shortest,
};

/// Solves a maze, counting every move or every tile explored. The ends must be those of this grid.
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
    match method {
        Method::Shortest => direct(shortest(grid, ends), None),
        Method::LeftHand | Method::RightHand | Method::Tremaux => walk(grid, ends, method, |_| {}),
        _ => explore(grid, ends, method, |_| {}),
    }
}

/// [`solve`]s a maze, and tells `visit` of each tile that is explored or walked, once and in order. Where the route
/// is found without visiting its tiles, they come last.
pub fn explore(grid: &Grid, ends: &Ends, method: Method, mut visit: impl FnMut(Position)) -> Solution {
    let solution = match method {
        Method::Bfs => return search(Search::new(grid, ends, Queue::default()), visit),
        Method::Dfs => return search(Search::new(grid, ends, Stack::default()), visit),
        Method::Greedy => return search(Search::new(grid, ends, Greedy::toward(ends)), visit),
        Method::Astar => return search(Search::new(grid, ends, AStar::toward(ends)), visit),
        Method::LeftHand | Method::RightHand | Method::Tremaux => {
            let mut unseen = TileSet::new(grid.size()).inverted();
            return walk(grid, ends, method, |at| {
                if unseen.remove_spot(grid.size().spot(at)) {
                    visit(at);
                }
            });
        }
        Method::Shortest => direct(shortest(grid, ends), None),
        Method::DeadEndFilling => {
            let mut filling = Filling::new(grid, ends);
            let filled = filling.by_ref().map(&mut visit).count();
            direct(shortest(&filling.into_grid(), ends), Some(filled))
        }
    };
    solution.route.iter().flat_map(Route::tiles).for_each(visit);
    solution
}

/// The route that [`solve`] gives, found sooner because nothing need be counted.
pub fn find_route(grid: &Grid, ends: &Ends, method: Method) -> Option<Route> {
    // A walker leaves a dead end by the tile where it went in, and turns on as if it had met a wall. Only
    // from an inner start can new walls change the route, since it then looks for a wall to begin with.
    let can_skip_dead_ends =
        method.is_a_walk() && grid.size().on_border(ends.entrance()) || method == Method::DeadEndFilling;
    if can_skip_dead_ends && grid.size().tiles() >= LARGE_MAZE {
        // Where there is only one route, every method finds that one.
        let filled = dead_ends::fill(grid, ends);
        let only_route = RoomMaze::of(&filled, ends).and_then(|rooms| rooms.only_route());
        only_route.or_else(|| solve(&filled, ends, method).route)
    } else {
        solve(grid, ends, method).route
    }
}

fn search(mut search: Search<impl Frontier>, visit: impl FnMut(Position)) -> Solution {
    let explored = search.by_ref().map(visit).count();
    direct(search.route(), Some(explored))
}

fn walk(grid: &Grid, ends: &Ends, method: Method, mut stand_on: impl FnMut(Position)) -> Solution {
    let walk = Walk::new(grid, ends, method);
    let (mut at, mut steps) = (walk.start(), 0);
    let mut trail = Trail::new(grid.size(), at);
    stand_on(at);
    for way in walk {
        trail.follow(way, |_| {});
        (at, steps) = (at.step(way), steps + 1);
        stand_on(at);
    }
    Solution { route: ends.is_goal(at).then(|| trail.into_route()), steps: Some(steps), explored: None }
}

/// The solution of a method that makes no move but the route's.
fn direct(route: Option<Route>, explored: Option<usize>) -> Solution {
    Solution { steps: Some(route.as_ref().map_or(0, |route| route.moves.len() as u64)), route, explored }
}
