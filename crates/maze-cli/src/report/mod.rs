//! What the program says on stderr, and its exit status.

mod advice;
mod message;
mod no_route;
mod progress;
mod status;

pub use message::{Message, Source, counted, say};
pub use no_route::no_route;
pub use progress::Progress;
pub use status::{Status, is_closed_pipe};
