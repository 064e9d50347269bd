//! The PNG back end, streamed by rows. Tiles get a palette of as few bits as they need.

use std::{
    cell::Cell,
    io::{self, Write},
};

use maze_nav::Size;
use png::{BitDepth, ColorType, Compression, Encoder, Filter};

use super::{
    drawing::Drawing,
    palette::{self, Palette, Rgb, USUAL},
    raster::Raster,
    smooth::Smooth,
    tiles::TileDrawing,
};
use crate::{Sheet, WriteError, WriteOptions};

/// The keywords of our text chunks. They hold `ROWSxCOLS`, any colours of the user's own, and nothing.
pub const SIZE_KEYWORD: &str = "Maze size";
pub const COLOURS_KEYWORD: &str = "Maze colours";
pub const MASK_KEYWORD: &str = "Maze mask";
/// Above this many pixels, speed matters more than the last few percent of size.
const LARGE_PICTURE: usize = 4_000_000;

type Packer = fn(&[u8], &mut [u8]);

pub fn write(sheet: &Sheet, options: &WriteOptions, out: &mut impl Write) -> Result<(), WriteError> {
    let (drawing, palette) = (TileDrawing::exact(sheet, options.wall_width), Palette::new(options.colours));
    let (pixels, tile) = (options.pixels(drawing.size())?, options.tile_pixels(drawing.size()));
    let (depth, entries, pack): (_, _, Packer) = match () {
        () if sheet.distances.is_some() => {
            (BitDepth::Eight, palette::ENTRIES, |from, to| to.copy_from_slice(from))
        }
        () if drawing.tints.is_some() || !drawing.spots.is_empty() => {
            (BitDepth::Four, USUAL.len(), pack::<2>)
        }
        () if !drawing.route.is_empty() => (BitDepth::Two, 4, pack::<4>),
        () => (BitDepth::One, 2, pack::<8>),
    };
    let entries = &palette.0[..entries];
    let describe = |encoder: &mut Encoder<Watched<_>>| {
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(depth);
        encoder.set_palette(entries.as_flattened().to_vec());
        let is_large = pixels.tiles() > LARGE_PICTURE && tile == 1;
        encoder.set_compression(if is_large { Compression::Fastest } else { Compression::Balanced });
        encoder.set_filter(if tile == 1 { Filter::NoFilter } else { Filter::Up });
        let chunks = [
            Some((SIZE_KEYWORD, drawing.size().to_string())),
            options.colours.map(|_| (COLOURS_KEYWORD, spelled(entries))),
            sheet.is_masked.then(|| (MASK_KEYWORD, String::new())),
        ];
        chunks
            .into_iter()
            .flatten()
            .try_for_each(|(keyword, text)| encoder.add_text_chunk(keyword.into(), text))
    };
    Ok(stream(pixels, out, describe, |put| {
        let mut raster = Raster::new(&drawing, tile);
        let mut packed = vec![0; (pixels.cols() * depth as usize).div_ceil(8)];
        (0..pixels.rows()).try_for_each(|_| {
            pack(raster.next_row(), &mut packed);
            put(&packed)
        })
    })?)
}

/// A drawing with curves, in full colour.
pub fn write_smooth(
    drawing: &Drawing,
    pixels: Size,
    palette: &Palette,
    out: &mut impl Write,
) -> io::Result<()> {
    let describe = |encoder: &mut Encoder<Watched<_>>| {
        encoder.set_color(ColorType::Rgb);
        encoder.set_compression(if pixels.tiles() > LARGE_PICTURE {
            Compression::Fast
        } else {
            Compression::Balanced
        });
        Ok(())
    };
    stream(pixels, out, describe, |put| Smooth::render(drawing, pixels, palette, put))
}

/// The first colours of a palette, as the chunk that records them has them.
pub fn spelled(palette: &[Rgb]) -> String {
    palette.iter().take(2).map(|&colour| palette::hex(colour)).collect::<Vec<_>>().join(",")
}

/// Writes the rows that `paint` puts, under the header that `describe` fills in.
fn stream<W: Write>(
    pixels: Size,
    out: &mut W,
    describe: impl FnOnce(&mut Encoder<Watched<W>>) -> Result<(), png::EncodingError>,
    paint: impl FnOnce(&mut dyn FnMut(&[u8]) -> io::Result<()>) -> io::Result<()>,
) -> io::Result<()> {
    let failure = Cell::new(None);
    let mut encoder =
        Encoder::new(Watched { out, failure: &failure }, pixels.cols() as u32, pixels.rows() as u32);
    describe(&mut encoder)?;
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    paint(&mut |rows| stream.write_all(rows).and_then(|()| failure.take().map_or(Ok(()), Err)))?;
    stream.finish()?;
    writer.finish()?;
    failure.take().map_or(Ok(()), Err)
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
