use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A way to make a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Algorithm {
    /// Floor scattered at random, as in Deitel's exercise. It has loops and sealed pockets.
    Deitel,
    /// Long winding corridors and few dead ends.
    Backtracker,
    /// Many short dead ends, and no grain.
    Kruskal,
    /// Short branches that spread from one point.
    Prim,
    /// Every perfect maze is equally likely.
    Wilson,
    /// The same mazes as Wilson's, more slowly.
    AldousBroder,
    /// Made row by row, with a long corridor at the bottom.
    Eller,
    /// An open top row, and a route that never turns back up.
    Sidewinder,
    /// An open top row and right column, and a diagonal grain.
    BinaryTree,
    /// Long corridors, much like the backtracker's.
    HuntAndKill,
    /// Halfway between the backtracker and Prim's.
    GrowingTree,
    /// Long straight walls around nested boxes.
    Division,
}

impl Algorithm {
    /// Whether it walks at random, and so makes every perfect maze as often as any other.
    pub(crate) fn is_uniform(self) -> bool {
        matches!(self, Self::Wilson | Self::AldousBroder)
    }

    /// Whether all of its floor is connected, without a loop.
    pub fn is_perfect(self) -> bool {
        self != Self::Deitel
    }
}
