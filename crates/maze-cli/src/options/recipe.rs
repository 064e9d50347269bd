//! The flags that say which maze to make.

use std::{path::PathBuf, str::FromStr};

use clap::Args;
use maze_gen::{Algorithm, AnyRecipe, EndRule, Recipe, ShapeRecipe, Share};
use maze_nav::{Mesh, Place, Shape, Size};

use super::{
    algorithm::{AlgorithmArgs, misplaced},
    values::{ShapeName, named, shape_name},
};
use crate::{files::mask, report::Message};

const USUAL_TILES: usize = 12;
const USUAL_SHAPE_ROOMS: usize = 10;
const USUAL_MASK_ROOMS: usize = 24;

#[derive(Args)]
#[command(next_help_heading = "The maze")]
pub struct RecipeArgs {
    /// Rows of tiles, border included [default: 12]
    #[arg(short, long, conflicts_with_all = ["rooms", "mask"])]
    rows: Option<usize>,

    /// Columns of tiles, border included [default: 12]
    #[arg(short, long, conflicts_with_all = ["rooms", "mask"])]
    cols: Option<usize>,

    /// The size in rooms, such as 10 or 8x12; a circle's rings, or the rooms along a shape's or a mask's side
    #[arg(long, value_name = "N|RxC")]
    rooms: Option<Rooms>,

    /// The shape of the maze and of its rooms [default: square]
    #[arg(long, value_parser = shape_name())]
    shape: Option<ShapeName>,

    /// Fill an outline with square rooms: heart, star, the dark part of a picture or the #s of a text
    #[arg(long, value_name = "NAME|FILE")]
    pub mask: Option<PathBuf>,

    /// How to choose the ends; far ones have the longest route [default: doors, or a circle's centre]
    #[arg(long, value_name = "RULE", value_parser = named::<EndRule>())]
    ends: Option<EndRule>,

    #[command(flatten)]
    algorithm: AlgorithmArgs,

    /// Open this share of a perfect maze's dead ends into loops, from 0 to 1
    #[arg(long, value_name = "SHARE")]
    braid: Option<Share>,
}

/// One number, or rows and columns.
#[derive(Clone, Copy)]
struct Rooms(usize, Option<usize>);

impl FromStr for Rooms {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| {
            let number = text.trim().parse().ok().filter(|&number| number > 0);
            number.ok_or("expected a number of rooms from 1, such as 10, or rows and columns, such as 8x12")
        };
        match text.split_once(['x', 'X', '×']) {
            Some((rows, cols)) => Ok(Self(number(rows)?, Some(number(cols)?))),
            None => Ok(Self(number(text)?, None)),
        }
    }
}

impl RecipeArgs {
    fn has_size(&self) -> bool {
        self.rows.is_some() || self.cols.is_some() || self.rooms.is_some() || self.mask.is_some()
    }

    pub fn are_given(&self) -> bool {
        self.has_size()
            || self.shape.is_some()
            || self.ends.is_some()
            || self.braid.is_some()
            || self.algorithm.are_given()
    }

    /// Makes a square maze this size, unless a flag gives another or asks for scattered floor.
    pub fn default_to_rooms(&mut self, [rows, cols]: [usize; 2]) {
        if !self.has_size() && self.shape.is_none_or(|shape| shape.0.is_none()) && !self.algorithm.scatters()
        {
            self.rooms = Some(Rooms(rows, Some(cols)));
        }
    }

    pub fn recipe(&self, places: [Option<Place>; 2]) -> anyhow::Result<AnyRecipe> {
        if let Some(ShapeName(Some(shape))) = self.shape {
            return self.shape_recipe(shape, places).map(AnyRecipe::Shape);
        }
        let has_rooms =
            self.rooms.is_some() || self.shape.is_some() || self.mask.is_some() || self.ends.is_some();
        let algorithm = self.algorithm.or(if has_rooms { Algorithm::Wilson } else { Algorithm::Deitel });
        let recipe = match (&self.mask, self.rooms) {
            (Some(name), _) => {
                let (mask, is_text) = mask::load(name)?;
                let rooms = match self.side("a mask")? {
                    None if is_text => mask.unscaled(),
                    side => mask.scaled(side.unwrap_or(USUAL_MASK_ROOMS)),
                };
                Recipe::masked(rooms.map_err(Message::from)?, algorithm)
            }
            (None, Some(Rooms(rows, cols))) => {
                Recipe::new(Size::new(rows, cols.unwrap_or(rows))?.as_tiles()?, algorithm)
            }
            (None, None) => Recipe::new(
                Size::new(self.rows.unwrap_or(USUAL_TILES), self.cols.unwrap_or(USUAL_TILES))?,
                algorithm,
            ),
        };
        let recipe = recipe.and_then(|it| it.with_ends_by(self.ends.unwrap_or(EndRule::Doors), places));
        let mut recipe = self.algorithm.scatter(recipe.map_err(Message::from)?)?;
        if let Some(share) = self.braid {
            recipe = recipe.with_braid(share).map_err(misplaced("--braid"))?;
        }
        Ok(AnyRecipe::Tiles(recipe))
    }

    fn shape_recipe(&self, shape: Shape, places: [Option<Place>; 2]) -> anyhow::Result<ShapeRecipe> {
        if self.rows.is_some() || self.cols.is_some() {
            return Err(Message::error(format_args!("a {shape} has no rows and columns"))
                .help("give its size with --rooms N")
                .into());
        }
        anyhow::ensure!(
            self.mask.is_none(),
            "a mask is filled with square rooms, so it cannot be a {shape} too"
        );
        let mesh = Mesh::new(shape, self.side("a shape")?.unwrap_or(USUAL_SHAPE_ROOMS))?;
        let recipe = ShapeRecipe::new(mesh, self.algorithm.or(Algorithm::Wilson));
        let recipe = recipe.and_then(|it| it.with_ends_by(self.ends, places)).map_err(Message::from)?;
        anyhow::ensure!(
            !self.algorithm.scatters(),
            "--density and --allow-unsolvable apply only to the deitel algorithm"
        );
        Ok(self.braid.into_iter().fold(recipe, ShapeRecipe::with_braid))
    }

    /// `--rooms`, for something that has only one size.
    fn side(&self, what: &str) -> Result<Option<usize>, Message> {
        match self.rooms {
            Some(Rooms(_, Some(_))) => {
                Err(Message::error(format_args!("{what} keeps its proportions, so --rooms is one number")))
            }
            rooms => Ok(rooms.map(|rooms| rooms.0)),
        }
    }
}
