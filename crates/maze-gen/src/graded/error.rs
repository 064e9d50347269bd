use maze_nav::{MeshError, SizeError};

use crate::{MaskError, RecipeError};

/// Why a graded set cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GradedError {
    /// A side outside the limits.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A shape outside the limits.
    #[error(transparent)]
    Mesh(#[from] MeshError),
    /// A mask that holds no maze.
    #[error(transparent)]
    Mask(#[from] MaskError),
    /// A maze that the algorithm cannot make.
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    /// Only so many different mazes were found.
    #[error("only {0} different mazes were found at these sizes")]
    TooFew(usize),
}
