//! A film as a GIF: the first frame whole, and then only the pixels that change.

use std::{
    borrow::Cow,
    io::{self, Write},
    time::Duration,
};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use maze_nav::{Film, Position};

use super::{
    palette::{BANDS, Palette},
    slate::Slate,
};
use crate::{Sheet, WriteError, WriteOptions};

/// The most frames in an animation.
pub const MAX_FRAMES: usize = 100_000;
/// A condensed film has a frame for each of up to so many steps, and otherwise about so many frames.
const CONDENSED: [usize; 2] = [10_000, 1000];

/// The palette index that leaves a pixel as it was.
const UNCHANGED: u8 = BANDS.start as u8 - 1;
/// In hundredths of a second. Browsers slow anything faster than the first down to a tenth.
const SHORTEST_DELAY: u16 = 2;
const FINAL_PAUSE: u16 = 200;

/// A film that is short enough to animate.
pub struct Animation<'a> {
    film: &'a dyn Film,
    steps: usize,
    steps_per_frame: usize,
}

impl<'a> Animation<'a> {
    /// A frame for each step. It stops at once if there are too many.
    pub fn new(film: &'a dyn Film) -> Result<Self, WriteError> {
        let steps = film.steps().take(MAX_FRAMES).count();
        (steps < MAX_FRAMES)
            .then_some(Self { film, steps, steps_per_frame: 1 })
            .ok_or(WriteError::TooManyFrames)
    }

    /// A frame for each of up to 10,000 steps. A longer film is shown in about 1,000 frames.
    pub fn condensed(film: &'a dyn Film) -> Self {
        let steps = film.steps().count();
        Self {
            film,
            steps,
            steps_per_frame: if steps <= CONDENSED[0] { 1 } else { steps.div_ceil(CONDENSED[1]) },
        }
    }

    /// The number of steps.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Writes a GIF that loops. The sheet is that of the finished maze.
    pub fn write(
        &self,
        sheet: &Sheet,
        options: &WriteOptions,
        delay: Duration,
        out: &mut impl Write,
    ) -> Result<(), WriteError> {
        let size = sheet.maze.grid.size();
        let ([width, height], mut board) = (options.gif_pixels(size)?, self.film.opening());
        let pace = u16::try_from(delay.as_millis() / 10).unwrap_or(u16::MAX).max(SHORTEST_DELAY);
        let palette = Palette::new(options.colours);
        let mut encoder =
            Encoder::new(out, width, height, palette.0[..BANDS.start].as_flattened()).map_err(as_io)?;
        encoder.set_repeat(Repeat::Infinite).map_err(as_io)?;
        let mut put = |frame: Frame, done: usize| {
            let delay = if done == self.steps { pace.max(FINAL_PAUSE) } else { pace };
            encoder.write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..frame }).map_err(as_io)
        };

        let mut slate = Slate::new(sheet, options, &board);
        put(Frame { width, height, buffer: Cow::Borrowed(slate.pixels()), ..Frame::default() }, 0)?;
        let mut touched: Vec<Position> = Vec::new();
        for (done, step) in (1..).zip(self.film.steps()) {
            touched.extend([board.cursor(), step.cursor].into_iter().flatten().map(|cursor| cursor.at));
            touched.extend(step.changes.iter().map(|change| change.at));
            board.apply(&step);
            if done % self.steps_per_frame == 0 || done == self.steps {
                put(frame_of(&slate.repaint(&board, std::mem::take(&mut touched))), done)?;
            }
        }
        // Dropping the encoder would write the trailer too, but hide a failure.
        encoder.into_inner().map_err(as_io)?;
        Ok(())
    }
}

/// A see-through frame just large enough for some pixels and their colours.
fn frame_of(pixels: &[(Position, u8)]) -> Frame<'static> {
    let span = |line: fn(Position) -> usize| {
        let lines = || pixels.iter().map(|&(at, _)| line(at));
        lines().min().zip(lines().max()).map_or((0, 1), |(first, last)| (first, last + 1 - first))
    };
    let ((top, height), (left, width)) = (span(|at| at.row), span(|at| at.col));
    let mut buffer = vec![UNCHANGED; height * width];
    for &(at, colour) in pixels {
        buffer[(at.row - top) * width + at.col - left] = colour;
    }
    let [top, left, height, width] = [top, left, height, width].map(|pixels| pixels as u16);
    Frame {
        top,
        left,
        width,
        height,
        buffer: Cow::Owned(buffer),
        transparent: Some(UNCHANGED),
        ..Frame::default()
    }
}

fn as_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
