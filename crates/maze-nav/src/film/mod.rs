//! What changes on screen, as one stream for text frames, the live view, GIFs and play.

mod board;
mod footsteps;
mod step;

pub use board::Board;
pub use footsteps::Footsteps;
pub use step::{Change, Cursor, Look, Step};

/// Something to watch: a walk, a search, or a maze being made.
pub trait Film {
    /// The first frame.
    fn opening(&self) -> Board;

    /// What leads to each later frame. It is the same every time, so a film can be wound back.
    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_>;
}
