//! Reads the drawing that a mask is made from.

use std::io::{self, Read};

use maze_nav::{Position, Size, TileSet};

use super::{Photo, Problem, ReadError, kind::Opened, text::decoded};

/// A text with more rooms than a mask may have is no larger than this.
const MAX_TEXT_BYTES: u64 = 100_000_000;

/// The inside of a drawing: the `#`s of a text, or the dark pixels of a picture.
#[derive(Clone, Debug)]
pub struct Outline {
    /// The characters or pixels that are inside.
    pub cells: TileSet,
    /// Whether they are characters, each of which can stand for a room.
    pub is_text: bool,
}

impl Outline {
    /// Reads a text, a PNG, a JPEG, a GIF, a BMP or a WebP.
    pub fn read(input: impl Read) -> Result<Self, ReadError> {
        match Opened::new(input)? {
            Opened::Text(input) => Ok(Self { cells: hashes(input)?, is_text: true }),
            Opened::Picture(file) => Ok(Self { cells: dark_pixels(&Photo::decode(&file)?), is_text: false }),
        }
    }
}

fn hashes(input: impl Read) -> Result<TileSet, Problem> {
    let mut bytes = Vec::new();
    io::copy(&mut decoded(input).take(MAX_TEXT_BYTES + 1), &mut bytes)?;
    if bytes.len() as u64 > MAX_TEXT_BYTES {
        return Err(Problem::BadRecord("a mask's text is past the limit of 100,000,000 bytes".into()));
    }
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
    let lines = || text.trim_end().split(['\n', '\r']).map(str::trim_end).skip_while(|line| line.is_empty());
    let longest = lines().map(|line| line.chars().count()).max().unwrap_or(0);
    let mut cells = TileSet::new(Size::new(lines().count().max(1), longest.max(1))?);
    for (row, line) in lines().enumerate() {
        line.chars().enumerate().for_each(|(col, it)| cells.insert_if(it == '#', Position::new(row, col)));
    }
    Ok(cells)
}

/// Dark is the darker half of the picture's own range, so that a yellow star on white counts too.
fn dark_pixels(photo: &Photo) -> TileSet {
    const LEAST_CONTRAST: u32 = 20;
    let (pixels, size) = (&photo.pixels, photo.size());
    let lightness: Vec<u32> = pixels
        .palette
        .iter()
        .map(|it| (3 * u32::from(it[0]) + 6 * u32::from(it[1]) + u32::from(it[2])) / 10)
        .collect();
    let mut counts = [0_usize; 256];
    size.positions().for_each(|at| counts[lightness[pixels.index(at)] as usize] += 1);
    let total = |sum: &mut usize, level: u32| {
        *sum += counts[level as usize];
        Some((level, *sum))
    };
    let middle_without = |few: usize| {
        let darkest = (0..256).scan(0, total).find(|it| it.1 > few)?.0;
        let lightest = (0..256).rev().scan(0, total).find(|it| it.1 > few)?.0;
        (lightest >= darkest + LEAST_CONTRAST).then(|| darkest.midpoint(lightest))
    };
    // A speck or a thin black edge sets the range only if there is nothing else.
    let limit = [50, 5000].into_iter().find_map(|parts| middle_without(size.tiles() / parts)).unwrap_or(128);
    pixels.select(|index| lightness[index] <= limit).unwrap_or_else(|| TileSet::new(size))
}
