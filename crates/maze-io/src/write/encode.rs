use std::io::{self, Write};

use maze_nav::{Position, Route, Side, Size, TileSet};

use super::{json, text};
use crate::{
    Format, Sheet, WriteError, WriteOptions,
    draw::{pdf::Pdf, png, svg},
};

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
}

/// Writes one sheet as a whole document, a row at a time. Give it a buffered destination.
///
/// ```
/// use maze_io::{Format, Sheet, WriteOptions, encode};
///
/// let (sheet, mut svg) = (Sheet::new("### ... ###".parse()?, Format::Svg), Vec::new());
/// encode(&sheet, &WriteOptions::default(), &mut svg)?;
/// assert!(svg.starts_with(b"<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

/// Writes one frame of Deitel's traversal: the maze, whose style must be text, with an `X` on each tile visited.
pub fn encode_frame(sheet: &Sheet, visited: &TileSet, out: &mut impl Write) -> io::Result<()> {
    let mut letters = sheet.shown_letters();
    letters.retain(|&(at, _)| !visited.contains(at));
    text::write(
        &sheet.maze.grid,
        &text::Overlay { marks: Some(visited), mark: 'X', letters: &letters },
        sheet.style,
        false,
        out,
    )
}
