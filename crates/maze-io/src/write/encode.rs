use std::io::{self, Write};

use maze_nav::{Board, Mesh, Position, Route, Side, Size, Topology};

use super::{
    json,
    npy::{ArrayLayer, encode_layer},
    text,
};
use crate::{
    AnySheet, Format, ShapeSheet, Sheet, WriteError, WriteOptions,
    draw::{
        drawing::Drawing,
        palette::Palette,
        png,
        shape::{self, ShapeDrawing},
        svg,
        tiles::TileDrawing,
    },
    print::{pdf::Pdf, worksheet},
};

impl WriteOptions {
    /// Checks that a maze of this size can be written, which can be known before the maze is made.
    pub fn check(&self, size: Size, format: Format) -> Result<(), WriteError> {
        match format {
            Format::Flat if size.rows() != size.cols() || size.rows() < 3 => Err(WriteError::NotSquare(size)),
            Format::Blocks | Format::Csv if size.cols() == 1 => Err(WriteError::OneColumn),
            Format::Pdf => {
                self.pixels(size)?;
                worksheet::paper_for([size.cols(), size.rows()].map(|side| side as f64), self).map(drop)
            }
            _ if format.is_picture() => self.pixels(size).map(drop),
            _ => Ok(()),
        }
    }

    /// Checks that a maze of these rooms can be written.
    pub fn check_shape(&self, mesh: &Mesh, format: Format) -> Result<(), WriteError> {
        match format {
            Format::Json => Ok(()),
            Format::Pdf => worksheet::paper_for(shape::extent(mesh), self).map(drop),
            Format::Png | Format::Svg => self.smooth_pixels(shape::extent(mesh)).map(drop),
            _ => Err(WriteError::NoTiles(mesh.shape())),
        }
    }

    /// Checks that a sheet with tiles or without can be written.
    pub fn check_any(&self, sheet: &AnySheet) -> Result<(), WriteError> {
        match sheet {
            AnySheet::Tiles(sheet) => self.check_sheet(sheet),
            AnySheet::Shape(sheet) => self.check_shape(&sheet.maze.mesh, sheet.format),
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
        Format::Npy => ArrayLayer::of(sheet).write_header(1, out).and_then(|()| encode_layer(sheet, out))?,
        Format::Png => png::write(sheet, options, out)?,
        Format::Svg | Format::Pdf => {
            let drawing = Drawing::Tiles(TileDrawing::for_print(sheet, options.wall_width));
            if sheet.style.format == Format::Pdf {
                return one_page(&drawing, options, out);
            }
            let (name, palette) = (format!("A maze of {size} tiles"), Palette::new(options.colours));
            svg::write(&drawing, &name, options.tile_pixels(size), &palette, out)?;
        }
        _ => {
            let (route, visited) =
                (sheet.route().map(|it| it.marks(size)), sheet.visited.as_ref().map(|it| &it.tiles));
            let overlay = text::Overlay {
                marks: [visited, route.as_ref()],
                usual: ['x', '+'],
                letters: &sheet.shown_letters(),
            };
            text::write(&sheet.maze.grid, &overlay, sheet.style, options.colour, out)?;
        }
    }
    Ok(())
}

/// [`encode`]s a sheet with tiles or without.
pub fn encode_any(sheet: &AnySheet, options: &WriteOptions, out: &mut impl Write) -> Result<(), WriteError> {
    match sheet {
        AnySheet::Tiles(sheet) => encode(sheet, options, out),
        AnySheet::Shape(sheet) => encode_shape(sheet, options, out),
    }
}

fn encode_shape(sheet: &ShapeSheet, options: &WriteOptions, out: &mut impl Write) -> Result<(), WriteError> {
    let (mesh, drawing) = (&sheet.maze.mesh, Drawing::Shape(ShapeDrawing::new(sheet, options.wall_width)));
    options.check_shape(mesh, sheet.format)?;
    let (extent, palette) = (drawing.extent(), || Palette::new(options.colours));
    match sheet.format {
        Format::Pdf => one_page(&drawing, options, out)?,
        Format::Png => png::write_smooth(&drawing, options.smooth_pixels(extent)?, &palette(), out)?,
        Format::Svg => {
            let name = format!("A {} of {} rooms", mesh.shape(), mesh.room_count());
            svg::write(&drawing, &name, options.smooth_tile_pixels(extent), &palette(), out)?;
        }
        _ => json::write_shape(sheet, out)?,
    }
    Ok(())
}

fn one_page(drawing: &Drawing, options: &WriteOptions, out: &mut impl Write) -> Result<(), WriteError> {
    let mut pdf = Pdf::begin(options, out)?;
    worksheet::add(&mut pdf, drawing, options, out)?;
    pdf.finish(out)
}

/// How a frame of text marks its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameMarks {
    /// An `X` on each tile visited, as in Deitel's traversal.
    Walk,
    /// An `x` on each tile explored, and a `+` on the route.
    Search,
}

/// Writes one frame of a film about a sheet, whose style must be text.
pub fn encode_frame(sheet: &Sheet, board: &Board, marks: FrameMarks, out: &mut impl Write) -> io::Result<()> {
    let mut letters = sheet.shown_letters();
    let (marks, usual) = match marks {
        FrameMarks::Walk => {
            letters.retain(|&(at, _)| !board.visited().contains(at));
            ([None, Some(board.visited())], ['X'; 2])
        }
        FrameMarks::Search => ([Some(board.visited()), Some(board.trail())], ['x', '+']),
    };
    text::write(board.grid(), &text::Overlay { marks, usual, letters: &letters }, sheet.style, false, out)
}
