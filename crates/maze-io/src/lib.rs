//! Reads tile mazes as people keep them, and writes them as text, JSON, pictures, animations and booklets.
//!
//! It works on any [`Read`](std::io::Read) or [`Write`](std::io::Write), and neither opens files nor solves.
//!
//! ```
//! use maze_io::{Format, ReadOptions, Reader, WriteOptions, encode};
//!
//! let pasted = "My maze:\r\n* * *\r\n. . .\r\n* * *\r\n";
//! let mut sheet = Reader::new(pasted.as_bytes(), ReadOptions::default()).next().unwrap()?.sheet;
//! sheet.style = Format::Flat.into();
//!
//! let mut flat = Vec::new();
//! encode(&sheet, &WriteOptions::default(), &mut flat)?;
//! assert_eq!(flat, b"###...###\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draw;
mod format;
mod read;
mod record;
pub mod samples;
mod sheet;
mod write;

pub use draw::{
    animation::{Animation, MAX_FRAMES},
    book::{Book, Paper, Title, TitleError},
};
pub use format::{Format, InputFormat, Style};
pub use read::{Excerpt, Found, Inference, Problem, ReadError, ReadOptions, Reader, Remedy};
pub use sheet::{Origin, Sheet, Solved};
pub use write::{Frames, WallWidth, WriteError, WriteOptions, Writer, encode, point_out};

/// The most pixels in a picture, read or written. Its sides have the same limit as a maze's.
pub const MAX_PIXELS: u64 = 1_000_000_000;

/// The size of a picture in pixels, if it is within the limits.
fn picture_size(height: usize, width: usize) -> Option<maze_nav::Size> {
    maze_nav::Size::new(height, width).ok().filter(|size| size.tiles() as u64 <= MAX_PIXELS)
}
