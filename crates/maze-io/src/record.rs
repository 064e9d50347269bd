//! What reading and writing the JSON record share.

use maze_nav::{Ends, Grid, Markers, Position};
use serde::{Deserialize, Serialize};

/// A count, which some programs write as `5.0`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Whole(pub usize);

impl TryFrom<f64> for Whole {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        (number >= 0.0 && number.fract() == 0.0)
            .then_some(Self(number as usize))
            .ok_or("expected a whole number")
    }
}

/// `[ROW, COL]`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tile([Whole; 2]);

impl From<Tile> for Position {
    fn from(Tile([row, col]): Tile) -> Self {
        Self::new(row.0, col.0)
    }
}

impl From<Position> for Tile {
    fn from(at: Position) -> Self {
        Self([Whole(at.row), Whole(at.col)])
    }
}

/// The markers that a record's `start` and `end` stand for, if it does not list them.
///
/// They stand for none if the openings tell the same. In a solved record they are where the route happened to
/// begin and finish, so any tile of a wide door will do.
pub fn markers_meant(grid: &Grid, [start, goal]: [Option<Position>; 2], is_solved: bool) -> Markers {
    let holds_them = |told: &Ends| {
        start.is_some_and(|at| told.is_start(at))
            && goal.map_or(told.goals().is_empty(), |at| told.is_goal(at))
    };
    match Markers::default().ends_in(grid) {
        Ok(told)
            if holds_them(&told) && (is_solved || told.starts().len() == 1 && told.goals().len() <= 1) =>
        {
            Markers::default()
        }
        _ => Markers { starts: Vec::from_iter(start), goals: Vec::from_iter(goal) },
    }
}
