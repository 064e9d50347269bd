use maze_nav::{End, Point};

/// Where an end is.
#[derive(Clone, Copy, Debug)]
pub struct EndMark {
    pub end: End,
    pub at: Point,
    /// For a door, the step of length 1 that leads out of it.
    pub outward: Option<Point>,
}
