use maze_nav::{Ends, Grid, Maze, Route};

use crate::{
    accelerators::{LARGE_MAZE, dead_ends, flood::Flood},
    queue_search,
};

/// The fewest and the most tiles that a flood wets between two looks at whether it has arrived.
const FIRST_ROUND: usize = 32;
const LONGEST_ROUND: usize = 1 << 18;

/// A most direct route between the nearest pair of a start and a goal. It is the same on every run.
///
/// The ends must be those of this grid.
pub fn shortest(grid: &Grid, ends: &Ends) -> Option<Route> {
    if grid.size().tiles() < LARGE_MAZE {
        queue_search::shortest(grid, ends)
    } else {
        from_both_ends(&dead_ends::fill(grid, ends), ends)
    }
}

/// The [`shortest`] route between a maze's own ends. `None` if there is none, or if the ends are unclear.
pub fn shortest_through(maze: &Maze) -> Option<Route> {
    shortest(&maze.grid, &maze.ends().ok()?)
}

/// Floods from each end on a thread of its own. The rounds are set by tile counts, never by timing.
fn from_both_ends(grid: &Grid, ends: &Ends) -> Option<Route> {
    let (size, floor) = (grid.size(), grid.floor());
    let (mut outward, mut homeward) =
        rayon::join(|| Flood::new(floor, ends.starts()), || Flood::new(floor, ends.goals()));
    let mut round = FIRST_ROUND;
    let meeting = loop {
        rayon::join(|| outward.spread(round), || homeward.spread(round));
        // Until the outward flood passes a goal, every route crosses its front.
        let goal = outward.lowest(ends.goals().iter().map(|&at| size.spot(at)));
        if let Some(meeting) = goal.or_else(|| homeward.lowest(outward.front().iter().copied())) {
            break meeting;
        }
        if outward.front().is_empty() || homeward.front().is_empty() {
            return None;
        }
        round = (2 * round).min(LONGEST_ROUND).max(ends.goals().len());
    };
    let ((mut moves, start), (onward, _)) =
        rayon::join(|| outward.descend(meeting), || homeward.descend(meeting));
    moves.reverse();
    for way in &mut moves {
        *way = way.back();
    }
    moves.extend(onward);
    Some(Route { start: size.position(start), moves })
}
