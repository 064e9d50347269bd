use crate::{Direction, Position};

/// How a tile is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Wall.
    Wall,
    /// Plain floor.
    Floor,
    /// On a frontier, and not yet taken from it.
    Waiting,
    /// Taken from a frontier, or filled as a dead end.
    Explored,
    /// Walked, and since backed out of.
    Abandoned,
    /// On the way from the start to the walker, or on the route.
    Trail,
}

/// One tile's new look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The tile.
    pub at: Position,
    /// Its look.
    pub look: Look,
    /// The side on which a line joins it to the next tile.
    pub link: Option<Direction>,
}

/// Where the work is going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// The tile.
    pub at: Position,
    /// The way that it faces, if it walked there.
    pub heading: Option<Direction>,
}

/// All that changes from one frame to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// The tiles, in order.
    pub changes: Vec<Change>,
    /// The cursor afterwards.
    pub cursor: Option<Cursor>,
}

impl Change {
    /// A change with no line.
    pub fn new(at: Position, look: Look) -> Self {
        Self { at, look, link: None }
    }

    /// A trail that has gone on to this tile by a move that way.
    pub fn trail(at: Position, way: Direction) -> Self {
        Self { at, look: Look::Trail, link: Some(way.back()) }
    }
}
