//! Turns sheets into bytes.

mod encode;
pub mod json;
mod npy;
mod pointer;
mod text;
mod writer;

pub use encode::{FrameMarks, encode, encode_any, encode_frame};
pub use npy::{ArrayLayer, encode_layer};
pub use pointer::point_out;
pub use writer::{Gap, Writer};
