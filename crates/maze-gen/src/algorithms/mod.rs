//! One file per algorithm. All but Deitel's carve passages between rooms, and know nothing of tiles or doors.

mod aldous_broder;
mod backtracker;
mod binary_tree;
pub mod deitel;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod sidewinder;
mod wilson;

use maze_nav::{Named, Size};

use crate::{dice::Dice, passages::Passages};

/// A way to make a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Named for Algorithm {
    const ALL: &'static [Self] = &[
        Self::Deitel,
        Self::Backtracker,
        Self::Kruskal,
        Self::Prim,
        Self::Wilson,
        Self::AldousBroder,
        Self::Eller,
        Self::Sidewinder,
        Self::BinaryTree,
        Self::HuntAndKill,
        Self::GrowingTree,
        Self::Division,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Deitel => "deitel",
            Self::Backtracker => "backtracker",
            Self::Kruskal => "kruskal",
            Self::Prim => "prim",
            Self::Wilson => "wilson",
            Self::AldousBroder => "aldous-broder",
            Self::Eller => "eller",
            Self::Sidewinder => "sidewinder",
            Self::BinaryTree => "binary-tree",
            Self::HuntAndKill => "hunt-and-kill",
            Self::GrowingTree => "growing-tree",
            Self::Division => "division",
        }
    }
}

impl Algorithm {
    /// Whether all of its floor is connected, without a loop.
    pub fn is_perfect(self) -> bool {
        self.carver().is_some()
    }

    pub(crate) fn carver(self) -> Option<fn(Size, &mut Dice) -> Passages> {
        Some(match self {
            Self::Deitel => return None,
            Self::Backtracker => backtracker::carve,
            Self::Kruskal => kruskal::carve,
            Self::Prim => prim::carve,
            Self::Wilson => wilson::carve,
            Self::AldousBroder => aldous_broder::carve,
            Self::Eller => eller::carve,
            Self::Sidewinder => sidewinder::carve,
            Self::BinaryTree => binary_tree::carve,
            Self::HuntAndKill => hunt_and_kill::carve,
            Self::GrowingTree => growing_tree::carve,
            Self::Division => division::carve,
        })
    }
}
