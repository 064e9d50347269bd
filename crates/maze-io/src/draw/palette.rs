//! The colours of every picture.

use std::ops::Range;

use crate::Colours;

pub type Rgb = [u8; 3];

/// What a colour is for. Each is also its index in a PNG's or GIF's palette, where the bands of distance follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Paper,
    Wall,
    Route,
    Start,
    Goal,
    /// A tile that was walked or explored, and is off the route.
    Abandoned,
    Walker,
    /// A tile on a frontier.
    Waiting,
}

/// The palette of a PNG.
pub const USUAL: [Rgb; 7] = [
    [0xff, 0xff, 0xff],
    [0x1b, 0x1f, 0x27],
    [0x3d, 0x8b, 0xfd],
    [0x14, 0xb0, 0x3c],
    [0xe5, 0x28, 0x28],
    [0xc9, 0xd6, 0xea],
    [0xff, 0xa2, 0x00],
];

const WAITING: Rgb = [0xff, 0xd5, 0x80];

/// Distances run through these. Each is darker than the last, so the order shows whichever hues one can see.
const SCALE: [Rgb; 4] = [[0xff, 0xf7, 0xbc], [0xfe, 0xc4, 0x4f], [0xee, 0x7f, 0x55], [0xa8, 0x44, 0x94]];
/// The indices of the bands of distance.
pub const BANDS: Range<usize> = 16..ENTRIES;
pub const ENTRIES: usize = 64;

#[derive(Clone)]
pub struct Palette(pub [Rgb; ENTRIES]);

impl Palette {
    pub fn new(own: Option<Colours>) -> Self {
        let mut entries = [USUAL[Colour::Paper as usize]; ENTRIES];
        entries[..USUAL.len()].copy_from_slice(&USUAL);
        entries[Colour::Waiting as usize] = WAITING;
        for (band, entry) in entries[BANDS].iter_mut().enumerate() {
            let along = (band * (SCALE.len() - 1)) as f32 / (BANDS.len() - 1) as f32;
            let stop = (along as usize).min(SCALE.len() - 2);
            *entry = blend(SCALE[stop], SCALE[stop + 1], along - stop as f32);
        }
        if let Some(Colours { wall, floor, route }) = own {
            entries[..3].copy_from_slice(&[floor, wall, route]);
            entries[Colour::Abandoned as usize] = blend(floor, route, 0.3);
        }
        Self(entries)
    }

    pub fn of(&self, colour: Colour) -> Rgb {
        self.at(colour as u8)
    }

    pub fn at(&self, index: u8) -> Rgb {
        self.0[usize::from(index)]
    }
}

/// The index of the colour for each distance, from the nearest to the farthest. What is not reached is paper.
pub fn bands(distances: &[i32]) -> Vec<u8> {
    let scale = (BANDS.len() - 1) as f32 / distances.iter().copied().max().unwrap_or(0).max(1) as f32;
    let band = |&steps: &i32| {
        if steps < 0 { Colour::Paper as u8 } else { BANDS.start as u8 + (steps as f32 * scale + 0.5) as u8 }
    };
    distances.iter().map(band).collect()
}

fn blend(from: Rgb, to: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|it| (f32::from(from[it]) * (1.0 - share) + f32::from(to[it]) * share).round() as u8)
}

pub fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl From<maze_nav::End> for Colour {
    fn from(end: maze_nav::End) -> Self {
        match end {
            maze_nav::End::Start => Self::Start,
            maze_nav::End::Goal => Self::Goal,
        }
    }
}
