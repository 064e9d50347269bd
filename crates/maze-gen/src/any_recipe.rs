use maze_nav::{AnyMaze, Topology};

use crate::{Algorithm, Recipe, ShapeRecipe, Share};

/// A recipe for a maze with tiles or without.
#[derive(Clone, Debug)]
pub enum AnyRecipe {
    /// A rectangle or a mask.
    Tiles(Recipe),
    /// A circle, a hexagon or a triangle.
    Shape(ShapeRecipe),
}

impl AnyRecipe {
    /// The maze for this seed.
    pub fn generate(&self, seed: u64) -> AnyMaze {
        match self {
            Self::Tiles(recipe) if recipe.has_mask() => AnyMaze::Masked(recipe.generate(seed)),
            Self::Tiles(recipe) => AnyMaze::Tiles(recipe.generate(seed)),
            Self::Shape(recipe) => AnyMaze::Shape(recipe.generate(seed)),
        }
    }

    /// The algorithm.
    pub fn algorithm(&self) -> Algorithm {
        match self {
            Self::Tiles(recipe) => recipe.algorithm(),
            Self::Shape(recipe) => recipe.algorithm(),
        }
    }

    /// The share of the inner tiles that are floor, and the share of the dead ends that are opened.
    pub fn density_and_braid(&self) -> [Option<Share>; 2] {
        match self {
            Self::Tiles(recipe) => [recipe.density(), recipe.braid()],
            Self::Shape(recipe) => [None, recipe.braid()],
        }
    }

    /// The work in one maze, as a number of tiles.
    pub fn weight(&self) -> usize {
        match self {
            Self::Tiles(recipe) => recipe.size().tiles(),
            Self::Shape(recipe) => recipe.mesh().weight(),
        }
    }

    /// A length that no shortest route of these mazes can pass.
    pub(crate) fn longest_route(&self) -> usize {
        match self {
            Self::Tiles(recipe) => recipe.longest_route(),
            Self::Shape(recipe) => recipe.mesh().room_count(),
        }
    }
}
