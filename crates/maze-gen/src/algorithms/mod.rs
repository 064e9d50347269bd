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

use maze_nav::{Mesh, Rectangle, Topology};

use crate::{Algorithm, accelerators::kruskal_blocks, dice::Dice, ground::Ground, observer::Observer, walls};

/// Makes a perfect maze of these rooms.
pub type Carver<T, O> = fn(&T, &mut Dice, &mut O) -> <T as Topology>::Passages;

/// Rooms, and the algorithms that can carve them.
pub trait Carvable: Ground {
    fn carver<O: Observer>(&self, algorithm: Algorithm) -> Option<Carver<Self, O>>;
}

/// The algorithms that ask only for rooms and their neighbours.
fn for_any_rooms<T: Ground, O: Observer>(algorithm: Algorithm) -> Option<Carver<T, O>> {
    Some(match algorithm {
        Algorithm::Backtracker => backtracker::carve,
        Algorithm::Kruskal => kruskal::carve,
        Algorithm::Prim => prim::carve,
        Algorithm::Wilson => wilson::carve,
        Algorithm::AldousBroder => aldous_broder::carve,
        Algorithm::HuntAndKill => hunt_and_kill::carve,
        Algorithm::GrowingTree => growing_tree::carve,
        _ => return None,
    })
}

impl Carvable for Mesh {
    fn carver<O: Observer>(&self, algorithm: Algorithm) -> Option<Carver<Self, O>> {
        for_any_rooms(algorithm)
    }
}

impl Carvable for Rectangle {
    fn carver<O: Observer>(&self, algorithm: Algorithm) -> Option<Carver<Self, O>> {
        Some(match algorithm {
            _ if self.mask().is_some() => return for_any_rooms(algorithm),
            // The very same maze, a block of rooms at a time and on all cores.
            Algorithm::Kruskal if !O::IS_WATCHING && !walls::are_one_block(self.size()) => {
                |rooms, dice, _| kruskal_blocks::carve(rooms.size(), dice)
            }
            Algorithm::Eller => |rooms, dice, observer| eller::carve(rooms.size(), dice, observer),
            Algorithm::Sidewinder => |rooms, dice, observer| sidewinder::carve(rooms.size(), dice, observer),
            Algorithm::BinaryTree => |rooms, dice, observer| binary_tree::carve(rooms.size(), dice, observer),
            Algorithm::Division => |rooms, dice, observer| division::carve(rooms.size(), dice, observer),
            _ => return for_any_rooms(algorithm),
        })
    }
}
