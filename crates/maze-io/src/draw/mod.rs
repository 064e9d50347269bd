//! Pictures. One [`drawing::Drawing`] gives the shapes, and a small back end per format paints them.

pub mod animation;
pub mod canvas;
pub mod drawing;
pub mod end_mark;
pub mod palette;
pub mod png;
mod raster;
pub mod shape;
mod slate;
mod smooth;
pub mod svg;
pub mod tiles;
