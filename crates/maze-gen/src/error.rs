use maze_nav::{End, PlaceError, Position, Side, Size, SizeError};

use crate::{Algorithm, EndRule};

/// Why a recipe cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    /// No room for a border and an inside.
    #[error("a maze needs at least 3 rows and 3 columns, and {0} has not")]
    TooSmall(Size),
    /// A side too long for a random walk.
    #[error("{0} takes time in the square of a maze's length, so its limit is 65,535 tiles from end to end")]
    TooLongToWalk(Algorithm),
    /// A density, or no laid route, for a perfect maze.
    #[error("the {0} algorithm does not scatter its floor")]
    NotScattered(Algorithm),
    /// Braiding for a scattered maze.
    #[error("the {0} algorithm makes no perfect maze to braid")]
    NotPerfect(Algorithm),
    /// An end that is neither a door nor a room of a perfect maze.
    #[error("the {end} cannot be at {asked}; the nearest place for it is {nearest}")]
    BadDoor {
        /// Which door.
        end: End,
        /// Where it was asked for.
        asked: Position,
        /// A place that works.
        nearest: Position,
    },
    /// An algorithm that works by rows and columns, for a shape or a mask.
    #[error("the {0} algorithm works only on a whole rectangle")]
    NeedsRows(Algorithm),
    /// A rule about rooms, for a scattered maze.
    #[error("the {0} algorithm has no rooms to choose the ends among")]
    NoRooms(Algorithm),
    /// A rule for the ends, when both are placed.
    #[error("both ends are placed, which leaves {0} nothing to choose")]
    NothingToChoose(EndRule),
    /// Two ends in one place.
    #[error("the start and the end would be in the same place")]
    SameEnds,
    /// A place that a shape does not have.
    #[error(transparent)]
    Place(#[from] PlaceError),
    /// A mask that is too long.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A side with no room for two doors.
    #[error("the {0} side is too short for both ends")]
    SideTooShort(Side),
    /// An end named by a character.
    #[error("a new maze has no characters to name its {0} by")]
    NoCharacters(End),
    /// Doors that would make one opening.
    #[error("the start and the end would make a single opening; the end could go at {instead}")]
    DoorsTouch {
        /// A place for the exit that works.
        instead: Position,
    },
}
