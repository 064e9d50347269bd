//! What someone printed in answer to some mazes. `maze-io` finds it, and `maze-solve` judges it.

use crate::{Direction, Position, TileSet};

/// One piece of an output.
#[derive(Clone, Debug, PartialEq)]
pub enum Printed {
    /// One of the mazes, marked or not.
    Picture(Picture),
    /// The maze, mirrored in its diagonal.
    Transposed,
    /// A line of anything else, or the lines of one list.
    Text(Text),
}

/// A maze as an answer shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// The place, in the list of mazes, of the first that has these walls or very nearly.
    pub maze: usize,
    /// The tiles that are not shown as wall.
    pub floor: TileSet,
    /// Those tiles by their character, but for blanks and the maze's own floor character.
    pub inks: Vec<Ink>,
}

/// The tiles that show one character.
#[derive(Clone, Debug, PartialEq)]
pub struct Ink {
    /// The character.
    pub symbol: char,
    /// Where it stands.
    pub tiles: TileSet,
}

/// What a text says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    /// The route that it spells.
    pub route: Option<Spelled>,
    /// Its last number, unless that only numbers a title.
    pub number: Option<f64>,
    /// What else it seems to say.
    pub gist: Gist,
}

/// The drift of a text. Only English words are known; any others are [`Gist::Words`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gist {
    /// It says outright that there is no route.
    NoRoute,
    /// It has a word such as "no" or "none".
    Denial,
    /// It has a word such as "yes" or "found".
    Claim,
    /// It only heads something.
    Title,
    /// It looks like a row of some other maze.
    Drawing,
    /// Anything else.
    #[default]
    Words,
}

impl Text {
    /// Whether it may say that there is no route.
    pub fn is_denial(&self) -> bool {
        matches!(self.gist, Gist::NoRoute | Gist::Denial)
    }
}

/// A route that is written out.
#[derive(Clone, Debug, PartialEq)]
pub enum Spelled {
    /// The moves from the start.
    Moves(Vec<Direction>),
    /// The tiles, from either end.
    Positions(Vec<Position>),
}
