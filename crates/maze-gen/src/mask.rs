//! Fits square rooms inside an outline.

use std::{cmp::Reverse, collections::VecDeque};

use maze_nav::{Direction, MAX_ROOMS, MeshError, Position, Size, TileSet};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// An outline that is built in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Stencil {
    /// A heart.
    Heart,
    /// A star with five points.
    Star,
}

/// One piece of a drawing, to be filled with rooms.
///
/// ```
/// use maze_gen::{Mask, Stencil};
///
/// assert_eq!(Mask::from(Stencil::Heart).scaled(20)?.size().cols(), 20);
/// # Ok::<(), maze_gen::MaskError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Mask {
    piece: TileSet,
    other_pieces: usize,
}

/// Why a mask holds no maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MaskError {
    /// Nothing is inside.
    #[error("the mask is empty")]
    Empty,
    /// No two cells touch side to side.
    #[error("no two cells of the mask touch side to side")]
    Scraps,
    /// At so many rooms along its longer side, much of it vanishes or falls apart.
    #[error("the mask is too thin for {0} rooms along its longer side, and falls apart")]
    TooThin(usize),
    /// More than [`MAX_ROOMS`].
    #[error("{}", MeshError::TooManyRooms)]
    TooManyRooms,
}

impl Mask {
    /// The largest piece of these cells.
    pub fn new(cells: TileSet) -> Result<Self, MaskError> {
        match largest_piece(cells).ok_or(MaskError::Empty)? {
            (piece, _) if piece.len() < 2 => Err(MaskError::Scraps),
            (piece, other_pieces) => Ok(Self { piece, other_pieces }),
        }
    }

    /// How many smaller pieces were left out.
    pub fn other_pieces(&self) -> usize {
        self.other_pieces
    }

    /// The share that it fills of the square on its longer side.
    pub(crate) fn fullness(&self) -> f64 {
        let longer = self.piece.bounds().map_or(1, |(_, size)| size.rows().max(size.cols()));
        self.piece.len() as f64 / (longer * longer) as f64
    }

    /// A room for each cell.
    pub fn unscaled(&self) -> Result<TileSet, MaskError> {
        within_limit(self.piece.clone())
    }

    /// So many rooms along the longer side. A room is there if at least half of it is inside.
    pub fn scaled(&self, rooms: usize) -> Result<TileSet, MaskError> {
        let (corner, cells) = self.piece.bounds().ok_or(MaskError::Empty)?;
        let (piece, longer) = (self.piece.cropped(corner, cells), cells.rows().max(cells.cols()));
        let expected = piece.len() as f64 * (rooms as f64 / longer as f64).powi(2);
        let lines = |length: usize| (length.saturating_mul(rooms).saturating_add(longer / 2) / longer).max(1);
        let size = Size::new(lines(cells.rows()), lines(cells.cols())).ok();
        let size = size.filter(|_| expected < 1.1 * MAX_ROOMS as f64).ok_or(MaskError::TooManyRooms)?;

        // Each room is sampled at the middles of a few equal parts, the more the more cells it covers.
        let parts = (longer / rooms.max(1)).min(4) * 2 + 1;
        let samples = move |line: usize, lines: usize, length: usize| {
            (0..parts).map(move |part| (2 * (line * parts + part) + 1) * length / (2 * lines * parts))
        };
        let is_inside = |at: &Position| {
            let in_row = |row| {
                let cols = samples(at.col, size.cols(), cells.cols());
                cols.filter(|&col| piece.contains(Position::new(row, col))).count()
            };
            2 * samples(at.row, size.rows(), cells.rows()).map(in_row).sum::<usize>() >= parts * parts
        };
        let kept = largest_piece(TileSet::of(size, size.positions().filter(is_inside))).map(|it| it.0);
        let kept = kept
            .filter(|it| it.len() as f64 >= (0.75 * expected).max(2.0))
            .ok_or(MaskError::TooThin(rooms))?;
        let (corner, size) = kept.bounds().ok_or(MaskError::Empty)?;
        within_limit(kept.cropped(corner, size))
    }
}

impl From<Stencil> for Mask {
    fn from(stencil: Stencil) -> Self {
        const SIDE: usize = 1001;
        let size = Size::new(SIDE, SIDE).unwrap_or(Size::ONE_TILE);
        let is_inside = |at: &Position| {
            let [x, y] = [at.col, at.row].map(|line| (line as f64 - (SIDE / 2) as f64) / (SIDE / 2) as f64);
            match stencil {
                Stencil::Heart => is_in_heart(x.abs(), y),
                Stencil::Star => is_in_star(x.abs(), y),
            }
        };
        Self { piece: TileSet::of(size, size.positions().filter(is_inside)), other_pieces: 0 }
    }
}

/// Two discs, and the tangents from them to the tip.
fn is_in_heart(x: f64, y: f64) -> bool {
    let is_in_lobe = (x - 0.49) * (x - 0.49) + (y + 0.4) * (y + 0.4) <= 0.25;
    is_in_lobe || y >= -0.4 && x <= 0.49 && y <= -0.07 || y > -0.07 && x <= 0.89 * (0.9 - y)
}

/// Inside at least one of five wedges, whose sides are the lines from a tip to the notches beside it.
fn is_in_star(x: f64, y: f64) -> bool {
    /// The sine and cosine of 0, 72 and 144 degrees, written out so that every platform agrees.
    const TIPS: [[f64; 2]; 3] = [[0.0, 1.0], [0.951_057, 0.309_017], [0.587_785, -0.809_017]];
    const SLOPE: f64 = 0.48;
    TIPS.iter().any(|[sine, cosine]| {
        let (along, across) = (x * sine - y * cosine, x * cosine + y * sine);
        along >= 0.0 && across.abs() <= SLOPE * (1.0 - along)
    })
}

fn within_limit(rooms: TileSet) -> Result<TileSet, MaskError> {
    if rooms.len() <= MAX_ROOMS { Ok(rooms) } else { Err(MaskError::TooManyRooms) }
}

/// The largest piece of some cells, and how many others there are.
fn largest_piece(cells: TileSet) -> Option<(TileSet, usize)> {
    let (mut left, mut queue) = (cells.clone(), VecDeque::new());
    let (mut largest, mut pieces) = (None, 0);
    for first in cells.iter() {
        if !left.contains(first) {
            continue;
        }
        left.remove(first);
        queue.push_back(cells.size().spot(first));
        let mut count = 0;
        while let Some(spot) = queue.pop_front() {
            count += 1;
            let around = Direction::ALL.map(|way| cells.size().step(spot, way));
            queue.extend(around.into_iter().filter(|&near| left.remove_spot(near)));
        }
        largest = largest.max(Some((count, Reverse(first))));
        pieces += 1;
    }
    let (_, first) = largest?;
    Some((if pieces == 1 { cells } else { cells.reachable_from([first.0]) }, pieces - 1))
}
