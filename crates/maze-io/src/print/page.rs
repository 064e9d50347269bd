//! Draws mazes, lines and text on one PDF page.

use std::{
    io::{self, Write},
    mem,
};

use flate2::{Compression, write::ZlibEncoder};
use maze_nav::Point;
use pdf_writer::{
    Content, Name, Str,
    types::{LineCapStyle, LineJoinStyle},
};

use super::embedding::Embedding;
use crate::{
    draw::{
        canvas::{Brush, Canvas, DOTS_PER_TILE, Dot, HAIRLINE, dot},
        drawing::Drawing,
        palette::{Colour, Palette, Rgb},
    },
    stationery::font::Line,
};

/// What a page calls its one font.
pub const FONT_NAME: Name = Name(b"Text");
/// Readers are slow on a long path, so one is cut after this many pieces.
const PIECES_PER_PATH: usize = 4096;

/// A rectangle on a page, in points from its top left.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Area {
    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn middle(self) -> Point {
        [self.left.midpoint(self.right), self.top.midpoint(self.bottom)]
    }
}

/// Where a drawing lies on a page.
#[derive(Clone, Copy)]
pub struct Placement {
    /// Points to a tile.
    pub scale: f64,
    origin: Point,
}

impl Placement {
    /// As large as fits, in the middle of an area.
    pub fn within(drawing: &Drawing, area: Area) -> Self {
        let ([across, down], [corner, _]) = (drawing.extent(), drawing.bounds());
        let (scale, [x, y]) = ((area.width() / across).min(area.height() / down), area.middle());
        Self { scale, origin: [x - (corner[0] + across / 2.0) * scale, y - (corner[1] + down / 2.0) * scale] }
    }

    pub fn on_page(self, point: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + point[axis] * self.scale)
    }

    pub fn in_drawing(self, point: Point) -> Point {
        [0, 1].map(|axis| (point[axis] - self.origin[axis]) / self.scale)
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A page being drawn. As a [`Canvas`], a point stands for a tile.
pub struct Page<'a> {
    pub palette: &'a Palette,
    embedding: &'a mut Embedding,
    content: Content,
    compressed: io::Result<ZlibEncoder<Vec<u8>>>,
    brush: Brush,
    pieces: usize,
}

impl<'a> Page<'a> {
    pub fn new(size: [f64; 2], palette: &'a Palette, embedding: &'a mut Embedding) -> Self {
        let compressed = Ok(ZlibEncoder::new(Vec::new(), Compression::fast()));
        let mut page =
            Self { palette, embedding, content: Content::new(), compressed, brush: Brush::Fill, pieces: 0 };
        let dot = 1.0 / DOTS_PER_TILE as f32;
        page.content.transform([dot, 0.0, 0.0, -dot, 0.0, size[1] as f32]);
        page.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        if palette.of(Colour::Paper) != [255; 3] {
            page.begin(palette.of(Colour::Paper), Brush::Blocks(0.0));
            page.block([0; 2], self::dot(size));
        }
        page
    }

    /// The page's content stream, compressed.
    pub fn finish(mut self) -> io::Result<Vec<u8>> {
        self.end_path();
        self.compress();
        self.compressed?.finish()
    }

    pub fn maze(&mut self, drawing: &Drawing, Placement { scale, origin }: Placement) {
        self.end_path();
        let (scale, [x, y]) = (scale as f32, dot(origin).map(|it| it as f32));
        self.content.save_state().transform([scale, 0.0, 0.0, scale, x, y]);
        drawing.paint(self.palette, self);
        self.end_path();
        self.content.restore_state();
    }

    /// A line through some points, or the inside of one.
    pub fn figure(&mut self, points: &[Point], colour: Colour, brush: Brush) {
        self.begin(self.palette.of(colour), brush);
        self.move_to(dot(points[0]));
        points[1..].iter().for_each(|&point| self.line_to(dot(point)));
    }

    /// A line of text whose baseline is at `y`. It goes as the numbers of glyphs, whatever characters it holds.
    pub fn text(&mut self, line: &Line, size: f64, [x, y]: Point, align: Align) {
        self.begin(self.palette.of(Colour::Wall), Brush::Fill);
        let left = x - line.width * size * [0.0, 0.5, 1.0][align as usize];
        self.content.begin_text().set_font(FONT_NAME, (size * DOTS_PER_TILE) as f32);
        for glyph in &line.glyphs {
            let [x, y] = dot([left + glyph.at[0] * size, y - glyph.at[1] * size]).map(|it| it as f32);
            let number = self.embedding.add(glyph).to_be_bytes();
            self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show(Str(&number));
        }
        self.content.end_text();
    }

    fn end_path(&mut self) {
        if mem::take(&mut self.pieces) > 0 {
            match self.brush {
                Brush::Line(_) => self.content.stroke(),
                Brush::Fill => self.content.close_fill_nonzero_and_stroke(),
                Brush::Blocks(_) => self.content.fill_nonzero(),
            };
        }
    }

    #[inline]
    fn begin_piece(&mut self) {
        if self.pieces == PIECES_PER_PATH {
            self.end_path();
            self.compress();
        }
        self.pieces += 1;
    }

    /// Moves what has been drawn into the compressed stream.
    fn compress(&mut self) {
        let drawn = mem::replace(&mut self.content, Content::new()).finish();
        if let Ok(stream) = &mut self.compressed
            && let Err(error) = stream.write_all(&drawn).and_then(|()| stream.write_all(b"\n"))
        {
            self.compressed = Err(error);
        }
    }
}

impl Canvas for Page<'_> {
    fn begin(&mut self, colour: Rgb, brush: Brush) {
        self.end_path();
        self.brush = brush;
        // A grey is printed in black ink alone, where red, green and blue would be mixed from all four.
        match colour.map(|channel| f32::from(channel) / 255.0) {
            [grey, ..] if colour == [colour[0]; 3] => self.content.set_fill_gray(grey).set_stroke_gray(grey),
            [red, green, blue] => {
                self.content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue)
            }
        };
        let width = if let Brush::Line(width) = brush { width } else { HAIRLINE };
        self.content.set_line_width((width * DOTS_PER_TILE as f32).round());
    }

    fn move_to(&mut self, [x, y]: Dot) {
        self.begin_piece();
        self.content.move_to(x as f32, y as f32);
    }

    fn line_to(&mut self, [x, y]: Dot) {
        self.content.line_to(x as f32, y as f32);
    }

    fn curve_to(&mut self, dots: [Dot; 3]) {
        let [[x1, y1], [x2, y2], [x, y]] = dots.map(|dot| dot.map(|it| it as f32));
        self.content.cubic_to(x1, y1, x2, y2, x, y);
    }

    #[inline]
    fn block(&mut self, [left, top]: Dot, [right, bottom]: Dot) {
        self.begin_piece();
        let reach = self.brush.reach() as i32;
        let [x, y, width, height] =
            [left - reach, top - reach, right - left + 2 * reach, bottom - top + 2 * reach]
                .map(|it| it as f32);
        self.content.rect(x, y, width, height);
    }
}
