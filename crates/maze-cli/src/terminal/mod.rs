//! Colour, and a walk animated in place.

mod colour;
pub mod live;
mod playback;
mod screen;
mod view;

pub use colour::stdout_takes_colour;
