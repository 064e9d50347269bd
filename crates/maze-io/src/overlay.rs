//! Gives a picture back as itself, with a route drawn on it, or tells the route in JSON.

use std::io::{self, Write};

use maze_nav::{Position, Size, TileSet, points_along};
use png::{BitDepth, ColorType, Compression, Filter};

use crate::{Keys, Photo, Sheet, WriteError, write::json};

/// Blue, magenta and orange. Green and red would be taken for the ends.
const COLOURS: [[u8; 3]; 3] = [[0x1e, 0x6f, 0xff], [0xff, 0x10, 0xc8], [0xff, 0x96, 0x00]];
const JPEG_QUALITY: u8 = 92;

/// A picture and a route on it.
pub struct Overlay<'a> {
    /// The picture.
    pub photo: &'a Photo,
    /// The route's corners as `x` and `y`; none if there is no route.
    pub points: &'a [[f32; 2]],
    /// The width of a passage, which sets that of the line.
    pub passage: f32,
}

impl Overlay<'_> {
    /// One line of JSON. With a sheet, it is that sheet's record, with more keys.
    pub fn write_json(&self, sheet: Option<Sheet>, out: &mut impl Write) -> Result<(), WriteError> {
        let (size, is_solved, mut keys) = (self.photo.size(), !self.points.is_empty(), Keys::default());
        let points = self.points.iter().map(|&point| nearest_pixel(size, point)).map(|at| [at.col, at.row]);
        keys.set("width", size.cols());
        keys.set("height", size.rows());
        if sheet.is_none() {
            keys.set("solved", is_solved);
        }
        keys.set("points", is_solved.then(|| points.collect::<Vec<_>>()));
        Ok(match sheet {
            Some(sheet) => json::write(&Sheet { keys, ..sheet }, out),
            None => json::write_line(&keys, out),
        }?)
    }

    /// The picture as a PNG. One of two colours stays small, and is never unpacked.
    pub fn write_png(&self, out: &mut impl Write) -> Result<(), WriteError> {
        let (size, mut file) = (self.photo.size(), Vec::new());
        let mut encoder = png::Encoder::new(&mut file, size.cols() as u32, size.rows() as u32);
        encoder.set_compression(Compression::Fast);
        let samples = if let Some((palette, rows)) = self.photo.pixels.two_colours() {
            encoder.set_color(ColorType::Indexed);
            encoder.set_depth(BitDepth::Two);
            encoder.set_filter(Filter::NoFilter);
            let route = self.colour();
            encoder.set_palette([palette[0], palette[1], route, route].concat());
            self.two_bit_rows(rows)
        } else {
            encoder.set_color(ColorType::Rgb);
            self.painted()
        };
        encoder.write_header().and_then(|mut it| it.write_image_data(&samples)).map_err(io::Error::from)?;
        Ok(out.write_all(&file)?)
    }

    /// The picture as a JPEG.
    pub fn write_jpeg(&self, out: &mut impl Write) -> Result<(), WriteError> {
        let size = self.photo.size();
        let checked = |pixels| {
            u16::try_from(pixels).map_err(|_| io::Error::other("a JPEG has at most 65,535 pixels a side"))
        };
        let (width, height, mut file) = (checked(size.cols())?, checked(size.rows())?, Vec::new());
        let encoder = jpeg_encoder::Encoder::new(&mut file, JPEG_QUALITY);
        encoder
            .encode(&self.painted(), width, height, jpeg_encoder::ColorType::Rgb)
            .map_err(io::Error::other)?;
        Ok(out.write_all(&file)?)
    }

    fn painted(&self) -> Vec<u8> {
        let (mut samples, colour, width) =
            (self.photo.colours().to_vec(), self.colour(), self.photo.size().cols());
        for at in self.stroke().iter() {
            samples.as_chunks_mut().0[at.row * width + at.col] = colour;
        }
        samples
    }

    /// One-bit rows with a second bit for each pixel, which is set on the route.
    fn two_bit_rows(&self, rows: &[u8]) -> Vec<u8> {
        let spread: [u16; 256] =
            std::array::from_fn(|byte| (0..8).map(|bit| (byte as u16 >> bit & 1) << (2 * bit)).sum());
        let (size, stroke) = (self.photo.size(), self.stroke());
        let (pitch, mut samples) = (size.cols().div_ceil(4), Vec::with_capacity(2 * rows.len()));
        for (number, row) in rows.chunks(size.cols().div_ceil(8)).take(size.rows()).enumerate() {
            samples.extend(row.iter().flat_map(|&byte| spread[usize::from(byte)].to_be_bytes()));
            samples.truncate((number + 1) * pitch);
            for col in stroke.strip(number).columns() {
                samples[number * pitch + col / 4] |= 0x80 >> (col % 4 * 2);
            }
        }
        samples
    }

    /// The pixels under the line.
    fn stroke(&self) -> TileSet {
        let size = self.photo.size();
        let radius = if self.passage < 4.0 {
            0.0
        } else {
            (self.passage / 6.0).clamp(1.0, (size.rows().max(size.cols()) as f32 / 150.0).max(1.5))
        };
        let mut stroke = TileSet::new(size);
        for [x, y] in points_along(self.points, (radius / 4.0).max(1.0)) {
            stroke.insert(nearest_pixel(size, [x, y]));
            for down in (-radius as i32..=radius as i32).filter(|_| radius > 0.0).map(|it| it as f32) {
                let half = (radius * radius - down * down).sqrt();
                let [first, last] = [x - half, x + half].map(|x| nearest_pixel(size, [x, y + down]));
                (first.col..=last.col).for_each(|col| stroke.insert(Position::new(first.row, col)));
            }
        }
        stroke
    }

    /// The colour that the least of the picture is near.
    fn colour(&self) -> [u8; 3] {
        let pixels = &self.photo.pixels;
        let is_near = |one: [u8; 3], other: [u8; 3]| {
            (0..3).map(|it| u32::from(one[it].abs_diff(other[it]))).sum::<u32>() < 200
        };
        let clashes = |colour: &[u8; 3]| {
            pixels.scattered(4000).filter(|&at| is_near(pixels.colour(at), *colour)).count() / 100
        };
        COLOURS.into_iter().min_by_key(clashes).unwrap_or(COLOURS[0])
    }
}

fn nearest_pixel(size: Size, [x, y]: [f32; 2]) -> Position {
    Position::new(((y + 0.5) as usize).min(size.rows() - 1), ((x + 0.5) as usize).min(size.cols() - 1))
}
