//! A decoded picture, laid on white, as indices into a palette.

use std::{cell::OnceCell, collections::HashSet, io::Cursor};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage};
use maze_nav::{Direction, Position, Size, TileSet};
use png::{BitDepth, ColorType, Transformations};

use super::{bitmap, ruling::ruled_lines};
use crate::{
    draw::{
        palette::{BANDS, Colour, Palette, USUAL},
        png::{COLOURS_KEYWORD, MASK_KEYWORD, SIZE_KEYWORD, spelled},
    },
    read::Problem,
};

pub type Rgb = [u8; 3];

/// What a picture that we drew says of itself.
#[derive(Clone, Copy)]
pub struct Own {
    pub tiles: Size,
    pub is_masked: bool,
    pub has_usual_colours: bool,
}

pub struct Pixels {
    pub size: Size,
    pub palette: Vec<Rgb>,
    /// Present if we drew it, and nobody has repainted it.
    pub own: Option<Own>,
    /// Bits per index: a PNG's own 1 to 8, first pixel highest; or 16, for 5 bits each of red, green and blue.
    depth: usize,
    rows: Vec<u8>,
    pub is_lossy: bool,
    /// The exact colours, once they are known.
    colours: OnceCell<RgbImage>,
}

impl Pixels {
    pub fn decode(file: &[u8]) -> Result<Self, Problem> {
        let format = image::guess_format(file).map_err(damaged)?;
        if format == ImageFormat::Png
            && let Some(pixels) = Self::from_palette_png(file)?
        {
            return Ok(pixels);
        }
        // The decoder fills in what a cut file lacks, and that would read as wall or floor.
        if format == ImageFormat::Jpeg && is_cut_short(file) {
            return Err(damaged("it is cut short"));
        }
        let mut reader = ImageReader::with_format(Cursor::new(file), format);
        reader.no_limits();
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        checked_size(decoder.dimensions().1, decoder.dimensions().0)?;
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        let colours = if image.has_alpha() {
            let image = image.into_rgba8();
            RgbImage::from_fn(image.width(), image.height(), |x, y| on_white(image[(x, y)].0).into())
        } else {
            image.into_rgb8()
        };
        Self::from_colours(colours, matches!(format, ImageFormat::Jpeg | ImageFormat::WebP))
    }

    /// Keeps a PNG's own indices, if it has them and is upright.
    fn from_palette_png(file: &[u8]) -> Result<Option<Self>, Problem> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        let header = decoder.read_header_info().map_err(damaged)?;
        // The decoder's own limit does not cover the buffer that we hand it.
        let size = checked_size(header.height, header.width)?;
        let (colours, depth) = (header.color_type, header.bit_depth);
        decoder.set_transformations(Transformations::IDENTITY);
        let mut reader = decoder.read_info().map_err(damaged)?;
        let has_palette =
            matches!(colours, ColorType::Indexed | ColorType::Grayscale) && depth != BitDepth::Sixteen;
        if !has_palette || reader.info().exif_metadata.is_some() {
            return Ok(None);
        }
        let mut rows = vec![0; reader.output_buffer_size().ok_or(Problem::PictureTooLarge)?];
        let frame = reader.next_frame(&mut rows).map_err(damaged)?;
        if (frame.height as usize, frame.width as usize) != (size.rows(), size.cols()) {
            return Err(damaged("its first frame does not fill it"));
        }

