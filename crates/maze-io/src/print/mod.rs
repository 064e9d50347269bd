//! PDF. [`pdf`] is the file, a [`page`] is drawn on, and a [`worksheet`] and a [`book`] are layouts of pages.

pub mod book;
mod embedding;
mod page;
pub mod pdf;
pub mod worksheet;
