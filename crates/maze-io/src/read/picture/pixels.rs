//! A decoded picture, laid on white, as indices into a palette.

use std::io::{Cursor, Read};

use image::{DynamicImage, ImageDecoder, codecs::jpeg::JpegDecoder};
use maze_nav::{Position, Size, TileSet};
use png::{BitDepth, ColorType, Transformations};

use super::bitmap;
use crate::{
    draw::{palette::PALETTE, png::SIZE_KEYWORD},
    read::{Problem, kind::Kind},
};

pub type Rgb = [u8; 3];

/// No picture within the limit on pixels needs a larger file.
const MAX_FILE_BYTES: u64 = 8_100_000_000;

pub struct Pixels {
    pub size: Size,
    pub palette: Vec<Rgb>,
    /// The size of the maze, if this is a picture that we drew and nobody has repainted.
    pub recorded_tiles: Option<Size>,
    /// Bits per index: a PNG's own 1 to 8, first pixel highest; or 16, for 5 bits each of red, green and blue.
    depth: usize,
    rows: Vec<u8>,
}

impl Pixels {
    pub fn decode(kind: Kind, input: impl Read) -> Result<Self, Problem> {
        let mut file = Vec::new();
        input.take(MAX_FILE_BYTES).read_to_end(&mut file)?;
        match kind {
            Kind::Jpeg => Self::from_jpeg(&file),
            _ => Self::from_png(&file),
        }
    }

    fn from_png(file: &[u8]) -> Result<Self, Problem> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        let header = decoder.read_header_info().map_err(damaged)?;
        // The decoder's own limit does not cover the buffer that we hand it.
        let size = checked_size(header.height, header.width)?;
        let (colours, depth) = (header.color_type, header.bit_depth);
        let has_palette =
            matches!(colours, ColorType::Indexed | ColorType::Grayscale) && depth != BitDepth::Sixteen;
        decoder.set_transformations(if has_palette {
            Transformations::IDENTITY
        } else {
            Transformations::normalize_to_color8()
        });
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut rows = vec![0; reader.output_buffer_size().ok_or(Problem::PictureTooLarge)?];
        let frame = reader.next_frame(&mut rows).map_err(damaged)?;
        if (frame.height as usize, frame.width as usize) != (size.rows(), size.cols()) {
            return Err(damaged("its first frame does not fill it"));
        }
        if !has_palette {
            return Ok(Self::from_channels(size, frame.color_type.samples(), rows));
        }

        let (info, depth) = (reader.info(), depth as usize);
        let (entries, opacity) =
            (info.palette.as_deref().unwrap_or(&[]), info.trns.as_deref().unwrap_or(&[]));
        let entry = |index: usize| match colours {
            ColorType::Indexed => {
                let [red, green, blue] = entries.as_chunks().0.get(index).copied().unwrap_or([0; 3]);
                on_white(&[red, green, blue, opacity.get(index).copied().unwrap_or(255)])
            }
            _ if opacity.last().is_some_and(|&clear| usize::from(clear) == index) => [255; 3],
            _ => [(index * 255 / ((1 << depth) - 1)) as u8; 3],
        };
        let palette: Vec<Rgb> = (0..1 << depth).map(entry).collect();
        let recorded =
            info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == SIZE_KEYWORD).and_then(
                |chunk| {
                    let (rows, cols) = chunk.text.split_once('x')?;
                    Size::new(rows.parse().ok()?, cols.parse().ok()?).ok()
                },
            );
        let fits = |tiles: &Size| {
            size.cols().is_multiple_of(tiles.cols())
                && size.rows() == size.cols() / tiles.cols() * tiles.rows()
        };
        let is_our_palette = palette.iter().zip(PALETTE).all(|(&theirs, ours)| theirs == ours);
        Ok(Self {
            size,
            palette,
            recorded_tiles: recorded.filter(|tiles| fits(tiles) && is_our_palette),
            depth,
            rows,
        })
    }

    fn from_jpeg(file: &[u8]) -> Result<Self, Problem> {
        // The decoder fills in what a cut file lacks, and that would read as wall or floor.
        if memchr::memmem::rfind(file, b"\xff\xda")
            .is_none_or(|scan| memchr::memmem::find(&file[scan..], b"\xff\xd9").is_none())
        {
            return Err(damaged("it is cut short"));
        }
        let mut decoder = JpegDecoder::new(Cursor::new(file)).map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        checked_size(height, width)?;
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        Ok(Self::from_channels(checked_size(image.height(), image.width())?, 3, image.into_rgb8().into_raw()))
    }

    fn from_channels(size: Size, channels: usize, samples: Vec<u8>) -> Self {
        let index = |pixel: &[u8]| {
            on_white(pixel)
                .iter()
                .fold(0, |index, &channel| index << 5 | u16::from(channel >> 3))
                .to_le_bytes()
        };
        let rows = samples.chunks_exact(channels).map(index).collect::<Vec<_>>().into_flattened();
        drop(samples);
        let colour = |index: usize| [10, 5, 0].map(|shift| ((index >> shift & 31) * 255 / 31) as u8);
        Self { size, palette: (0..1 << 15).map(colour).collect(), recorded_tiles: None, depth: 16, rows }
    }

    fn row(&self, row: usize) -> &[u8] {
        let bytes = (self.size.cols() * self.depth).div_ceil(8);
        &self.rows[row * bytes..][..bytes]
    }

    /// A pixel's index in the palette.
    pub fn index(&self, at: Position) -> usize {
        let (row, bit) = (self.row(at.row), at.col * self.depth);
        match self.depth {
            16 => usize::from(u16::from_le_bytes([row[bit / 8], row[bit / 8 + 1]])),
            depth => usize::from(row[bit / 8]) >> (8 - depth - bit % 8) & ((1 << depth) - 1),
        }
    }

    /// The pixels whose index is wanted, unless there are none.
    pub fn select(&self, is_wanted: impl Fn(usize) -> bool) -> Option<TileSet> {
        let wanted: Vec<u8> = (0..self.palette.len()).map(|index| u8::from(is_wanted(index))).collect();
        wanted.contains(&1).then_some(())?;
        let set = bitmap::select(self.size, self.depth, &self.rows, &wanted);
        (!set.is_empty()).then_some(set)
    }
}

fn checked_size(height: u32, width: u32) -> Result<Size, Problem> {
    crate::limits::picture_size(height as usize, width as usize).ok_or(Problem::PictureTooLarge)
}

fn damaged(cause: impl std::fmt::Display) -> Problem {
    Problem::DamagedPicture(cause.to_string())
}

/// The colour of a pixel of one to four channels over a white background.
#[inline]
fn on_white(pixel: &[u8]) -> Rgb {
    let (colour, opacity) = match *pixel {
        [red, green, blue] | [red, green, blue, 255] => return [red, green, blue],
        [red, green, blue, opacity] => ([red, green, blue], opacity),
        [grey, opacity] => ([grey; 3], opacity),
        _ => return [pixel[0]; 3],
    };
    colour.map(|channel| 255 - (u16::from(255 - channel) * u16::from(opacity) / 255) as u8)
}
