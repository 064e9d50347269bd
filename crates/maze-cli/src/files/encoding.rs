//! Turns sheets into bytes, on any thread.

use maze_io::{AnySheet, ArrayLayer, Format, Gap, WriteOptions};

use crate::report::Message;

/// A maze with more tiles than this is written as it is encoded, and not encoded ahead into memory.
const STREAMED_TILES: usize = 1 << 20;

/// How sheets become bytes.
pub struct Encoding {
    /// `None` keeps each sheet's own.
    pub format: Option<Format>,
    pub options: WriteOptions,
}

/// A sheet on its way to the output.
pub enum Encoded {
    /// It has been added to the buffer.
    Bytes(Gap),
    /// It has been added to the buffer, as one layer of an array.
    Layer(ArrayLayer),
    Later(Box<AnySheet>),
}

impl Encoding {
    pub fn encode(&self, mut sheet: AnySheet, buffer: &mut Vec<u8>) -> Result<Encoded, Message> {
        if let Some(format) = self.format {
            sheet.set_format(format);
        }
        if sheet.weight() > STREAMED_TILES || self.format == Some(Format::Pdf) {
            self.options.check_any(&sheet)?;
            return Ok(Encoded::Later(Box::new(sheet)));
        }
        if let (AnySheet::Tiles(sheet), Some(Format::Npy)) = (&sheet, self.format) {
            maze_io::encode_layer(sheet, buffer).map_err(Message::error)?;
            return Ok(Encoded::Layer(ArrayLayer::of(sheet)));
        }
        maze_io::encode_any(&sheet, &self.options, buffer)?;
        Ok(Encoded::Bytes(sheet.format().into()))
    }
}
