//! A walk as a GIF: the maze once, and then for each move only the pixels that change.

use std::{
    borrow::Cow,
    io::{self, Write},
    iter,
    time::Duration,
};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use maze_nav::{Direction, Position, Replay};

use super::{
    palette::{Colour, USUAL as PALETTE},
    raster::{Patch, Pen, Raster},
    tiles::{Span, TileDrawing},
};
use crate::{Sheet, WriteError, WriteOptions};

/// The most frames in an animation.
pub const MAX_FRAMES: usize = 100_000;

/// The palette index that leaves a pixel as it was.
const UNCHANGED: u8 = PALETTE.len() as u8;
/// In hundredths of a second. Browsers slow anything faster than the first down to a tenth.
const SHORTEST_DELAY: u16 = 2;
const FINAL_PAUSE: u16 = 200;
const TRAIL_WIDTH: f32 = 0.6;

/// A walk that is short enough to animate.
#[derive(Clone, Debug)]
pub struct Animation {
    start: Position,
    moves: Vec<Direction>,
}

impl Animation {
    /// Takes a walk's moves, and stops at once if there are too many.
    pub fn new(start: Position, moves: impl Iterator<Item = Direction>) -> Result<Self, WriteError> {
        let moves: Vec<_> = moves.take(MAX_FRAMES).collect();
        if moves.len() < MAX_FRAMES { Ok(Self { start, moves }) } else { Err(WriteError::TooManyFrames) }
    }

    /// The number of moves.
    pub fn moves(&self) -> usize {
        self.moves.len()
    }

    /// Writes a GIF that loops, with a frame for the start and one for each move.
    pub fn write(
        &self,
        sheet: &Sheet,
        options: &WriteOptions,
        delay: Duration,
        out: &mut impl Write,
    ) -> Result<(), WriteError> {
        let drawing = TileDrawing::exact(sheet, options.wall_width);
        let size = drawing.size();
        let (pixels, tile) = (options.pixels(size)?, options.tile_pixels(size));
        let [Ok(height), Ok(width)] = [pixels.rows(), pixels.cols()].map(u16::try_from) else {
            return Err(WriteError::TooLargeForFormat("65,535 pixels a side for a GIF"));
        };
        let pace = u16::try_from(delay.as_millis() / 10).unwrap_or(u16::MAX).max(SHORTEST_DELAY);
        let delay_after = |moves: usize| if moves == self.moves.len() { pace.max(FINAL_PAUSE) } else { pace };
        let pen = Pen::new(tile, TRAIL_WIDTH);
        let stroke = |from, to, colour| pen.patch(Span::between(from, to), colour);

        let mut encoder = Encoder::new(out, width, height, PALETTE.as_flattened()).map_err(as_io)?;
        encoder.set_repeat(Repeat::Infinite).map_err(as_io)?;
        let mut raster = Raster::new(&drawing, tile);
        let mut background = Vec::with_capacity(pixels.tiles());
        (0..height).for_each(|_| background.extend_from_slice(raster.next_row()));
        let mut first = Frame { width, height, buffer: Cow::Owned(background), ..Frame::default() };
        paint(&mut first, &[stroke(self.start, self.start, Colour::Walker)], delay_after(0));
        encoder.write_frame(&first).map_err(as_io)?;

        let mut replay = Replay::new(size, self.start, Direction::North);
        for &way in &self.moves {
            let from = replay.position();
            replay.step(way);
            let (to, erased) = (replay.position(), replay.erased());
            let mut patches =
                vec![stroke(from, to, if erased.is_empty() { Colour::Route } else { Colour::Abandoned })];
            let behind = erased.iter().skip(1).chain(iter::once(&to));
            patches
                .extend(erased.iter().zip(behind).map(|(&one, &next)| stroke(one, next, Colour::Abandoned)));
            patches.push(stroke(to, to, Colour::Walker));
            let mut frame = frame_around(&patches);
            paint(&mut frame, &patches, delay_after(replay.moves()));
            encoder.write_frame(&frame).map_err(as_io)?;
        }
        // Dropping the encoder would write the trailer too, but hide a failure.
        encoder.into_inner().map_err(as_io)?;
        Ok(())
    }
}

/// A see-through frame just large enough for the patches.
fn frame_around(patches: &[Patch]) -> Frame<'static> {
    let (mut rows, mut cols) = (patches[0].rows.clone(), patches[0].cols.clone());
    for patch in patches {
        rows = rows.start.min(patch.rows.start)..rows.end.max(patch.rows.end);
        cols = cols.start.min(patch.cols.start)..cols.end.max(patch.cols.end);
    }
    let [top, left, height, width] =
        [rows.start, cols.start, rows.len(), cols.len()].map(|pixels| pixels as u16);
    let buffer = Cow::Owned(vec![UNCHANGED; rows.len() * cols.len()]);
    Frame { top, left, width, height, buffer, transparent: Some(UNCHANGED), ..Frame::default() }
}

fn paint(frame: &mut Frame, patches: &[Patch], delay: u16) {
    (frame.delay, frame.dispose) = (delay, DisposalMethod::Keep);
    let [top, left, width] = [frame.top, frame.left, frame.width].map(usize::from);
    for Patch { rows, cols, colour } in patches {
        for row in rows.clone() {
            frame.buffer.to_mut()[(row - top) * width + cols.start - left..][..cols.len()]
                .fill(*colour as u8);
        }
    }
}

fn as_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
