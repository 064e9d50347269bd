/// Why a picture's route cannot be trusted. The later ones come from readings that got further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Doubt {
    /// No passages can be measured.
    #[error("no passages between walls were found in the picture")]
    NoPassages,
    /// The floor is not mainly one piece.
    #[error("the picture's floor is in scraps, so it is no maze, or its walls cannot be told")]
    Scraps,
    /// The doors and spots do not give two ends.
    #[error("cannot tell the ends of the maze, which seems to have {} {}", .0, if *.0 == 1 { "door" } else { "doors" })]
    Doors(usize),
    /// A pixel that was given is in no passage.
    #[error("an end is in no passage of the maze, or no route was found between the two")]
    Apart,
    /// The route is too plain for a maze.
    #[error("the way between the ends is too short or straight for a maze")]
    Trivial,
    /// The route crosses something at full size.
    #[error("the route would cross what may be a faint wall")]
    Crossing,
    /// Two readings give different routes.
    #[error("some walls are too faint to be sure of the route")]
    Disagreement,
}
