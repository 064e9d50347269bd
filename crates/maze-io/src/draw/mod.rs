//! Pictures. One [`drawing::Drawing`] gives the shapes, and a small back end per format paints them.

pub mod animation;
pub mod book;
mod drawing;
mod font;
mod page;
pub mod palette;
pub mod paper;
pub mod pdf;
pub mod png;
mod raster;
pub mod svg;
