//! The PDF file. Each page is written when it is drawn, so a batch of any length streams.

use std::{
    io::{self, Write},
    mem,
};

use pdf_writer::{
    Chunk, Filter, Rect, Ref, TextStr,
    writers::{Catalog, DocumentInfo},
};
use rustybuzz::Face;

use super::{
    embedding::Embedding,
    page::{FONT_NAME, Page},
};
use crate::{
    WriteError, WriteOptions,
    draw::palette::{Colour, Palette},
    stationery::{font::Font, wording::Title},
};

/// Objects are numbered in the order written, after these, which come last.
const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const INFO: Ref = Ref::new(3);
const FONT: [Ref; 5] = [Ref::new(4), Ref::new(5), Ref::new(6), Ref::new(7), Ref::new(8)];

/// A document under way.
pub struct Pdf {
    written: usize,
    offsets: Vec<usize>,
    pages: Vec<Ref>,
    title: Option<Title>,
    font: Font,
    embedding: Embedding,
    palette: Palette,
}

impl Pdf {
    pub fn begin(options: &WriteOptions, out: &mut impl Write) -> io::Result<Self> {
        let header = b"%PDF-1.6\n%\x80\x80\x80\x80\n";
        out.write_all(header)?;
        let mut palette = Palette::new(options.colours);
        palette.0[Colour::Wall as usize] = options.colours.map_or([0; 3], |it| it.wall);
        Ok(Self {
            written: header.len(),
            offsets: vec![0; FONT[4].get() as usize],
            pages: Vec::new(),
            title: options.stationery.title.clone(),
            font: options.stationery.font.clone().unwrap_or_default(),
            embedding: Embedding::new(),
            palette,
        })
    }

    /// The number of the next page, from 1.
    pub(super) fn next_number(&self) -> usize {
        self.pages.len() + 1
    }

    /// Adds a page of this width and height, with what `draw` puts on it.
    pub(super) fn add_page(
        &mut self,
        size: [f64; 2],
        out: &mut impl Write,
        draw: impl FnOnce(&mut Page, &Face) -> Result<(), WriteError>,
    ) -> Result<(), WriteError> {
        let mut page = Page::new(size, &self.palette, &mut self.embedding);
        draw(&mut page, &self.font.face()?)?;
        let content = page.finish()?;
        let [content_id, page_id] = [1, 2].map(|later| Ref::new(self.offsets.len() as i32 + later));
        self.offsets.extend([0, 0]);
        self.pages.push(page_id);
        self.put(content_id, out, |chunk| {
            chunk.stream(content_id, &content).filter(Filter::FlateDecode);
        })?;
        Ok(self.put(page_id, out, |chunk| {
            let (mut writer, paper) =
                (chunk.page(page_id), Rect::new(0.0, 0.0, size[0] as f32, size[1] as f32));
            writer.parent(PAGE_TREE).media_box(paper).trim_box(paper).contents(content_id);
            writer.resources().fonts().pair(FONT_NAME, FONT[0]);
        })?)
    }

    pub fn finish(mut self, out: &mut impl Write) -> Result<(), WriteError> {
        let (pages, title) = (mem::take(&mut self.pages), self.title.take());
        self.put(PAGE_TREE, out, |chunk| {
            chunk.pages(PAGE_TREE).count(pages.len() as i32).kids(pages);
        })?;
        for (id, object) in FONT.into_iter().zip(self.embedding.objects(&self.font, FONT)?) {
            self.put(id, out, |chunk| *chunk = object)?;
        }
        self.put(CATALOG, out, |chunk| {
            chunk.indirect(CATALOG).start::<Catalog>().pages(PAGE_TREE);
        })?;
        self.put(INFO, out, |chunk| {
            let mut info = chunk.indirect(INFO).start::<DocumentInfo>();
            info.producer(TextStr("maze-cli"));
            if let Some(title) = &title {
                info.title(TextStr(&title.0));
            }
        })?;
        let count = self.offsets.len() + 1;
        write!(out, "xref\n0 {count}\n0000000000 65535 f \n")?;
        self.offsets.iter().try_for_each(|offset| writeln!(out, "{offset:010} 00000 n "))?;
        let (root, info, start) = (CATALOG.get(), INFO.get(), self.written);
        Ok(writeln!(
            out,
            "trailer\n<< /Size {count} /Root {root} 0 R /Info {info} 0 R >>\nstartxref\n{start}\n%%EOF"
        )?)
    }

    fn put(&mut self, id: Ref, out: &mut impl Write, fill: impl FnOnce(&mut Chunk)) -> io::Result<()> {
        let mut chunk = Chunk::new();
        fill(&mut chunk);
        self.offsets[id.get() as usize - 1] = self.written;
        self.written += chunk.len();
        out.write_all(chunk.as_bytes())
    }
}
