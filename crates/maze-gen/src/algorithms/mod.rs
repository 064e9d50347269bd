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

use maze_nav::Rectangle;

use crate::{Algorithm, accelerators::Ground, dice::Dice};

/// Makes a perfect maze of these rooms.
pub type Carver<T> = fn(&T, &mut Dice) -> <T as maze_nav::Topology>::Passages;

impl Algorithm {
    /// The algorithm, if it asks only for rooms and their neighbours.
    pub(crate) fn carver<T: Ground>(self) -> Option<Carver<T>> {
        Some(match self {
            Self::Backtracker => backtracker::carve,
            Self::Kruskal => kruskal::carve,
            Self::Prim => prim::carve,
            Self::Wilson => wilson::carve,
            Self::AldousBroder => aldous_broder::carve,
            Self::HuntAndKill => hunt_and_kill::carve,
            Self::GrowingTree => growing_tree::carve,
            Self::Deitel | Self::Eller | Self::Sidewinder | Self::BinaryTree | Self::Division => return None,
        })
    }

    /// The algorithm, for a rectangle without a mask.
    pub(crate) fn row_carver(self) -> Option<Carver<Rectangle>> {
        Some(match self {
            Self::Eller => |rooms, dice| eller::carve(rooms.size(), dice),
            Self::Sidewinder => |rooms, dice| sidewinder::carve(rooms.size(), dice),
            Self::BinaryTree => |rooms, dice| binary_tree::carve(rooms.size(), dice),
            Self::Division => |rooms, dice| division::carve(rooms.size(), dice),
            _ => return self.carver(),
        })
    }
}
