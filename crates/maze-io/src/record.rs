//! What the reader and the writer of the JSON record must agree on.

use maze_nav::{Ends, Grid, Markers, Position};

/// The markers that a record's `start` and `end` stand for, if it does not list them.
///
/// They stand for none if the openings tell the same. In a solved record they are where the route happened to
/// begin and finish, so any tile of a wide door will do.
pub fn markers_meant(grid: &Grid, [start, goal]: [Option<Position>; 2], is_solved: bool) -> Markers {
    let markers = Markers { starts: Vec::from_iter(start), goals: Vec::from_iter(goal) };
    let holds_them = |told: &Ends| {
        start.is_some_and(|at| told.starts.contains(&at))
            && goal.map_or(told.goals.is_empty(), |at| told.is_goal(at))
    };
    match Markers::default().ends_in(grid) {
        Ok(told) if holds_them(&told) && (is_solved || told.starts.len() == 1 && told.goals.len() <= 1) => {
            Markers::default()
        }
        _ => markers,
    }
}