        let (info, depth) = (reader.info(), depth as usize);
        let (entries, opacity) =
            (info.palette.as_deref().unwrap_or(&[]), info.trns.as_deref().unwrap_or(&[]));
        let entry = |index: usize| match colours {
            ColorType::Indexed => {
                let [red, green, blue] = entries.as_chunks().0.get(index).copied().unwrap_or([0; 3]);
                on_white([red, green, blue, opacity.get(index).copied().unwrap_or(255)])
            }
            _ if opacity.last().is_some_and(|&clear| usize::from(clear) == index) => [255; 3],
            _ => [(index * 255 / ((1 << depth) - 1)) as u8; 3],
        };
        let palette: Vec<Rgb> = (0..1 << depth).map(entry).collect();
        let chunk = |keyword| {
            info.uncompressed_latin1_text.iter().find(|it| it.keyword == keyword).map(|it| &*it.text)
        };
        let recorded = chunk(SIZE_KEYWORD).and_then(|text| text.parse::<Size>().ok());
        let fits = |tiles: &Size| {
            size.cols().is_multiple_of(tiles.cols())
                && size.rows() == size.cols() / tiles.cols() * tiles.rows()
        };
        let has_usual_colours = palette.iter().zip(USUAL).all(|(&theirs, ours)| theirs == ours);
        let is_our_palette = has_usual_colours || chunk(COLOURS_KEYWORD) == Some(&*spelled(&palette));
        let has_bands = palette.get(BANDS) == Palette::new(None).0.get(BANDS);
        let mut pixels =
            Self { size, palette, own: None, depth, rows, is_lossy: false, colours: OnceCell::new() };
        let tiles =
            recorded.filter(|tiles| fits(tiles) && is_our_palette && pixels.lie_on(*tiles, has_bands));
        let is_masked = chunk(MASK_KEYWORD).is_some();
        pixels.own = tiles.map(|tiles| Own { tiles, is_masked, has_usual_colours });
        Ok(Some(pixels))
    }

    /// Whether every pixel is in a colour of ours, and walls begin and end only where we would draw them.
    fn lie_on(&self, tiles: Size, has_bands: bool) -> bool {
        let tile = self.size.cols() / tiles.cols();
        if self.select(|index| index >= USUAL.len() && !(has_bands && BANDS.contains(&index))).is_some() {
            return false;
        }
        let Some(walls) = (tile > 1).then(|| self.select(|index| index == Colour::Wall as usize)).flatten()
        else {
            return true;
        };
        let mut is_edge = vec![false; tile];
        for row in 0..self.size.rows() {
            for run in walls.strip(row).runs() {
                (is_edge[run.start % tile], is_edge[run.end % tile]) = (true, true);
            }
            is_edge[row % tile] |= walls.strip(row).without(walls.strip_above(row)).count() > 0;
        }
        // A thin wall has two faces within its tile.
        is_edge[1..].iter().filter(|&&it| it).count() <= 2
    }

    fn from_colours(colours: RgbImage, is_lossy: bool) -> Result<Self, Problem> {
        let index = |pixel: &Rgb| {
            pixel.iter().fold(0, |index, &channel| index << 5 | u16::from(channel >> 3)).to_le_bytes()
        };
        let rows = colours.as_chunks().0.iter().map(index).collect::<Vec<_>>().into_flattened();
        let colour = |index: usize| [10, 5, 0].map(|shift| ((index >> shift & 31) * 255 / 31) as u8);
        let (size, palette) =
            (checked_size(colours.height(), colours.width())?, (0..1 << 15).map(colour).collect());
        Ok(Self { size, palette, own: None, depth: 16, rows, is_lossy, colours: colours.into() })
    }

    /// The same picture with any ruled grid painted over. Its exact colours keep the grid.
    pub fn without_ruling(mut self) -> Self {
        let (size, bytes) = (self.size, self.depth / 8);
        let only_colour = |line: &mut dyn Iterator<Item = Position>| {
            let first = self.index(line.next()?);
            line.map(|at| self.index(at)).all(|it| it == first).then_some(first)
        };
        if bytes == 0 || self.own.is_some() {
            return self;
        }
        let rows = ruled_lines(size.rows(), |row| {
            only_colour(&mut size.ray(Position::new(row, 0), Direction::East))
        });
        let cols = ruled_lines(size.cols(), |col| {
            only_colour(&mut size.ray(Position::new(0, col), Direction::South))
        });
        if rows.is_empty() || cols.is_empty() {
            return self;
        }
        self.colours();
        let pitch = size.cols() * bytes;
        for (line, plain) in rows {
            self.rows.copy_within(plain * pitch..(plain + 1) * pitch, line * pitch);
        }
        for row in self.rows.chunks_mut(pitch) {
            for &(line, plain) in &cols {
                row.copy_within(plain * bytes..(plain + 1) * bytes, line * bytes);
            }
        }
        self
    }

    pub fn colour(&self, at: Position) -> Rgb {
        self.palette[self.index(at)]
    }

    pub fn colours(&self) -> &RgbImage {
        let colour = |x, y| self.colour(Position::new(y as usize, x as usize)).into();
        self.colours
            .get_or_init(|| RgbImage::from_fn(self.size.cols() as u32, self.size.rows() as u32, colour))
    }

    /// The palette and the packed rows of a one-bit picture.
    pub fn two_colours(&self) -> Option<(&[Rgb], &[u8])> {
        (self.depth == 1).then_some((&self.palette, &self.rows))
    }

    /// The palette with light and dark exchanged, and each hue kept.
    pub fn negative_palette(&self) -> Vec<Rgb> {
        let negative = |&[red, green, blue]: &Rgb| {
            let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
            [red, green, blue].map(|channel| channel - least + (255 - most))
        };
        self.palette.iter().map(negative).collect()
    }

    /// Some pixels from all over the picture.
    pub fn scattered(&self, count: usize) -> impl Iterator<Item = Position> {
        (0..count).map(|it| Position::new(it * 37 % self.size.rows(), it * 101 % self.size.cols()))
    }

    /// Whether it has more colours than a drawing with a pixel to each tile would.
    pub fn is_grainy(&self) -> bool {
        const MOST_COLOURS: usize = 12;
        let sample = self.scattered(5000);
        self.depth > 2 && sample.map(|at| self.index(at)).collect::<HashSet<_>>().len() > MOST_COLOURS
    }

    /// Whether the picture's edge is dark all round, as the ground of light walls is.
    pub fn has_dark_rim(&self) -> bool {
        self.size.border().all(|at| self.colour(at).iter().all(|&channel| channel < 128))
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

/// Whether the picture's own data never ends. A thumbnail before it and a video after it say nothing.
fn is_cut_short(jpeg: &[u8]) -> bool {
    let mut at = 2;
    loop {
        match *jpeg.get(at..).unwrap_or_default() {
            [0xff, 0xff, ..] => at += 1,
            [0xff, marker, high, low, ..] if marker != 0xda => {
                at += 2 + usize::from(u16::from_be_bytes([high, low]));
            }
            ref rest => return memchr::memmem::find(rest, b"\xff\xd9").is_none(),
        }
    }
}

fn on_white([red, green, blue, opacity]: [u8; 4]) -> Rgb {
    [red, green, blue].map(|channel| 255 - (u16::from(255 - channel) * u16::from(opacity) / 255) as u8)
}
