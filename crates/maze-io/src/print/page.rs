//! Draws mazes, lines and text on one PDF page.

use std::{
    io::{self, Write},
    mem,
};

use flate2::{Compression, write::ZlibEncoder};
use maze_nav::Position;
use pdf_writer::{
    Content, Name, Str,
    types::{LineCapStyle, LineJoinStyle},
};

use super::{drawing::Drawing, font, palette::Colour};

/// What a page calls its one font.
pub const FONT_NAME: Name = Name(b"Text");
/// Drawing in whole numbers of these keeps the page short.
const UNITS_PER_TILE: f32 = 200.0;
const SPANS_PER_FILL: usize = 4096;

/// A rectangle on a page, in points from its top left.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A page being drawn. Points are `[x, y]` from its top left.
pub struct Page {
    pub width: f32,
    pub height: f32,
    content: Content,
    compressed: ZlibEncoder<Vec<u8>>,
}

impl Page {
    pub fn new(width: f32, height: f32) -> Self {
        Self {
            width,
            height,
            content: Content::new(),
            compressed: ZlibEncoder::new(Vec::new(), Compression::fast()),
        }
    }

    /// Moves what has been drawn into the compressed stream.
    fn compress(&mut self) -> io::Result<()> {
        self.compressed.write_all(&mem::replace(&mut self.content, Content::new()).finish())?;
        self.compressed.write_all(b"\n")
    }

    /// The page's content stream, compressed.
    pub fn finish(mut self) -> io::Result<Vec<u8>> {
        self.compress()?;
        self.compressed.finish()
    }

    fn use_colour(&mut self, colour: Colour) {
        let [red, green, blue] = colour.rgb().map(|channel| f32::from(channel) / 255.0);
        self.content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
    }

    /// Draws a maze as large as fits, in the middle of an area, and returns the part that it takes.
    pub fn maze(&mut self, drawing: &Drawing, area: Area) -> io::Result<Area> {
        let (rows, cols) = (drawing.size().rows() as f32, drawing.size().cols() as f32);
        let tile = (area.width / cols).min(area.height / rows);
        let (width, height) = (cols * tile, rows * tile);
        let (left, top) = (area.left + (area.width - width) / 2.0, area.top + (area.height - height) / 2.0);
        let scale = tile / UNITS_PER_TILE;
        self.content.save_state().transform([
            scale,
            0.0,
            0.0,
            -scale,
            left + tile / 2.0,
            self.height - top - tile / 2.0,
        ]);
        let point = |at: Position| [at.col, at.row].map(|line| line as f32 * UNITS_PER_TILE);

        self.use_colour(Colour::Wall);
        let reach = (drawing.wall_width * UNITS_PER_TILE / 2.0).round();
        let mut spans = 0;
        drawing.merged_walls(|span| {
            if spans > 0 && spans % SPANS_PER_FILL == 0 {
                self.content.fill_nonzero();
                self.compress()?;
            }
            spans += 1;
            let ([left, top], [right, bottom]) = (point(span.top_left), point(span.bottom_right));
            self.content.rect(
                left - reach,
                top - reach,
                right - left + 2.0 * reach,
                bottom - top + 2.0 * reach,
            );
            io::Result::Ok(())
        })?;
        if spans > 0 {
            self.content.fill_nonzero();
        }
        self.stroke(
            drawing.route.iter().copied().map(point),
            drawing.route_width() * UNITS_PER_TILE,
            Colour::Route,
        );
        for &(colour, at) in &drawing.spots {
            self.stroke([point(at); 2], drawing.spot_width() * UNITS_PER_TILE, colour);
        }
        self.content.restore_state();
        Ok(Area { left, top, width, height })
    }

    /// A line with round ends. Two equal points make a dot.
    pub fn line(&mut self, points: &[[f32; 2]], width: f32, colour: Colour) {
        let height = self.height;
        self.stroke(points.iter().map(|&[x, y]| [x, height - y]), width, colour);
    }

    fn stroke(&mut self, points: impl IntoIterator<Item = [f32; 2]>, width: f32, colour: Colour) {
        let mut points = points.into_iter();
        let Some([x, y]) = points.next() else { return };
        self.use_colour(colour);
        self.content
            .set_line_width(width)
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        points.fold(self.content.move_to(x, y), |content, [x, y]| content.line_to(x, y)).stroke();
    }

    /// Text whose baseline is at `y`. It is always a PDF string, whatever characters it holds.
    pub fn text(&mut self, text: &str, size: f32, [x, y]: [f32; 2], align: Align) {
        let before = font::width(text) * size * [0.0, 0.5, 1.0][align as usize];
        self.use_colour(Colour::Wall);
        self.content.begin_text().set_font(FONT_NAME, size).next_line(x - before, self.height - y);
        self.content.show(Str(&font::encode(text))).end_text();
    }
}
