//! What a drawing is painted on. SVG, PDF and smooth pixels each provide it.

use maze_nav::Point;

use super::palette::Rgb;

/// A point in hundredths of a tile. Whole numbers are quick to write, and the same on every platform.
pub type Dot = [i32; 2];
pub const DOTS_PER_TILE: f64 = 100.0;

#[inline]
pub fn dot(point: Point) -> Dot {
    point.map(|tiles| (tiles * DOTS_PER_TILE + 0.5_f64.copysign(tiles)) as i32)
}

/// The most corners or curves in one piece of a route, so that a canvas can cut a long one.
pub const TURNS_PER_PIECE: usize = 1000;

/// How a path is painted. Widths are in tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    /// A line with round ends and joins.
    Line(f32),
    /// The inside, with a hairline around it so that neighbours leave no seam.
    Fill,
    /// [`Canvas::block`]s, each grown by half of this width.
    Blocks(f32),
}

impl Brush {
    /// The dots by which a block grows on each side.
    pub fn reach(self) -> f64 {
        if let Self::Blocks(width) = self { f64::from(width * 50.0).round() } else { 0.0 }
    }
}

/// The width of the hairline of [`Brush::Fill`].
pub const HAIRLINE: f32 = 0.06;

/// Paths, painted in turn. A canvas keeps any failure to itself until it is finished.
pub trait Canvas {
    /// Paints what follows this way.
    fn begin(&mut self, colour: Rgb, brush: Brush);

    /// Begins a piece of the path. A long path may be cut in two here.
    fn move_to(&mut self, to: Dot);

    fn line_to(&mut self, to: Dot);

    /// A cubic Bézier curve: its two handles and its end.
    fn curve_to(&mut self, dots: [Dot; 3]);

    /// Part of a circle around the origin, of at most a sixth of a turn, from where the path stands.
    fn arc(&mut self, from: Dot, to: Dot) {
        let [[x0, y0], [x1, y1]] = [from, to].map(|it| it.map(|dots| f64::from(dots) / DOTS_PER_TILE));
        let reach = 4.0 / 3.0 * ((x0 * y1 - y0 * x1).atan2(x0 * x1 + y0 * y1) / 4.0).tan();
        self.curve_to([dot([x0 - reach * y0, y0 + reach * x0]), dot([x1 + reach * y1, y1 - reach * x1]), to]);
    }

    /// A rectangle, which may have no height or width.
    fn block(&mut self, top_left: Dot, bottom_right: Dot);

    /// A round spot.
    fn spot(&mut self, colour: Rgb, centre: Dot, width: f32) {
        self.begin(colour, Brush::Line(width));
        self.move_to(centre);
        self.line_to(centre);
    }
}
