//! Finds known mazes by their walls in someone's output or source, whatever their characters and frame.

mod finder;
mod fit;
mod index;
mod layout;
mod line;
mod search;
mod spelling;
mod template;

pub use finder::Finder;
pub use template::Template;
