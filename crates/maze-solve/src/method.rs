use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A way to solve a maze. On a loop-free maze they all give the same route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// A most direct route.
    Shortest,
    /// Keep the left hand on the wall, as in the Rowan handout.
    LeftHand,
    /// Keep the right hand on the wall, as in Deitel's.
    RightHand,
    /// Chalk every passage, which finds a route whenever there is one.
    Tremaux,
    /// Breadth-first search.
    Bfs,
    /// Depth-first search.
    Dfs,
    /// Greedy best-first search, by the Manhattan distance.
    Greedy,
    /// A* search, by the Manhattan distance.
    Astar,
    /// Fill dead ends until none is left, and take the shortest route through the rest.
    DeadEndFilling,
}

impl Method {
    /// Whether it goes from tile to tile, as a person in the maze would, and may take wrong turnings.
    pub fn is_a_walk(self) -> bool {
        matches!(self, Self::LeftHand | Self::RightHand | Self::Tremaux)
    }

    /// Whether it looks at tiles here and there, as one can from above, and counts them.
    pub fn explores(self) -> bool {
        !self.is_a_walk() && self != Self::Shortest
    }
}
