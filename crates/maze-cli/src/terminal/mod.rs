//! Colour, a film animated in place, and a game.

mod colour;
pub mod game;
pub mod live;
mod playback;
mod screen;
mod view;

pub use colour::stdout_takes_colour;
