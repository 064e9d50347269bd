//! Reads a maze on a lattice from a picture: [`pixels`] decodes it, [`ink`] sorts its colours, [`frame`] finds the
//! outer wall, [`lattice`] finds the tiles within it, and [`spots`] finds the ends. [`tiles`] runs these in turn.

mod bitmap;
mod edges;
mod frame;
mod ink;
mod lattice;
mod photo;
mod pixels;
mod ruler;
mod ruling;
mod spots;
mod tiles;

pub use photo::Photo;
pub use tiles::Placement;
