use std::io::{self, Seek, Write};

use super::{
    encode::{encode, encode_any},
    npy::{ArrayLayer, encode_layer},
};
use crate::{
    AnySheet, Format, Sheet, WriteError, WriteOptions,
    draw::{drawing::Drawing, tiles::TileDrawing},
    print::{pdf::Pdf, worksheet},
};

/// What parts one entry of a batch from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// An empty line, as between mazes in text.
    EmptyLine,
    /// Nothing, as between lines of JSON.
    None,
}

impl From<Format> for Gap {
    fn from(format: Format) -> Self {
        if format.is_text() { Self::EmptyLine } else { Self::None }
    }
}

/// Writes a batch to one destination: text with an empty line between mazes, JSON lines, the pages of a PDF, or
/// one array.
pub struct Writer<W> {
    out: W,
    options: WriteOptions,
    is_first: bool,
    pdf: Option<Pdf>,
    /// An array's first layer, and how many it has.
    array: Option<(ArrayLayer, u64)>,
    /// How many its header gives.
    announced: u64,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing.
    pub fn new(out: W, options: WriteOptions) -> Self {
        Self { out, options, is_first: true, pdf: None, array: None, announced: 1 }
    }

    /// Says how many mazes will come, for the header of an array. If that is not known, [`recount`](Self::recount)
    /// them at the end.
    pub fn announce(&mut self, count: u64) {
        self.announced = count;
    }

    /// Makes way for a layer of an array that [`encode_layer`] made, and lends the destination for it.
    pub fn next_layer(&mut self, layer: ArrayLayer) -> Result<&mut W, WriteError> {
        match &mut self.array {
            Some((first, _)) if *first != layer => {
                return Err(WriteError::MixedSizes(first.size, layer.size));
            }
            Some((_, count)) => *count += 1,
            none => {
                layer.write_header(self.announced, &mut self.out)?;
                *none = Some((layer, 1));
            }
        }
        Ok(&mut self.out)
    }

    /// Puts the right number of mazes in the header of an array, after the last of them.
    pub fn recount(&mut self) -> io::Result<()>
    where
        W: Seek,
    {
        let Some((layer, count)) = self.array.filter(|&(_, count)| count != self.announced) else {
            return Ok(());
        };
        self.announced = count;
        self.out.rewind()?;
        layer.write_header(count, &mut self.out)
    }

    /// Adds a sheet.
    pub fn write(&mut self, sheet: &Sheet) -> Result<(), WriteError> {
        if sheet.style.format == Format::Pdf {
            return self.add_page(&Drawing::Tiles(TileDrawing::for_print(sheet, self.options.wall_width)));
        }
        if sheet.style.format == Format::Npy {
            return Ok(encode_layer(sheet, self.next_layer(ArrayLayer::of(sheet))?)?);
        }
        self.next_entry(sheet.style.format.into())?;
        encode(sheet, &self.options, &mut self.out)
    }

    /// Adds a sheet with tiles or without.
    pub fn write_any(&mut self, sheet: &AnySheet) -> Result<(), WriteError> {
        match sheet {
            AnySheet::Tiles(sheet) => self.write(sheet),
            _ if sheet.format() == Format::Pdf => {
                self.add_page(&Drawing::for_print(sheet, self.options.wall_width))
            }
            AnySheet::Shape(_) => encode_any(sheet, &self.options, &mut self.out),
        }
    }

    fn add_page(&mut self, drawing: &Drawing) -> Result<(), WriteError> {
        let pdf = match &mut self.pdf {
            Some(pdf) => pdf,
            none => none.insert(Pdf::begin(&self.options, &mut self.out)?),
        };
        worksheet::add(pdf, drawing, &self.options, &mut self.out)
    }

    /// Makes way for something written by other means, such as a frame or what [`encode`] made on another
    /// thread, and lends the destination for it. PDF pages cannot be added this way.
    pub fn next_entry(&mut self, gap: Gap) -> io::Result<&mut W> {
        if !std::mem::take(&mut self.is_first) && gap == Gap::EmptyLine {
            self.out.write_all(b"\n")?;
        }
        Ok(&mut self.out)
    }

    /// The destination.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.out
    }

    /// Passes on what has been written so far.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Ends the document, and gives the destination back.
    pub fn finish(mut self) -> Result<W, WriteError> {
        if let Some((_, count)) = self.array.filter(|&(_, count)| count != self.announced) {
            return Err(WriteError::Miscounted(self.announced, count));
        }
        if let Some(pdf) = self.pdf {
            pdf.finish(&mut self.out)?;
        }
        Ok(self.out)
    }
}
