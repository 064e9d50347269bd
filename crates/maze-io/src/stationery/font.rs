//! Turns text into glyphs.

use std::{borrow::Cow, fmt, sync::Arc};

use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use crate::WriteError;

/// A TrueType or OpenType font. The default is `DejaVu` Sans, which covers Latin, Greek and Cyrillic.
#[derive(Clone)]
pub struct Font(Arc<Cow<'static, [u8]>>);

/// A glyph in its place on a line. Lengths are shares of the font's size.
pub(crate) struct Glyph {
    pub id: u16,
    /// The characters that it stands for.
    pub text: String,
    /// Its width in the font.
    pub width: f64,
    /// How far along the line it is drawn, and how far above.
    pub at: [f64; 2],
}

/// A line of text, as glyphs from left to right.
pub(crate) struct Line {
    pub glyphs: Vec<Glyph>,
    pub width: f64,
}

impl Font {
    /// The font in a `.ttf` or `.otf` file, or the first in a `.ttc`.
    pub fn new(file: Vec<u8>) -> Result<Self, WriteError> {
        let font = Self(Arc::new(Cow::Owned(file)));
        subsetter::subset(font.file(), 0, &subsetter::GlyphRemapper::new())
            .map_err(|_| WriteError::BadFont)?;
        font.face()?;
        Ok(font)
    }

    pub(crate) fn file(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn face(&self) -> Result<Face<'_>, WriteError> {
        Face::from_slice(self.file(), 0).ok_or(WriteError::BadFont)
    }
}

impl Default for Font {
    fn default() -> Self {
        Self(Arc::new(Cow::Borrowed(dejavu::sans::regular())))
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Font({} bytes)", self.0.len())
    }
}

impl Line {
    /// Joins, kerns and orders the letters as their script asks.
    pub fn new(face: &Face, text: &str) -> Result<Self, WriteError> {
        let mut line = Self { glyphs: Vec::new(), width: 0.0 };
        if text.is_empty() {
            return Ok(line);
        }
        let share = |units: i32| f64::from(units) / f64::from(face.units_per_em());
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for run in runs {
            let (mut buffer, is_leftward, text) =
                (UnicodeBuffer::new(), levels[run.start].is_rtl(), &text[run]);
            buffer.push_str(text);
            buffer.set_direction(if is_leftward { Direction::RightToLeft } else { Direction::LeftToRight });
            let shaped = rustybuzz::shape(face, &[], buffer);
            let starts: Vec<usize> = shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
            for (number, (info, place)) in
                shaped.glyph_infos().iter().zip(shaped.glyph_positions()).enumerate()
            {
                let (id, start) = (info.glyph_id as u16, starts[number]);
                let cluster =
                    &text[start..starts.iter().copied().filter(|&it| it > start).min().unwrap_or(text.len())];
                if id == 0 {
                    let lacking = cluster.chars().find(|&it| face.glyph_index(it).is_none());
                    return Err(WriteError::NoLetter(lacking.unwrap_or(char::REPLACEMENT_CHARACTER)));
                }
                line.glyphs.push(Glyph {
                    id,
                    text: if starts[..number].contains(&start) { String::new() } else { cluster.into() },
                    width: share(
                        face.glyph_hor_advance(rustybuzz::ttf_parser::GlyphId(id)).unwrap_or(0).into(),
                    ),
                    at: [line.width + share(place.x_offset), share(place.y_offset)],
                });
                line.width += share(place.x_advance);
            }
        }
        Ok(line)
    }

    /// A text broken at spaces into at most so many lines, and the largest size up to `size` at which they fit.
    pub fn fitted(
        face: &Face,
        text: &str,
        size: f64,
        width: f64,
        most_lines: usize,
    ) -> Result<(Vec<Self>, f64), WriteError> {
        let words: Vec<&str> = text.split(' ').collect();
        let widths = words.iter().map(|word| Ok(Self::new(face, &format!("{word} "))?.width));
        let widths = widths.collect::<Result<Vec<f64>, WriteError>>()?;
        let mut size = size.min(width / widths.iter().copied().fold(0.0, f64::max));
        loop {
            let (mut firsts, mut used) = (vec![0], 0.0);
            for (number, word) in widths.iter().enumerate() {
                used += word;
                if used * size > width && number > 0 {
                    firsts.push(number);
                    used = *word;
                }
            }
            if firsts.len() <= most_lines {
                firsts.push(words.len());
                let lines =
                    firsts.array_windows().map(|&[from, to]| Self::new(face, &words[from..to].join(" ")));
                return Ok((lines.collect::<Result<_, _>>()?, size));
            }
            size *= 0.95;
        }
    }
}
