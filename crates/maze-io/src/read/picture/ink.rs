//! Sorts a picture's colours into paper, ink, and what else is painted on the floor.

use maze_nav::{Direction, Position};

use super::pixels::{Pixels, Rgb};

/// Lines scanned along each side of the picture.
const SCAN_LINES: usize = 61;
/// How far, in levels of 255, a colour has to be from the paper's to be anything else.
const NOTICEABLE: f32 = 30.0;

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
    pub fn find(pixels: &Pixels) -> Option<Self> {
        let paper = paper(pixels);
        let ink = ink(pixels, paper)?;
        Some(Self(pixels.palette.iter().map(|&colour| classify(colour, paper, ink)).collect()))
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

/// Some lines spread along a side.
fn scan_lines(side: usize) -> impl Iterator<Item = usize> + Clone {
    let count = side.min(SCAN_LINES);
    (0..count).map(move |line| (2 * line + 1) * side / (2 * count))
}

/// The colour that only the lightest twentieth of the picture is lighter than.
fn paper(pixels: &Pixels) -> Rgb {
    let (rows, cols) = (pixels.size.rows(), pixels.size.cols());
    // Each row of samples is shifted, so that they cannot all fall on the walls of a regular lattice.
    let samples = scan_lines(rows).enumerate().flat_map(|(shift, row)| {
        scan_lines(cols)
            .enumerate()
            .map(move |(lift, col)| Position::new((row + lift) % rows, (col + shift) % cols))
    });
    let mut colours: Vec<Rgb> = samples.map(|at| pixels.palette[pixels.index(at)]).collect();
    colours.sort_by_key(|colour| colour.iter().map(|&channel| u16::from(channel)).sum::<u16>());
    colours[colours.len() - 1 - colours.len() / 20]
}

/// The median colour of the first thing met when coming in from the picture's edges, which is the outer wall.
fn ink(pixels: &Pixels, paper: Rgb) -> Option<Rgb> {
    let size = pixels.size;
    let from_sides = scan_lines(size.rows()).flat_map(|row| {
        [(Position::new(row, 0), Direction::East), (Position::new(row, size.cols() - 1), Direction::West)]
    });
    let from_ends = scan_lines(size.cols()).flat_map(|col| {
        [(Position::new(0, col), Direction::South), (Position::new(size.rows() - 1, col), Direction::North)]
    });
    let strength = |colour: &Rgb| distance(*colour, paper) as u32;
    let first_stroke = |(from, way): (Position, Direction)| {
        let line =
            std::iter::successors(Some(from), |at| Some(at.step(way))).take_while(|&at| size.contains(at));
        let is_paper = |colour: &Rgb| distance(*colour, paper) < NOTICEABLE;
        // A soft edge takes a few pixels to reach its full colour, and JPEG leaves faint echoes before it.
        line.map(|at| pixels.palette[pixels.index(at)]).skip_while(is_paper).take(12).fold(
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

fn classify(colour: Rgb, paper: Rgb, ink: Rgb) -> Paint {
    let (along, full) = (difference(paper, colour), difference(paper, ink));
    let share = dot(along, full) / dot(full, full);
    let off_the_line = (dot(along, along) - share * dot(along, full)).max(0.0).sqrt();
    if off_the_line < 60.0 {
        // Pale walls are often uneven, so the paler the ink, the less of it makes a wall.
        let enough = (0.45 * distance(ink, paper) / distance([0; 3], [255; 3])).max(0.24);
        return if share > enough { Paint::Ink } else { Paint::Floor };
    }
    let [red, green, blue] = colour.map(i32::from);
    let leads = |channel: i32, one: i32, other: i32| {
        channel - one.max(other) > 50 && (one - other).abs() < channel - one.max(other) + 10
    };
    match () {
        () if leads(green, red, blue) => Paint::Green,
        () if leads(red, green, blue) => Paint::Red,
        () => Paint::Floor,
    }
}
