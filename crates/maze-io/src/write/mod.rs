//! Turns sheets into bytes.

mod frames;
mod json;
mod pointer;
pub(crate) mod text;

use std::{
    io::{self, Write},
    str::FromStr,
};

use maze_nav::{Position, Route, Side, Size};

pub use frames::Frames;
pub use pointer::point_out;

use crate::{
    Format, Sheet,
    draw::{pdf::Pdf, png, svg},
};

/// The longer side of a picture, in pixels, when no tile size is given.
const USUAL_PIXELS: usize = 1000;

/// Choices that are not a sheet's own.
#[derive(Clone, Copy, Debug, Default)]
pub struct WriteOptions {
    /// Pixels per tile. By default a picture is about 1,000 pixels on its longer side, and a PDF page is A4.
    pub tile_size: Option<usize>,
    /// By default walls are thin for a maze of rooms in SVG and PDF, and otherwise solid.
    pub wall_width: Option<WallWidth>,
    /// Whether to colour text with a terminal's escape codes.
    pub colour: bool,
}

/// A wall's thickness as a share of a tile, from 0.1 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WallWidth(pub(crate) f32);

impl FromStr for WallWidth {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let width = text.parse().ok().filter(|width| (0.1..=1.0).contains(width));
        width.map(Self).ok_or("expected a number from 0.1 (thin lines) to 1 (solid tiles)")
    }
}

/// Why a maze was not written.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    /// The destination failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A flat string says nothing of its width.
    #[error("the flat format holds only square mazes from 3x3 up, and this one is {0}")]
    NotSquare(Size),
    /// One digit or block to a line cannot be told from a count or a margin.
    #[error("this format would not read back a maze of one column")]
    OneColumn,
    /// Blocks of floor are spaces, which cannot be told from a margin.
    #[error("the {0} side of this maze is all floor, which the blocks format would lose")]
    BlankSide(Side),
    /// The picture is past [`MAX_PIXELS`](crate::MAX_PIXELS).
    #[error("the picture would be past the limit of 1,000,000,000 pixels, or 1,000,000 a side")]
    TooManyPixels,
    /// The picture is past what the format can hold.
    #[error("the picture would be past the limit of {0}")]
    TooLargeForFormat(&'static str),
    /// The walk is past [`MAX_FRAMES`](crate::MAX_FRAMES).
    #[error("the walk is past the limit of 100,000 frames for an animation")]
    TooManyFrames,
}

impl WriteOptions {
    /// Checks that a maze of this size can be written, which can be known before the maze is made.
    pub fn check(&self, size: Size, format: Format) -> Result<(), WriteError> {
        match format {
            Format::Flat if size.rows() != size.cols() || size.rows() < 3 => Err(WriteError::NotSquare(size)),
            Format::Blocks | Format::Csv if size.cols() == 1 => Err(WriteError::OneColumn),
            Format::Pdf => self.pixels(size).and_then(|_| crate::draw::pdf::page_size(size, self)).map(drop),
            _ if format.is_picture() => self.pixels(size).map(drop),
            _ => Ok(()),
        }
    }

    /// Checks that a sheet can be written, and would read back whole.
    pub fn check_sheet(&self, sheet: &Sheet) -> Result<(), WriteError> {
        let (grid, size) = (&sheet.maze.grid, sheet.maze.grid.size());
        self.check(size, sheet.style.format)?;
        if sheet.style.format != Format::Blocks {
            return Ok(());
        }
        let letters = sheet.shown_letters();
        let shown =
            || letters.iter().map(|&(at, _)| at).chain(sheet.route().into_iter().flat_map(Route::tiles));
        let is_blank = |side: &Side| {
            let is_on_it = |&at: &Position| side.holds(at, size);
            size.border().filter(is_on_it).all(|at| grid.is_floor(at)) && !shown().any(|at| is_on_it(&at))
        };
        [Side::Top, Side::Right, Side::Bottom, Side::Left]
            .into_iter()
            .find(is_blank)
            .map_or(Ok(()), |side| Err(WriteError::BlankSide(side)))
    }

    pub(crate) fn tile_pixels(&self, size: Size) -> usize {
        self.tile_size.unwrap_or(USUAL_PIXELS / size.rows().max(size.cols())).max(1)
    }

    /// The size of the picture of a maze.
    pub(crate) fn pixels(&self, size: Size) -> Result<Size, WriteError> {
        let [height, width] =
            [size.rows(), size.cols()].map(|side| side.saturating_mul(self.tile_pixels(size)));
        crate::picture_size(height, width).ok_or(WriteError::TooManyPixels)
    }
}

/// Writes one sheet as a whole document, a row at a time. Give it a buffered destination.
pub fn encode(sheet: &Sheet, options: &WriteOptions, out: &mut impl Write) -> Result<(), WriteError> {
    let size = sheet.maze.grid.size();
    options.check_sheet(sheet)?;
    match sheet.style.format {
        Format::Json => json::write(sheet, out)?,
        Format::Png => png::write(sheet, options, out)?,
        Format::Svg => svg::write(sheet, options, out)?,
        Format::Pdf => {
            let mut pdf = Pdf::begin(out)?;
            pdf.add_sheet(sheet, options, out)?;
            pdf.finish(None, out)?;
        }
        _ => {
            let marks = sheet.route().map(|route| route.marks(size));
            let overlay = text::Overlay { marks: marks.as_ref(), mark: '+', letters: &sheet.shown_letters() };
            text::write(&sheet.maze.grid, &overlay, sheet.style, options.colour, out)?;
        }
    }
    Ok(())
}

/// Writes a batch to one destination: text with an empty line between mazes, JSON lines, or the pages of a PDF.
pub struct Writer<W> {
    out: W,
    options: WriteOptions,
    is_first: bool,
    pdf: Option<Pdf>,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing.
    pub fn new(out: W, options: WriteOptions) -> Self {
        Self { out, options, is_first: true, pdf: None }
    }

    /// Adds a sheet.
    pub fn write(&mut self, sheet: &Sheet) -> Result<(), WriteError> {
        if sheet.style.format != Format::Pdf {
            let options = self.options;
            return encode(sheet, &options, self.next_entry(sheet.style.format)?);
        }
        let pdf = match &mut self.pdf {
            Some(pdf) => pdf,
            none => none.insert(Pdf::begin(&mut self.out)?),
        };
        pdf.add_sheet(sheet, &self.options, &mut self.out)
    }

    /// Makes way for something written by other means, such as a frame or what [`encode`] made on another
    /// thread, and lends the destination for it. PDF pages cannot be added this way.
    pub fn next_entry(&mut self, format: Format) -> io::Result<&mut W> {
        if !std::mem::take(&mut self.is_first) && format != Format::Json {
            self.out.write_all(b"\n")?;
        }
        Ok(&mut self.out)
    }

    /// Passes on what has been written so far.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Ends the document, and gives the destination back.
    pub fn finish(mut self) -> io::Result<W> {
        if let Some(pdf) = self.pdf {
            pdf.finish(None, &mut self.out)?;
        }
        Ok(self.out)
    }
}
