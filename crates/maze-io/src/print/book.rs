//! Lays out a book: a cover, a puzzle to a page, and the keys at the back.

use std::io::Write;

use maze_nav::AnyMaze;
use rustybuzz::Face;

use super::{
    page::{Align, Area, Page, Placement},
    pdf::Pdf,
    worksheet::{Labels, signs},
};
use crate::{
    AnySheet, Format, WriteError, WriteOptions,
    draw::{
        canvas::{Brush, Canvas, dot},
        drawing::Drawing,
        palette::Colour,
    },
    stationery::{
        font::Line,
        paper::{Length, Paper},
        wording::{Title, Words},
    },
};

const KEYS_PER_PAGE: usize = 4;
/// The dots that show how hard a puzzle is.
const DOTS: usize = 5;
/// Lengths in points, on A4.
const HEADING_SIZE: f64 = 24.0;
const FOOT_SIZE: f64 = 10.0;
/// What the heading and the foot take from a page.
const HEAD_AND_FOOT: [f64; 2] = [44.0, 28.0];
/// A gutter must leave this much of a page's width.
const NARROWEST: f64 = 130.0;

/// A puzzle for a book.
#[derive(Clone, Debug)]
pub struct BookPuzzle {
    /// The maze, solved.
    pub key: AnySheet,
    /// How many of five dots are filled.
    pub level: usize,
}

/// How a book looks.
#[derive(Clone, Debug)]
pub struct Book {
    /// The paper, title, words, font, colours and walls.
    pub options: WriteOptions,
    /// What is added to the inner margin, which is on the left of odd pages.
    pub gutter: Length,
    /// Whether the first page is a cover.
    pub has_cover: bool,
    /// Whether the keys follow the puzzles.
    pub has_answers: bool,
}

impl Book {
    /// The side, in millimetres, of the largest square maze that fits a page.
    pub fn room_for_a_maze(&self) -> Result<f64, WriteError> {
        let (area, scale) = (self.area(1), self.paper().scale());
        if area.width() < NARROWEST {
            return Err(WriteError::GutterTooWide);
        }
        let labels = 80.0 * scale;
        Ok(area.width().min(area.height() - HEAD_AND_FOOT.iter().sum::<f64>() * scale - labels) * 25.4 / 72.0)
    }

    /// Writes the PDF.
    pub fn write(&self, puzzles: &[BookPuzzle], out: &mut impl Write) -> Result<(), WriteError> {
        self.room_for_a_maze()?;
        let (size, scale, words) = (self.paper().points, self.paper().scale(), self.words());
        let mut options = self.options.clone();
        options.stationery.title = Some(self.title());
        let mut pdf = Pdf::begin(&options, out)?;
        if self.has_cover {
            pdf.add_page(size, out, |page, face| self.cover(page, face, puzzles))?;
        }
        for (index, puzzle) in puzzles.iter().enumerate() {
            let number = pdf.next_number();
            pdf.add_page(size, out, |page, face| {
                let area = self.frame(page, face, &format!("{} {}", words.maze, index + 1), number)?;
                show_level(page, puzzle.level, self.area(number), scale);
                let (sheet, labels) = (unsolved(&puzzle.key), Labels::new(face, &words, scale)?);
                let drawing = Drawing::for_print(&sheet, self.options.wall_width);
                labels.puzzle(
                    page,
                    &drawing,
                    Placement::within(&drawing, labels.leaving_room(&drawing, area)),
                );
                Ok(())
            })?;
        }
        for (index, keys) in puzzles.chunks(KEYS_PER_PAGE).enumerate().filter(|_| self.has_answers) {
            let number = pdf.next_number();
            pdf.add_page(size, out, |page, face| {
                let area = self.frame(page, face, &words.answers, number)?;
                (0..).zip(keys).try_for_each(|(place, puzzle)| {
                    let name = format!("{} {}", words.maze, index * KEYS_PER_PAGE + place + 1);
                    self.answer(page, face, &puzzle.key, &name, quarter(area, place, 20.0 * scale))
                })
            })?;
        }
        pdf.finish(out)
    }

    fn paper(&self) -> Paper {
        self.options.stationery.paper.unwrap_or(Paper::A4)
    }

    fn words(&self) -> Words {
        self.options.stationery.words.clone().unwrap_or_default()
    }

    fn title(&self) -> Title {
        let stationery = &self.options.stationery;
        let usual = || Title(stationery.words.as_ref().map_or("Mazes", |words| &words.maze).into());
        stationery.title.clone().unwrap_or_else(usual)
    }

    /// What the margins leave of the page with this number.
    fn area(&self, number: usize) -> Area {
        let ([width, height], margin) = (self.paper().points, self.paper().margin());
        let [left, right] =
            [1, 0].map(|parity| margin + if number % 2 == parity { self.gutter.points } else { 0.0 });
        Area { left, top: margin, right: width - right, bottom: height - margin }
    }

