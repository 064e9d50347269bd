//! The paper, the font and the words of a PDF.

pub mod font;
pub mod paper;
pub mod wording;

use self::{
    font::{Font, Line},
    paper::Paper,
    wording::{Title, Words},
};
use crate::WriteError;

/// What every PDF can be given.
#[derive(Clone, Debug, Default)]
pub struct Stationery {
    /// By default A4, which a wide worksheet turns on its side.
    pub paper: Option<Paper>,
    /// Above a worksheet; on a book's cover, and at the foot of its pages.
    pub title: Option<Title>,
    /// English by default.
    pub words: Option<Words>,
    /// `DejaVu` Sans by default.
    pub font: Option<Font>,
}

impl Stationery {
    /// Checks that the font has every letter of the title and the words, before anything is made.
    pub fn check(&self) -> Result<(), WriteError> {
        let (font, words) = (self.font.clone().unwrap_or_default(), self.words.clone().unwrap_or_default());
        let face = font.face()?;
        let mut texts =
            words.ends.iter().chain([&words.maze, &words.answers]).chain(self.title.as_ref().map(|it| &it.0));
        texts.try_for_each(|text| Line::new(&face, text).map(drop))
    }
}
