use maze_nav::{Direction, End, Position, Size};

use crate::Method;

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The answer is empty.
    #[error("there is no output at all")]
    NoOutput,
    /// Nothing in the answer is a maze of this size.
    #[error("no {0} maze was found in the answer")]
    NoMaze(Size),
    /// The answer shows the maze mirrored in its diagonal.
    #[error("the maze is printed with its rows and columns swapped")]
    Transposed,
    /// Floor in the maze is wall in the answer.
    #[error("the walls have changed: {0} should be floor")]
    WallAdded(Position),
    /// Wall in the maze is floor in the answer.
    #[error("the walls have changed: {0} should be wall")]
    WallRemoved(Position),
    /// Wall in the maze is marked in the answer.
    #[error("the marks go through the wall at {0}")]
    ThroughWall(Position),
    /// There is a route, and no mark.
    #[error("nothing is marked, but there is a route from {0}")]
    Unmarked(Position),
    /// There is a mark, and no route.
    #[error("{0} is marked, but there is no route, so nothing should be")]
    MarkedInVain(Position),
    /// The route lacks its first or last tile.
    #[error("the {0} {1} is not marked; a route includes both of its ends")]
    EndUnmarked(End, Position),
    /// The marks do not join the ends.
    #[error("the route has a gap at {0}")]
    Gap(Position),
    /// The marks hold a route, and more.
    #[error("there is a stray mark at {0}, off the route; dead ends and loops must be unmarked")]
    StrayMark(Position),
    /// The marks are a route, but there is a shorter one.
    #[error("the route is {length} tiles long where {shortest} would do; a shorter one leaves it at {fork}")]
    TooLong {
        /// Tiles marked.
        length: usize,
        /// Tiles on a shortest route.
        shortest: usize,
        /// The first tile of that route that is not marked.
        fork: Position,
        /// The wall follower whose route this is, if any.
        follower: Option<Method>,
    },
    /// The marks are a route, but not the one that was demanded.
    #[error("this is not the {} route, which differs from it at {}", .0, .1)]
    OtherRoute(Method, Position),
    /// A frame marks a tile that the walker does not reach next.
    #[error("frame {frame} marks {marked}, but {rule}")]
    WrongMove {
        /// The frame's number, from 1.
        frame: usize,
        /// The tile marked too soon.
        marked: Position,
        /// What should have happened.
        rule: Rule,
    },
    /// A frame marks several new tiles.
    #[error("frame {0} marks more than one new tile, as at {1}; print the maze after every move")]
    MovesSkipped(usize, Position),
    /// The frames end before the walk does.
    #[error("the frames stop too soon: {0}")]
    StopsShort(Rule),
}

/// What a walker does at the point where a trace went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rule {
    /// It has yet to enter.
    #[error("the walk begins on the entrance, {0}")]
    Begin(Position),
    /// Its next move onto a tile that it has not visited.
    #[error("at {from}, facing {facing}, the {} rule goes {way} to {}", .method, .from.step(*.way))]
    Move {
        /// The walker's method.
        method: Method,
        /// The tile that it leaves.
        from: Position,
        /// The way that it faced there.
        facing: Direction,
        /// The way that it goes.
        way: Direction,
    },
    /// It visits nothing more.
    #[error("the walk reaches no further tile")]
    Finish,
}

impl Rule {
    /// The tile that should be marked next.
    pub(super) fn target(self) -> Option<Position> {
        match self {
            Self::Begin(at) => Some(at),
            Self::Move { from, way, .. } => Some(from.step(way)),
            Self::Finish => None,
        }
    }
}

impl Fault {
    /// The tile to point at.
    pub fn position(&self) -> Option<Position> {
        match *self {
            Self::NoOutput | Self::NoMaze(_) | Self::Transposed => None,
            Self::StopsShort(rule) => rule.target(),
            Self::WallAdded(at)
            | Self::WallRemoved(at)
            | Self::ThroughWall(at)
            | Self::Unmarked(at)
            | Self::MarkedInVain(at)
            | Self::EndUnmarked(_, at)
            | Self::Gap(at)
            | Self::StrayMark(at)
            | Self::TooLong { fork: at, .. }
            | Self::OtherRoute(_, at)
            | Self::WrongMove { marked: at, .. }
            | Self::MovesSkipped(_, at) => Some(at),
        }
    }
}
