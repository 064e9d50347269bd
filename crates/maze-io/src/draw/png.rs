//! The PNG back end: a palette of as few bits as the drawing needs, streamed by rows.

use std::{
    cell::Cell,
    io::{self, Write},
};

use png::{BitDepth, ColorType, Compression, Encoder, Filter};

use super::{drawing::Drawing, palette::PALETTE, raster::Raster};
use crate::{Sheet, WriteError, WriteOptions};

/// The keyword of the text chunk that holds `ROWSxCOLS`.
pub const SIZE_KEYWORD: &str = "Maze size";
/// Above this many pixels, speed matters more than the last few percent of size.
const LARGE_PICTURE: usize = 4_000_000;

type Packer = fn(&[u8], &mut [u8]);

pub fn write(sheet: &Sheet, options: &WriteOptions, out: &mut impl Write) -> Result<(), WriteError> {
    let drawing = Drawing::exact(sheet, options.wall_width);
    let (pixels, tile) = (options.pixels(drawing.size())?, options.tile_pixels(drawing.size()));
    let (depth, pack): (_, Packer) = match (drawing.spots.is_empty(), drawing.route.is_empty()) {
        (true, true) => (BitDepth::One, pack::<8>),
        (true, false) => (BitDepth::Two, pack::<4>),
        (false, _) => (BitDepth::Four, pack::<2>),
    };
    let failure = Cell::new(None);
    let mut encoder =
        Encoder::new(Watched { out, failure: &failure }, pixels.cols() as u32, pixels.rows() as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(depth);
    encoder.set_palette(PALETTE[..PALETTE.len().min(1 << depth as u8)].as_flattened());
    encoder.set_compression(if pixels.tiles() > LARGE_PICTURE && tile == 1 {
        Compression::Fastest
    } else {
        Compression::Balanced
    });
    encoder.set_filter(if tile == 1 { Filter::NoFilter } else { Filter::Up });
    encoder.add_text_chunk(SIZE_KEYWORD.into(), drawing.size().to_string()).map_err(io::Error::from)?;

    let mut writer = encoder.write_header().map_err(io::Error::from)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(io::Error::from)?;
    let mut raster = Raster::new(&drawing, tile);
    let mut packed = vec![0; (pixels.cols() * depth as usize).div_ceil(8)];
    for _ in 0..pixels.rows() {
        pack(raster.next_row(), &mut packed);
        stream.write_all(&packed)?;
        failure.take().map_or(Ok(()), Err)?;
    }
    stream.finish().map_err(io::Error::from)?;
    writer.finish().map_err(io::Error::from)?;
    Ok(failure.take().map_or(Ok(()), Err)?)
}

/// Packs `PER_BYTE` pixels into each byte, the first in the highest bits.
fn pack<const PER_BYTE: usize>(pixels: &[u8], packed: &mut [u8]) {
    let byte = |group: &[u8; PER_BYTE]| group.iter().fold(0, |byte, pixel| byte << (8 / PER_BYTE) | pixel);
    let (groups, rest) = pixels.as_chunks();
    packed.iter_mut().zip(groups).for_each(|(packed, group)| *packed = byte(group));
    if let Some(last) = packed.get_mut(groups.len()) {
        *last = byte(&std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0)));
    }
}

/// A destination whose failures we see for ourselves. The encoder would turn some into mere text, so that a
/// closed pipe could not be recognised, and would lose those of its last chunk, which it writes when dropped.
struct Watched<'a, W> {
    out: &'a mut W,
    failure: &'a Cell<Option<io::Error>>,
}

impl<W: Write> Write for Watched<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.failure.set(self.failure.take().or_else(|| self.out.write_all(bytes).err()));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
