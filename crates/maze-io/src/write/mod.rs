//! Turns sheets into bytes.

mod encode;
pub mod json;
mod pointer;
mod text;
mod writer;

pub use encode::{FrameMarks, encode, encode_any, encode_frame};
pub use pointer::point_out;
pub use writer::{Gap, Writer};
