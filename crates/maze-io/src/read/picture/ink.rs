//! Sorts a picture's colours into paper, ink, and what else is painted on the floor.

use maze_nav::{Direction, Position};

use super::pixels::{Pixels, Rgb};

/// Lines scanned along each side of the picture.
const SCAN_LINES: usize = 61;
/// How far, in levels of 255, a colour has to be from the paper's to be anything else.
const NOTICEABLE: f32 = 30.0;

const PALE: f32 = 110.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    /// Paper, or the colour of a route.
    Floor,
    Ink,
    Green,
    Red,
}

/// The paint of each entry of a palette.
pub struct Paints(Vec<Paint>);

impl Paints {
    /// `None` if the picture is all one colour.
    pub fn find(pixels: &Pixels, palette: &[Rgb]) -> Option<Self> {
        let paper = paper(pixels, palette);
        let ink = first_met(pixels, palette, paper, NOTICEABLE)?;
        // A pale grey with a far darker one behind it is the edge of a window or a scan, and not the wall.
        let behind = || {
            first_met(pixels, palette, paper, 2.5 * distance(ink, paper))
                .filter(|&darker| chroma(darker) < NOTICEABLE)
        };
        let is_pale_grey = distance(ink, paper) < PALE && chroma(ink) < NOTICEABLE;
        let ink = is_pale_grey.then(behind).flatten().unwrap_or(ink);
        Some(Self(palette.iter().map(|&colour| classify(colour, paper, ink, pixels.is_lossy)).collect()))
    }

    pub fn of(&self, index: usize) -> Paint {
        self.0[index]
    }
}

fn difference(one: Rgb, other: Rgb) -> [f32; 3] {
    [0, 1, 2].map(|channel| f32::from(one[channel]) - f32::from(other[channel]))
}

fn dot(one: [f32; 3], other: [f32; 3]) -> f32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

fn distance(one: Rgb, other: Rgb) -> f32 {
    dot(difference(one, other), difference(one, other)).sqrt()
}

/// How far a colour is from grey.
fn chroma(colour: Rgb) -> f32 {
    distance(colour, [(colour.iter().map(|&channel| u16::from(channel)).sum::<u16>() / 3) as u8; 3])
}

/// Some lines spread along a side.
fn scan_lines(side: usize) -> impl Iterator<Item = usize> + Clone {
    let count = side.min(SCAN_LINES);
    (0..count).map(move |line| (2 * line + 1) * side / (2 * count))
}

/// The colour that only the lightest twentieth of the picture is lighter than.
fn paper(pixels: &Pixels, palette: &[Rgb]) -> Rgb {
    let (rows, cols) = (pixels.size.rows(), pixels.size.cols());
    // Each row of samples is shifted, so that they cannot all fall on the walls of a regular lattice.
    let samples = scan_lines(rows).enumerate().flat_map(|(shift, row)| {
        scan_lines(cols)
            .enumerate()
            .map(move |(lift, col)| Position::new((row + lift) % rows, (col + shift) % cols))
    });
    let mut colours: Vec<Rgb> = samples.map(|at| palette[pixels.index(at)]).collect();
    colours.sort_by_key(|colour| colour.iter().map(|&channel| u16::from(channel)).sum::<u16>());
    colours[colours.len() - 1 - colours.len() / 20]
}

/// The median colour of the first thing, at least `faintest` from the paper, that is met when coming in from
/// the picture's edges. That is the outer wall.
fn first_met(pixels: &Pixels, palette: &[Rgb], paper: Rgb, faintest: f32) -> Option<Rgb> {
    let size = pixels.size;
    let from_sides = scan_lines(size.rows()).flat_map(|row| {
        [(Position::new(row, 0), Direction::East), (Position::new(row, size.cols() - 1), Direction::West)]
    });
    let from_ends = scan_lines(size.cols()).flat_map(|col| {
        [(Position::new(0, col), Direction::South), (Position::new(size.rows() - 1, col), Direction::North)]
    });
    let strength = |colour: &Rgb| distance(*colour, paper) as u32;
    let first_stroke = |(from, way): (Position, Direction)| {
        let line = size.ray(from, way);
        let is_paper = |colour: &Rgb| distance(*colour, paper) < faintest;
        // A soft edge takes a few pixels to reach its full colour, and JPEG leaves faint echoes before it.
        line.map(|at| palette[pixels.index(at)]).skip_while(is_paper).take(12).fold(
            None,
            |best: Option<Rgb>, colour| {
                Some(best.filter(|best| strength(&colour) <= strength(best) + 20).unwrap_or(colour))
            },
        )
    };
    let mut strokes: Vec<Rgb> = from_sides.chain(from_ends).filter_map(first_stroke).collect();
    strokes.sort_by_key(strength);
    strokes.get(strokes.len() / 2).copied()
}

fn classify(colour: Rgb, paper: Rgb, ink: Rgb, is_lossy: bool) -> Paint {
    let (along, full) = (difference(paper, colour), difference(paper, ink));
    let share = dot(along, full) / dot(full, full);
    let off_the_line = (dot(along, along) - share * dot(along, full)).max(0.0).sqrt();
    // JPEG smears colour: it greys the edges of coloured walls, and tints dark walls that are beside a colour.
    let is_nearly_black = share > 0.85 && colour.iter().all(|&channel| channel < 110);
    let smear = if is_lossy { 0.6 * chroma(ink) + if is_nearly_black { 25.0 } else { 0.0 } } else { 0.0 };
    if off_the_line < 22.0 + 40.0 * share.clamp(0.0, 1.0).powi(2) + smear {
        // Pale walls are often uneven, so the paler the ink, the less of it makes a wall.
        let enough = (0.45 * distance(ink, paper) / distance([0; 3], [255; 3])).max(if is_lossy {
            0.45
        } else {
            0.24
        });
        return if share > enough { Paint::Ink } else { Paint::Floor };
    }
    let [red, green, blue] = colour.map(i32::from);
    // Green may lean toward blue or yellow, but a red that leans far is orange or purple.
    let leads = |channel: i32, one: i32, other: i32, lean_tenths: i32| {
        let lead = channel - one.max(other);
        lead > 35 && 10 * (one - other).abs() < lean_tenths * lead
    };
    match () {
        () if leads(green, red, blue, 15) => Paint::Green,
        () if leads(red, green, blue, 6) => Paint::Red,
        () => Paint::Floor,
    }
}
