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

use maze_nav::{Passages, Size};

use crate::{Algorithm, dice::Dice};

/// Makes a perfect maze of so many rooms.
pub type Carver = fn(Size, &mut Dice) -> Passages;

impl Algorithm {
    pub(crate) fn carver(self) -> Option<Carver> {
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
