use clap::Args;
use maze_gen::{Algorithm, Recipe, RecipeError, Share};
use maze_nav::Size;

use super::values::named;
use crate::report::Message;

#[derive(Args)]
pub struct AlgorithmArgs {
    /// How to make the maze; all but deitel make perfect mazes [default: deitel, or wilson for rooms and shapes]
    #[arg(short, long, value_parser = named::<Algorithm>())]
    algorithm: Option<Algorithm>,

    /// For deitel, the share of inner tiles that are floor [default: 0.6, or 0.7 with --allow-unsolvable]
    #[arg(long, value_name = "SHARE")]
    density: Option<Share>,

    /// For deitel, lay no route first, as in the handout
    #[arg(long)]
    allow_unsolvable: bool,
}

impl AlgorithmArgs {
    pub fn recipe(&self, size: Size) -> anyhow::Result<Recipe> {
        self.scatter(Recipe::new(size, self.or(Algorithm::Deitel))?)
    }

    pub fn or(&self, usual: Algorithm) -> Algorithm {
        self.algorithm.unwrap_or(usual)
    }

    pub fn are_given(&self) -> bool {
        self.algorithm.is_some() || self.scatters()
    }

    /// Whether any flag says how to scatter the floor.
    pub fn scatters(&self) -> bool {
        self.density.is_some() || self.allow_unsolvable
    }

    /// Applies those flags.
    pub fn scatter(&self, mut recipe: Recipe) -> anyhow::Result<Recipe> {
        if let Some(density) = self.density {
            recipe = recipe.with_density(density).map_err(misplaced("--density"))?;
        }
        if self.allow_unsolvable {
            recipe = recipe.without_laid_route().map_err(misplaced("--allow-unsolvable"))?;
        }
        Ok(recipe)
    }
}

/// Names the flag that asked an algorithm for something that it does not do.
pub fn misplaced(flag: &str) -> impl Fn(RecipeError) -> Message {
    move |error| Message::error(format_args!("{flag} does not apply: {error}"))
}
