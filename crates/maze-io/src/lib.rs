//! Reads mazes as people keep them, and writes them as text, JSON, pictures, animations and books.
//!
//! It works on any [`Read`](std::io::Read) or [`Write`](std::io::Write), and neither opens files nor solves.
//!
//! ```
//! use maze_io::Sheet;
//!
//! let sheet: Sheet = "My maze:\n* * *\n. . .\n* * *\n".parse()?;
//! let route = maze_solve::shortest_through(&sheet.maze);
//! assert_eq!(sheet.with_route(route).to_string(), "* * *\n+ + +\n* * *\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_sheet;
mod colours;
mod draw;
mod format;
mod keys;
mod limits;
mod overlay;
mod parse;
mod print;
mod read;
mod record;
pub mod samples;
mod sheet;
mod stationery;
mod write;
mod write_error;
mod write_options;

pub use any_sheet::{AnySheet, ShapeSheet};
pub use colours::Colours;
pub use draw::animation::{Animation, MAX_FRAMES};
pub use format::{Format, InputFormat, Style};
pub use keys::Keys;
pub use limits::MAX_PIXELS;
pub use overlay::Overlay;
pub use print::book::{Book, BookPuzzle};
pub use read::{
    Doubt, Entry, Excerpt, Finder, Found, Inference, Outline, Photo, Placement, Problem, ReadError,
    ReadOptions, Reader, Remedy, Scene, Template, Threshold,
};
pub use sheet::{Origin, Sheet, Visited};
pub use stationery::{
    Stationery,
    font::Font,
    paper::{Length, Paper},
    wording::{Title, Words},
};
pub use write::{
    ArrayLayer, FrameMarks, Gap, Writer, encode, encode_any, encode_frame, encode_layer, point_out,
};
pub use write_error::WriteError;
pub use write_options::{WallWidth, WriteOptions};
