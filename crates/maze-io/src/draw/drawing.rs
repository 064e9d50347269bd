//! One drawing of any maze, from which every picture format is made.

use maze_nav::Point;

use super::{
    canvas::{Canvas, dot},
    end_mark::EndMark,
    palette::Palette,
    shape::ShapeDrawing,
    tiles::TileDrawing,
};
use crate::{AnySheet, WallWidth};

pub enum Drawing<'a> {
    Tiles(TileDrawing<'a>),
    Shape(ShapeDrawing<'a>),
}

impl<'a> Drawing<'a> {
    pub fn for_print(sheet: &'a AnySheet, wall_width: Option<WallWidth>) -> Self {
        match sheet {
            AnySheet::Tiles(sheet) => Self::Tiles(TileDrawing::for_print(sheet, wall_width)),
            AnySheet::Shape(sheet) => Self::Shape(ShapeDrawing::new(sheet, wall_width)),
        }
    }

    /// The top left and bottom right corners, in tiles.
    pub fn bounds(&self) -> [Point; 2] {
        match self {
            Self::Tiles(tiles) => tiles.bounds(),
            Self::Shape(shape) => shape.bounds(),
        }
    }

    /// The width and height, in tiles.
    pub fn extent(&self) -> Point {
        let [least, most] = self.bounds();
        [most[0] - least[0], most[1] - least[1]]
    }

    /// Paints any tints, the walls and any route.
    pub fn paint(&self, palette: &Palette, canvas: &mut impl Canvas) {
        match self {
            Self::Tiles(tiles) => tiles.paint(palette, canvas),
            Self::Shape(shape) => shape.paint(palette, canvas),
        }
    }

    /// Paints a spot on each end that a picture without arrows would not tell.
    pub fn paint_spots(&self, palette: &Palette, canvas: &mut impl Canvas) {
        let spots = match self {
            Self::Tiles(tiles) => {
                tiles.spots.iter().map(|&(end, at)| (end, super::tiles::point(at))).collect()
            }
            Self::Shape(shape) => shape.spots(),
        };
        for (end, at) in spots {
            canvas.spot(palette.of(end.into()), dot(at), self.spot_width());
        }
    }

    /// The start and the end, as far as they are known.
    pub fn ends(&self) -> Vec<EndMark> {
        match self {
            Self::Tiles(tiles) => tiles.ends(),
            Self::Shape(shape) => shape.ends(),
        }
    }

    /// How far the walls beside a door, and a route through it, reach outward.
    pub fn reach_of_walls(&self) -> f64 {
        match self {
            Self::Tiles(tiles) if tiles.route.is_empty() => f64::from(tiles.wall_width) / 2.0,
            Self::Tiles(tiles) => f64::from(tiles.wall_width.max(tiles.route_width())) / 2.0,
            Self::Shape(shape) => shape.reach_of_walls(),
        }
    }

    /// Whether no wall lies between these top left and bottom right corners, given that they are outside the maze.
    pub fn is_blank(&self, corners: [Point; 2]) -> bool {
        match self {
            Self::Tiles(tiles) => tiles.is_blank(corners),
            Self::Shape(shape) => shape.is_blank(corners),
        }
    }

    pub fn spot_width(&self) -> f32 {
        match self {
            Self::Tiles(tiles) => tiles.spot_width(),
            Self::Shape(shape) => shape.spot_width(),
        }
    }
}
