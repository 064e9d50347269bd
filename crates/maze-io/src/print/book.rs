//! Lays out a booklet: a cover, a puzzle to a page, and the keys at the back.

use std::{
    io::{self, Write},
    str::FromStr,
};

use unicode_normalization::UnicodeNormalization;

use super::{
    drawing::Drawing,
    font,
    page::{Align, Area, Page},
    palette::Colour,
    paper::Paper,
    pdf::{MARGIN, Pdf},
};
use crate::{Sheet, WallWidth};

const MAX_TITLE_CHARS: usize = 100;
const KEYS_PER_PAGE: usize = 4;
/// The dots that show how hard a puzzle is.
const LEVELS: usize = 5;

/// A title that the booklet's font can show on one line.
#[derive(Clone, Debug)]
pub struct Title(String);

/// Why a title cannot be printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TitleError {
    /// A character outside Windows-1252.
    #[error("the booklet's font has no {0:?}; it covers Western European letters (Windows-1252)")]
    Unprintable(char),
    /// Too long to read on one line.
    #[error("a title has at most {MAX_TITLE_CHARS} characters")]
    TooLong,
}

impl FromStr for Title {
    type Err = TitleError;

    fn from_str(text: &str) -> Result<Self, TitleError> {
        // Some keyboards type an accent as a character of its own, which the font has only joined on.
        let title: String = text.trim().nfc().collect();
        match title.chars().find(|&character| !font::can_show(character)) {
            Some(character) => Err(TitleError::Unprintable(character)),
            None if title.chars().count() > MAX_TITLE_CHARS => Err(TitleError::TooLong),
            None => Ok(Self(title)),
        }
    }
}

/// How a booklet looks.
#[derive(Clone, Debug)]
pub struct Book {
    /// On the cover and at the foot of each page.
    pub title: Title,
    /// The size of every page.
    pub paper: Paper,
    /// Thin lines by default.
    pub wall_width: Option<WallWidth>,
}

impl Book {
    /// Writes the PDF. Each sheet is solved, and is entered at the top and left at the bottom.
    pub fn write(&self, puzzles: &[Sheet], out: &mut impl Write) -> io::Result<()> {
        let drawings: Vec<_> =
            puzzles.iter().map(|sheet| Drawing::for_print(sheet, self.wall_width)).collect();
        let mut pdf = Pdf::begin(out)?;
        pdf.add_page(self.cover(&drawings), out)?;
        let mut page_numbers = 2..;
        for ((index, drawing), number) in drawings.iter().enumerate().zip(&mut page_numbers) {
            let mut page = self.page(&format!("Maze {}", index + 1), number);
            show_level(&mut page, 1 + index * LEVELS / drawings.len());
            puzzle(&mut page, drawing)?;
            pdf.add_page(page, out)?;
        }
        for ((index, keys), number) in drawings.chunks(KEYS_PER_PAGE).enumerate().zip(page_numbers) {
            let mut page = self.page("Answers", number);
            for (place, key) in keys.iter().enumerate() {
                answer(&mut page, key, index * KEYS_PER_PAGE + place + 1, place)?;
            }
            pdf.add_page(page, out)?;
        }
        pdf.finish(Some(&self.title.0), out)
    }

    fn blank(&self) -> Page {
        let [width, height] = self.paper.points();
        Page::new(width, height)
    }

    /// The largest font size, up to `size`, at which the title fits in `width`.
    fn title_size(&self, size: f32, width: f32) -> f32 {
        size.min(width / font::width(&self.title.0))
    }

    fn cover(&self, drawings: &[Drawing]) -> Page {
        let mut page = self.blank();
        let (middle, height) = (page.width / 2.0, page.height);
        let size = self.title_size(44.0, page.width - 2.0 * MARGIN);
        page.text(&self.title.0, size, [middle, height * 0.36], Align::Centre);
        page.line(&[[middle - 60.0, height * 0.4], [middle + 60.0, height * 0.4]], 4.0, Colour::Route);
        let contents = match drawings.len() {
            1 => "One maze, with its answer".to_owned(),
            count => format!("{count} mazes, easiest first, with answers at the back"),
        };
        page.text(&contents, 15.0, [middle, height * 0.45], Align::Centre);
        page.text("Name", 13.0, [middle - 120.0, height * 0.78], Align::Right);
        page.line(&[[middle - 110.0, height * 0.78], [middle + 155.0, height * 0.78]], 0.7, Colour::Wall);
        page
    }

    /// A page with its heading, and the title and page number at its foot.
    fn page(&self, heading: &str, number: usize) -> Page {
        let mut page = self.blank();
        let (right, foot) = (page.width - MARGIN, page.height - MARGIN);
        page.text(heading, 26.0, [MARGIN, MARGIN + 20.0], Align::Left);
        page.text(&self.title.0, self.title_size(10.0, right - MARGIN - 40.0), [MARGIN, foot], Align::Left);
        page.text(&number.to_string(), 10.0, [right, foot], Align::Right);
        page
    }
}

fn show_level(page: &mut Page, level: usize) {
    for dot in 0..LEVELS {
        let centre = [page.width - MARGIN - 6.0 - 16.0 * (LEVELS - 1 - dot) as f32, MARGIN + 11.0];
        page.line(&[centre; 2], 11.0, Colour::Wall);
        if dot >= level {
            page.line(&[centre; 2], 9.0, Colour::Paper);
        }
    }
}

fn puzzle(page: &mut Page, solved: &Drawing) -> io::Result<()> {
    let unsolved = Drawing { route: Vec::new(), spots: Vec::new(), grid: solved.grid.clone(), ..*solved };
    // The inset leaves room for a label above a door that is close to the corner.
    let (left, top) = (MARGIN + 12.0, MARGIN + 85.0);
    let area = Area { left, top, width: page.width - 2.0 * left, height: page.height - top - MARGIN - 65.0 };
    let taken = page.maze(&unsolved, area)?;
    let x_of = |col: usize| taken.left + (col as f32 + 0.5) * taken.width / solved.size().cols() as f32;
    if let [start, .., finish] = solved.route[..] {
        let (top, bottom) = (taken.top, taken.top + taken.height);
        page.text("Start", 14.0, [x_of(start.col), top - 27.0], Align::Centre);
        arrow_down(page, [x_of(start.col), top - 3.0]);
        arrow_down(page, [x_of(finish.col), bottom + 21.0]);
        page.text("Finish", 14.0, [x_of(finish.col), bottom + 38.0], Align::Centre);
    }
    Ok(())
}

fn arrow_down(page: &mut Page, tip @ [x, y]: [f32; 2]) {
    page.line(&[[x, y - 18.0], tip], 1.8, Colour::Wall);
    page.line(&[[x - 5.0, y - 6.0], tip, [x + 5.0, y - 6.0]], 1.8, Colour::Wall);
}

/// A key in one quarter of the page.
fn answer(page: &mut Page, key: &Drawing, number: usize, place: usize) -> io::Result<()> {
    let gutter = 24.0;
    let side = (page.width - 2.0 * MARGIN - gutter) / 2.0;
    let pitch = (page.height - 2.0 * MARGIN - 80.0) / 2.0;
    let (left, top) =
        (MARGIN + (place % 2) as f32 * (side + gutter), MARGIN + 85.0 + (place / 2) as f32 * pitch);
    page.text(&format!("Maze {number}"), 13.0, [left + side / 2.0, top - 8.0], Align::Centre);
    page.maze(key, Area { left, top, width: side, height: side }).map(drop)
}
