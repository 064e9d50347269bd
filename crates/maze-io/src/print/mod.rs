//! PDF. [`pdf`] is the file, a [`page`] is drawn on, and a [`worksheet`] and a [`book`] are layouts of pages.

pub mod book;
mod embedding;
pub mod font;
mod page;
pub mod paper;
pub mod pdf;
pub mod stationery;
pub mod wording;
pub mod worksheet;
