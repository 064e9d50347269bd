use maze_nav::{Mesh, Position, Shape, Size, TileSet, Topology};

use super::error::GradedError;
use crate::{Algorithm, AnyRecipe, Mask, MaskError, Recipe, ShapeRecipe};

/// A mask has about so many rooms at least, for its outline to show, and at most so many along its longer side.
const FEWEST_MASK_ROOMS: usize = 55;
const LONGEST_MASK_SIDE: usize = 200;

/// A kind of puzzle. At a given side it has about as many rooms as a square maze with that side in tiles.
#[derive(Clone, Debug)]
pub enum Family {
    /// Entered at the top left, and left at the bottom right.
    Square,
    /// A circle, a hexagon or a triangle.
    Shape(Shape),
    /// Square rooms inside an outline.
    Masked(Mask),
}

impl Family {
    pub(super) fn recipe(&self, side: usize, algorithm: Algorithm) -> Result<AnyRecipe, GradedError> {
        Ok(match self {
            Self::Square => {
                let (start, goal) = (Position::new(0, 1), Position::new(side - 1, side.saturating_sub(2)));
                AnyRecipe::Tiles(
                    Recipe::new(Size::new(side, side)?, algorithm)?
                        .with_ends(Some(start.into()), Some(goal.into()))?,
                )
            }
            Self::Shape(shape) => AnyRecipe::Shape(ShapeRecipe::new(mesh(*shape, side)?, algorithm)?),
            Self::Masked(mask) => AnyRecipe::Tiles(Recipe::masked(rooms(mask, side)?, algorithm)?),
        })
    }

    /// Its width, in widths of its narrowest passage.
    pub(super) fn passages_across(&self, side: usize) -> f64 {
        let across = match self {
            Self::Square => Some(side as f64 / 2.0),
            Self::Shape(shape) => mesh(*shape, side).ok().map(|mesh| (2.0 * mesh.bounds()[1][0] + 2.0) / 1.5),
            Self::Masked(mask) => {
                rooms(mask, side).ok().map(|it| it.size().rows().max(it.size().cols()) as f64 + 1.0)
            }
        };
        across.unwrap_or_default()
    }
}

fn mesh(shape: Shape, side: usize) -> Result<Mesh, GradedError> {
    let wanted = ((side - 1) / 2).pow(2);
    // A smaller triangle has hardly a wrong turning.
    let least = if shape == Shape::Triangle { 4 } else { 2 };
    let size = (least..=side)
        .min_by_key(|&size| shape.room_count(size).map_or(usize::MAX, |it| it.abs_diff(wanted)));
    Ok(Mesh::new(shape, size.unwrap_or(least))?)
}

fn rooms(mask: &Mask, side: usize) -> Result<TileSet, MaskError> {
    let (wanted, most) = (((side - 1) / 2).pow(2).max(FEWEST_MASK_ROOMS), LONGEST_MASK_SIDE);
    let across = (wanted as f64 / mask.fullness()).sqrt().round() as usize;
    (across..most).find_map(|rooms| mask.scaled(rooms).ok()).map_or_else(|| mask.scaled(most), Ok)
}
