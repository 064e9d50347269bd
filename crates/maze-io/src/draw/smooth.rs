//! The back end for curves in pixels. It paints a strip of rows at a time, so a picture is never held whole.

use maze_nav::Size;
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::{
    canvas::{Brush, Canvas, DOTS_PER_TILE, Dot, HAIRLINE},
    drawing::Drawing,
    palette::{Colour, Palette, Rgb},
};

const STRIP_PIXELS: usize = 1 << 23;
/// Painting a path takes more than linear time, so a long one is cut after about this many parts.
const PARTS_PER_PATH: usize = 256;

/// A drawing as paths, in dots.
pub struct Smooth {
    paths: Vec<(Path, Rgb, Brush)>,
    building: (PathBuilder, Rgb, Brush),
}

impl Smooth {
    /// Gives `take` the red, green and blue of each pixel of a picture of this size, some rows at a time.
    pub fn render<E>(
        drawing: &Drawing,
        size: Size,
        palette: &Palette,
        mut take: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let paper @ [red, green, blue] = palette.of(Colour::Paper);
        let mut canvas = Self { paths: Vec::new(), building: (PathBuilder::new(), paper, Brush::Fill) };
        drawing.paint(palette, &mut canvas);
        drawing.paint_spots(palette, &mut canvas);
        canvas.end_path();

        let scale = (size.cols() as f64 / drawing.extent()[0] / DOTS_PER_TILE) as f32;
        let [left, top] = drawing.bounds()[0].map(|tiles| (tiles * DOTS_PER_TILE) as f32 * scale);
        let rows = (STRIP_PIXELS / size.cols()).max(1);
        for first in (0..size.rows()).step_by(rows) {
            let Some(mut strip) = Pixmap::new(size.cols() as u32, rows.min(size.rows() - first) as u32)
            else {
                break;
            };
            strip.fill(Color::from_rgba8(red, green, blue, 255));
            canvas.paint(&mut strip, Transform::from_row(scale, 0.0, 0.0, scale, -left, -top - first as f32));
            let pixels = strip.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
            take(pixels.collect::<Vec<_>>().as_flattened())?;
        }
        Ok(())
    }

    fn paint(&self, strip: &mut Pixmap, transform: Transform) {
        for &(ref path, [red, green, blue], brush) in &self.paths {
            let width = DOTS_PER_TILE as f32 * if let Brush::Line(width) = brush { width } else { HAIRLINE };
            let [top, bottom] = [path.bounds().top() - width, path.bounds().bottom() + width];
            if bottom * transform.sy + transform.ty < 0.0
                || top * transform.sy + transform.ty > strip.height() as f32
            {
                continue;
            }
            let mut paint = Paint::default();
            paint.set_color_rgba8(red, green, blue, 255);
            if !matches!(brush, Brush::Line(_)) {
                strip.fill_path(path, &paint, FillRule::Winding, transform, None);
            }
            let pen =
                Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            strip.stroke_path(path, &paint, &pen, transform, None);
        }
    }

    fn end_path(&mut self) {
        let (builder, colour, brush) = &mut self.building;
        self.paths.extend(std::mem::take(builder).finish().map(|path| (path, *colour, *brush)));
    }
}

impl Canvas for Smooth {
    fn begin(&mut self, colour: Rgb, brush: Brush) {
        self.end_path();
        self.building = (PathBuilder::new(), colour, brush);
    }

    fn move_to(&mut self, [x, y]: Dot) {
        if self.building.0.len() > PARTS_PER_PATH {
            self.end_path();
        }
        self.building.0.move_to(x as f32, y as f32);
    }

    fn line_to(&mut self, [x, y]: Dot) {
        self.building.0.line_to(x as f32, y as f32);
    }

    fn curve_to(&mut self, dots: [Dot; 3]) {
        let [[x1, y1], [x2, y2], [x, y]] = dots.map(|dot| dot.map(|it| it as f32));
        self.building.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn block(&mut self, top_left: Dot, bottom_right: Dot) {
        let reach = self.building.2.reach() as f32;
        let [[left, top], [right, bottom]] = [top_left, bottom_right].map(|dot| dot.map(|it| it as f32));
        if let Some(block) = Rect::from_ltrb(left - reach, top - reach, right + reach, bottom + reach) {
            self.building.0.push_rect(block);
        }
    }
}
