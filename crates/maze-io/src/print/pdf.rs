//! The PDF back end. Each page is written when it is drawn, so a batch of any length streams.

use std::{
    io::{self, Write},
    mem,
};

use maze_nav::Size;
use pdf_writer::{Chunk, Filter, Name, Rect, Ref, TextStr};

use super::{
    drawing::Drawing,
    page::{Area, FONT_NAME, Page},
    paper::Paper,
};
use crate::{Sheet, WriteError, WriteOptions};

/// 17 mm, in points, which any printer can leave blank.
pub const MARGIN: f32 = 48.0;
const POINTS_PER_PIXEL: f32 = 0.75;
const MAX_PAGE_POINTS: f32 = 14_400.0;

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

    pub fn add_page(&mut self, page: Page, out: &mut impl Write) -> io::Result<()> {
        let paper = Rect::new(0.0, 0.0, page.width, page.height);
        let content = page.finish()?;
        let [content_id, page_id] = [1, 2].map(|later| Ref::new(self.offsets.len() as i32 + later));
        self.offsets.extend([0, 0]);
        self.pages.push(page_id);
        self.put(content_id, out, |chunk| {
            chunk.stream(content_id, &content).filter(Filter::FlateDecode);
        })?;
        self.put(page_id, out, |chunk| {
            let mut writer = chunk.page(page_id);
            writer.parent(PAGE_TREE).media_box(paper).contents(content_id);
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
