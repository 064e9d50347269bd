//! Reads tile mazes as people keep them, and writes them as text, JSON, pictures, animations and booklets.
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

mod draw;
mod format;
mod limits;
mod overlay;
mod parse;
mod read;
mod record;
pub mod samples;
mod sheet;
mod write;
mod write_options;

pub use draw::{
    animation::{Animation, MAX_FRAMES},
    book::{Book, Title, TitleError},
    paper::Paper,
};
pub use format::{Format, InputFormat, Style};
pub use limits::MAX_PIXELS;
pub use overlay::Overlay;
pub use read::{
    Doubt, Excerpt, Finder, Found, Inference, Photo, Problem, ReadError, ReadOptions, Reader, Remedy, Scene,
    Template, Threshold,
};
pub use sheet::{Origin, Sheet};
pub use write::{Gap, Writer, encode, encode_frame, point_out};
pub use write_options::{WallWidth, WriteError, WriteOptions};
