use maze_nav::Route;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::Method;

/// What a right answer has to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// A route: marked on the maze, or spelled as moves or positions.
    Route(RouteKind),
    /// A count of this method's route.
    Number(Count, Method),
    /// A frame for each move of this method's walk.
    Trace(Method),
}

/// Which routes will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RouteKind {
    /// Any of the equally short ones.
    Shortest,
    /// That of the left-hand wall follower.
    LeftHand,
    /// That of the right-hand wall follower.
    RightHand,
    /// Any that visits no tile twice.
    Any,
}

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Count {
    /// The route's moves.
    Steps,
    /// Its tiles, which are one more.
    Length,
}

impl RouteKind {
    /// A method that finds such a route.
    pub fn method(self) -> Method {
        match self {
            Self::Shortest | Self::Any => Method::Shortest,
            Self::LeftHand => Method::LeftHand,
            Self::RightHand => Method::RightHand,
        }
    }
}

impl Count {
    /// This count of a route.
    pub fn of(self, route: &Route) -> usize {
        match self {
            Self::Steps => route.moves.len(),
            Self::Length => route.length(),
        }
    }

    pub(super) fn other(self) -> Self {
        if self == Self::Steps { Self::Length } else { Self::Steps }
    }
}
