//! The PDF back end. Each page is written when it is drawn, so a batch of any length streams.

use std::{
    io::{self, Write},
    mem,
};

use flate2::{Compression, write::ZlibEncoder};
use maze_nav::{Position, Size};
use pdf_writer::{
    Chunk, Content, Filter, Name, Rect, Ref, Str, TextStr,
    types::{LineCapStyle, LineJoinStyle},
};

use super::{book::Paper, drawing::Drawing, font, palette::Colour};
use crate::{Sheet, WriteError, WriteOptions};

/// 17 mm, in points, which any printer can leave blank.
pub const MARGIN: f32 = 48.0;
const POINTS_PER_PIXEL: f32 = 0.75;
const MAX_PAGE_POINTS: f32 = 14_400.0;
/// Drawing in whole numbers of these keeps the page short.
const UNITS_PER_TILE: f32 = 200.0;
const SPANS_PER_FILL: usize = 4096;

const FONT_NAME: Name = Name(b"Text");
/// Objects are numbered in the order written, after these four, which come last.
const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const FONT: Ref = Ref::new(3);
const INFO: Ref = Ref::new(4);

/// A document under way.
pub struct Pdf {
    written: usize,
    offsets: Vec<usize>,
    pages: Vec<Ref>,
}

impl Pdf {
    pub fn begin(out: &mut impl Write) -> io::Result<Self> {
        let header = b"%PDF-1.4\n%\x80\x80\x80\x80\n";
        out.write_all(header)?;
        Ok(Self { written: header.len(), offsets: vec![0; INFO.get() as usize], pages: Vec::new() })
    }

    /// Adds a page that shows one maze.
    pub fn add_sheet(
        &mut self,
        sheet: &Sheet,
        options: &WriteOptions,
        out: &mut impl Write,
    ) -> Result<(), WriteError> {
        let [width, height] = page_size(sheet.maze.grid.size(), options)?;
        let mut page = Page::new(width, height);
        let area =
            Area { left: MARGIN, top: MARGIN, width: width - 2.0 * MARGIN, height: height - 2.0 * MARGIN };
        page.maze(&Drawing::for_print(sheet, options.wall_width), area)?;
        Ok(self.add_page(page, out)?)
    }

    pub fn add_page(&mut self, mut page: Page, out: &mut impl Write) -> io::Result<()> {
        page.compress()?;
        let content = page.compressed.finish()?;
        let [content_id, page_id] = [1, 2].map(|later| Ref::new(self.offsets.len() as i32 + later));
        self.offsets.extend([0, 0]);
        self.pages.push(page_id);
        self.put(content_id, out, |chunk| {
            chunk.stream(content_id, &content).filter(Filter::FlateDecode);
        })?;
        self.put(page_id, out, |chunk| {
            let mut writer = chunk.page(page_id);
            writer
                .parent(PAGE_TREE)
                .media_box(Rect::new(0.0, 0.0, page.width, page.height))
                .contents(content_id);
            writer.resources().fonts().pair(FONT_NAME, FONT);
        })
    }

    pub fn finish(mut self, title: Option<&str>, out: &mut impl Write) -> io::Result<()> {
        let pages = mem::take(&mut self.pages);
        self.put(PAGE_TREE, out, |chunk| {
            chunk.pages(PAGE_TREE).count(pages.len() as i32).kids(pages);
        })?;
        self.put(FONT, out, |chunk| {
            chunk
                .type1_font(FONT)
                .base_font(Name(b"Helvetica"))
                .encoding_predefined(Name(b"WinAnsiEncoding"));
        })?;
        self.put(CATALOG, out, |chunk| {
            chunk.indirect(CATALOG).start::<pdf_writer::writers::Catalog>().pages(PAGE_TREE);
        })?;
        self.put(INFO, out, |chunk| {
            let mut info = chunk.indirect(INFO).start::<pdf_writer::writers::DocumentInfo>();
            info.producer(TextStr("maze-cli"));
            if let Some(title) = title {
                info.title(TextStr(title));
            }
        })?;
        let count = self.offsets.len() + 1;
        write!(out, "xref\n0 {count}\n0000000000 65535 f \n")?;
        self.offsets.iter().try_for_each(|offset| writeln!(out, "{offset:010} 00000 n "))?;
        let (root, info, start) = (CATALOG.get(), INFO.get(), self.written);
        writeln!(
            out,
            "trailer\n<< /Size {count} /Root {root} 0 R /Info {info} 0 R >>\nstartxref\n{start}\n%%EOF"
        )
    }

    fn put(&mut self, id: Ref, out: &mut impl Write, fill: impl FnOnce(&mut Chunk)) -> io::Result<()> {
        let mut chunk = Chunk::new();
        fill(&mut chunk);
        self.offsets[id.get() as usize - 1] = self.written;
        self.written += chunk.len();
        out.write_all(chunk.as_bytes())
    }
}

/// A4, turned to suit the maze; or, given a tile size, the maze at that size with a margin.
pub fn page_size(size: Size, options: &WriteOptions) -> Result<[f32; 2], WriteError> {
    let [short, long] = Paper::A4.points();
    let Some(tile) = options.tile_size else {
        return Ok(if 4 * size.cols() > 5 * size.rows() { [long, short] } else { [short, long] });
    };
    let sides =
        [size.cols(), size.rows()].map(|side| side as f32 * tile as f32 * POINTS_PER_PIXEL + 2.0 * MARGIN);
    let fits = sides.iter().all(|&side| side <= MAX_PAGE_POINTS);
    fits.then_some(sides).ok_or(WriteError::TooLargeForFormat("200 inches a side for a PDF page"))
}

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
