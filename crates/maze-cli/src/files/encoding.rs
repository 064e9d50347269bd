//! Turns sheets into bytes, on any thread.

use maze_io::{Format, Gap, Sheet, WriteOptions};
use maze_nav::{Ends, Grid, Size, Solution};
use maze_solve::Method;

use crate::report::Message;

/// A maze with more tiles than this is written as it is encoded, and not encoded ahead into memory.
const STREAMED_TILES: usize = 1 << 20;

/// How sheets become bytes.
pub struct Encoding {
    pub format: Option<Format>,
    pub options: WriteOptions,
}

/// A sheet on its way to the output.
pub enum Encoded {
    /// It has been added to the buffer.
    Bytes(Gap),
    Later(Box<Sheet>),
}

impl Encoding {
    pub fn check(&self, size: Size) -> Result<(), Message> {
        Ok(self.format.map_or(Ok(()), |format| self.options.check(size, format))?)
    }

    /// Solves a maze, counting the steps only if they will be shown.
    pub fn solve(&self, grid: &Grid, ends: &Ends, method: Method) -> Solution {
        if self.format == Some(Format::Json) {
            maze_solve::solve(grid, ends, method)
        } else {
            maze_solve::find_route(grid, ends, method).into()
        }
    }

    /// Like [`Self::encode`], but a PNG is never left for later, when other options would apply.
    pub fn encode_now(&self, mut sheet: Sheet, buffer: &mut Vec<u8>) -> Result<Encoded, Message> {
        if self.format != Some(Format::Png) {
            return self.encode(sheet, buffer);
        }
        sheet.set_format(Format::Png);
        maze_io::encode(&sheet, &self.options, buffer)?;
        Ok(Encoded::Bytes(Gap::None))
    }

    pub fn encode(&self, mut sheet: Sheet, buffer: &mut Vec<u8>) -> Result<Encoded, Message> {
        if let Some(format) = self.format {
            sheet.set_format(format);
        }
        let size = sheet.maze.grid.size();
        if size.tiles() > STREAMED_TILES || self.format == Some(Format::Pdf) {
            self.options.check_sheet(&sheet)?;
            return Ok(Encoded::Later(Box::new(sheet)));
        }
        maze_io::encode(&sheet, &self.options, buffer)?;
        Ok(Encoded::Bytes(sheet.style.format().into()))
    }
}
