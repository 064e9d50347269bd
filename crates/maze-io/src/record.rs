//! The JSON record, as it is both read and written.

use maze_nav::{Ends, Grid, Markers, Position};
use serde::{Deserialize, Serialize};

use crate::Origin;

/// A maze whose rows are held as `G`, and the letters of its route as `R`.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "G: Deserialize<'de>, R: Deserialize<'de>"))]
#[expect(clippy::option_option, reason = "a key may be absent, or present and null")]
pub struct Record<G, R> {
    pub rows: Option<Whole>,
    pub cols: Option<Whole>,
    pub start: Option<Tile>,
    pub end: Option<Tile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starts: Option<Vec<Tile>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ends: Option<Vec<Tile>>,
    pub grid: G,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solved: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    pub length: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    pub steps: Option<Option<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<Option<R>>,
    #[serde(flatten, skip_deserializing)]
    pub origin: Option<Origin>,
}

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
