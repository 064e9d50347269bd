//! A set of tiles at a bit each, and the named operations that spare its users the bits.

mod neighbours;
mod rows;
mod set;

pub use neighbours::TileShape;
pub use set::TileSet;