    fn cover(&self, page: &mut Page, face: &Face, puzzles: &[BookPuzzle]) -> Result<(), WriteError> {
        let (area, scale) = (self.area(1), self.paper().scale());
        let (middle, down) = (area.middle()[0], |share: f64| area.top + share * area.height());
        let (lines, size) =
            Line::fitted(face, &self.title().0, (46.0 * scale).min(area.height() / 15.0), area.width(), 3)?;
        for (number, line) in lines.iter().enumerate() {
            let above = (lines.len() - 1 - number) as f64 * 1.2 * size;
            page.text(line, size, [middle, down(0.16 + 0.025 * lines.len() as f64) - above], Align::Centre);
        }
        let rule =
            [-60.0, 60.0].map(|along| [middle + along * scale, down(0.2 + 0.025 * lines.len() as f64)]);
        page.figure(&rule, Colour::Route, Brush::Line(4.0 * scale as f32));
        if let Some(puzzle) = puzzles.get(puzzles.len() / 2) {
            let (sheet, inset) = (unsolved(&puzzle.key), 0.12 * area.width());
            let drawing = Drawing::for_print(&sheet, self.options.wall_width);
            let picture = Area {
                left: area.left + inset,
                top: down(0.36),
                right: area.right - inset,
                bottom: down(0.84),
            };
            page.maze(&drawing, Placement::within(&drawing, picture));
        }
        let [from, to] = [-0.22, 0.22].map(|along| middle + along * area.width());
        page.figure(&[[from, down(0.95)], [to, down(0.95)]], Colour::Wall, Brush::Line(0.7));
        if self.options.stationery.words.is_some() {
            return Ok(());
        }
        page.text(&Line::new(face, "Name")?, 13.0 * scale, [from - 8.0 * scale, down(0.95)], Align::Right);
        let contents = match (puzzles.len(), self.has_answers) {
            (1, _) => return Ok(()),
            (count, true) => format!("{count} mazes, easiest first, with answers at the back"),
            (count, false) => format!("{count} mazes, easiest first"),
        };
        let (lines, size) = Line::fitted(face, &contents, 14.0 * scale, area.width(), 1)?;
        page.text(&lines[0], size, [middle, down(0.315)], Align::Centre);
        Ok(())
    }

    /// Draws a page's heading, and at its foot the title and, at the outer edge, its number. Gives what is left.
    fn frame(&self, page: &mut Page, face: &Face, heading: &str, number: usize) -> Result<Area, WriteError> {
        let (area, scale) = (self.area(number), self.paper().scale());
        let (lines, size) =
            Line::fitted(face, heading, HEADING_SIZE * scale, area.width() - 90.0 * scale, 1)?;
        page.text(&lines[0], size, [area.left, area.top + 0.8 * HEADING_SIZE * scale], Align::Left);

        let mut sides = [(area.left, Align::Left), (area.right, Align::Right)];
        sides.rotate_left((number + 1) % 2);
        let ([inner, outer], usual) = (sides, FOOT_SIZE * scale.max(0.8));
        page.text(&Line::new(face, &number.to_string())?, usual, [outer.0, area.bottom], outer.1);
        let (lines, size) = Line::fitted(face, &self.title().0, usual, area.width() - 4.0 * usual, 2)?;
        for (above, line) in lines.iter().rev().enumerate() {
            page.text(line, size, [inner.0, area.bottom - above as f64 * 1.2 * size], inner.1);
        }
        Ok(Area {
            top: area.top + HEAD_AND_FOOT[0] * scale,
            bottom: area.bottom - HEAD_AND_FOOT[1] * scale,
            ..area
        })
    }

    fn answer(
        &self,
        page: &mut Page,
        face: &Face,
        key: &AnySheet,
        name: &str,
        area: Area,
    ) -> Result<(), WriteError> {
        let (lines, size) = Line::fitted(face, name, 13.0 * self.paper().scale(), area.width(), 1)?;
        let drawing = Drawing::for_print(key, self.options.wall_width);
        let placement = Placement::within(&drawing, Area { top: area.top + 1.6 * size, ..area });
        let top = placement.on_page(drawing.bounds()[0])[1];
        page.text(&lines[0], size, [area.middle()[0], top - 0.6 * size], Align::Centre);
        page.maze(&drawing, placement);
        signs(page, &drawing, placement);
        Ok(())
    }
}

fn unsolved(key: &AnySheet) -> AnySheet {
    let maze = match key {
        AnySheet::Tiles(sheet) if sheet.is_masked => AnyMaze::Masked(sheet.maze.clone()),
        AnySheet::Tiles(sheet) => AnyMaze::Tiles(sheet.maze.clone()),
        AnySheet::Shape(sheet) => AnyMaze::Shape(sheet.maze.clone()),
    };
    AnySheet::new(maze, Format::Pdf)
}

fn show_level(page: &mut Page, level: usize, area: Area, scale: f64) {
    for number in 0..DOTS {
        let centre =
            dot([area.right - (5.5 + 16.0 * (DOTS - 1 - number) as f64) * scale, area.top + 11.0 * scale]);
        page.spot(page.palette.of(Colour::Wall), centre, 11.0 * scale as f32);
        if number >= level {
            page.spot(page.palette.of(Colour::Paper), centre, 9.0 * scale as f32);
        }
    }
}

/// One quarter of an area, counted in reading order, with a gap between them.
fn quarter(area: Area, place: usize, gap: f64) -> Area {
    let (width, height) = ((area.width() - gap) / 2.0, (area.height() - gap) / 2.0);
    let (left, top) =
        (area.left + (place % 2) as f64 * (width + gap), area.top + (place / 2) as f64 * (height + gap));
    Area { left, top, right: left + width, bottom: top + height }
}
