use maze_nav::{Direction, End, Position, Size, TileSet};

use super::demand::Count;
use crate::Method;

/// A fault, with the answer in which it was found.
#[derive(Clone, Debug)]
pub struct Rejection {
    /// What is wrong.
    pub fault: Fault,
    /// The floor as the answer has it, and the tiles that it marks or spells, if it does either.
    pub shown: Option<Box<[TileSet; 2]>>,
}

impl From<Fault> for Rejection {
    fn from(fault: Fault) -> Self {
        Self { fault, shown: None }
    }
}

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// The answer is empty.
    #[error("there is no output at all")]
    NoOutput,
    /// The output has nothing for this maze.
    #[error("its answer is missing")]
    Missing,
    /// There are only words, and there is a route.
    #[error("no route is drawn or spelled, but there is one from {0}")]
    OnlyWords(Position),
    /// The last answer is that there is no route, and there is one.
    #[error("it says that there is no route, but there is one from {0}")]
    Denied(Position),
    /// Nothing in the answer has the walls of this maze, whose size is given.
    #[error("the walls of this {0} maze were not found in the answer")]
    NoMaze(Size),
    /// The answer stands before that to an earlier maze, whose number from 1 is given.
    #[error("it is out of order: it comes before the answer to maze {0}")]
    OutOfOrder(usize),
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
    /// The route changes its character.
    #[error("the route changes its mark at {0}; use one character for all of it")]
    MixedMarks(Position),
    /// There are more characters than floor, route, dead ends and the ends' letters.
    #[error("{0} has a third kind of mark; use one for the route, and at most one more for dead ends")]
    ThirdMark(Position),
    /// A route is spelled or claimed, and there is none.
    #[error("it says that there is a route, but there is none")]
    SpelledInVain,
    /// The first position is neither end.
    #[error("the route begins at {0}, which is neither end; positions are (row, column), from 0")]
    WrongBeginning(Position),
    /// A move goes into a wall, or off the maze.
    #[error("move {number} goes {way} from {from}, where there is no floor")]
    Blocked {
        /// The move's number, from 1.
        number: usize,
        /// The tile that it leaves.
        from: Position,
        /// The way that it goes.
        way: Direction,
    },
    /// Two positions in a row are not neighbours.
    #[error("the route jumps from {0} to {1}")]
    Jump(Position, Position),
    /// A spelled route visits a tile twice.
    #[error("the route comes back to {0}; dead ends and loops must be left out")]
    Revisit(Position),
    /// A spelled route stops elsewhere than at the end.
    #[error("the route stops at {0}, which is not the end")]
    WrongEnding(Position),
    /// A number was demanded, and none is printed.
    #[error("no number is printed")]
    NoNumber,
    /// The last number is not the one demanded.
    #[error("the last number is {printed}, but {}", match expected {
        Some(expected) => format!("it should be {expected}"),
        None => "there is no route".into(),
    })]
    WrongNumber {
        /// What is printed.
        printed: f64,
        /// The right number, if there is a route.
        expected: Option<usize>,
        /// The other count, if the number is that.
        counts: Option<Count>,
    },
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
    /// A frame is ahead of the walk.
    #[error("frame {0} has skipped a move: {1}; print the maze after every move, backing up included")]
    MovesSkipped(usize, Rule),
    /// A frame does not mark the walker's tile.
    #[error("frame {0} does not show the walker where it is: {1}")]
    NoWalker(usize, Rule),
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
    /// Its next move.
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
    /// It makes no more moves.
    #[error("the walk is over")]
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
    pub(super) fn shown_on(self, floor: TileSet, marks: TileSet) -> Rejection {
        Rejection { fault: self, shown: Some(Box::new([floor, marks])) }
    }

    /// The tile to point at.
    pub fn position(&self) -> Option<Position> {
        match *self {
            Self::NoOutput
            | Self::Missing
            | Self::OnlyWords(_)
            | Self::Denied(_)
            | Self::NoMaze(_)
            | Self::OutOfOrder(_)
            | Self::Transposed
            | Self::SpelledInVain
            | Self::NoNumber
            | Self::WrongNumber { .. } => None,
            Self::StopsShort(rule) | Self::MovesSkipped(_, rule) | Self::NoWalker(_, rule) => rule.target(),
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
            | Self::MixedMarks(at)
            | Self::ThirdMark(at)
            | Self::WrongBeginning(at)
            | Self::Blocked { from: at, .. }
            | Self::Jump(at, _)
            | Self::Revisit(at)
            | Self::WrongEnding(at) => Some(at),
        }
    }
}
