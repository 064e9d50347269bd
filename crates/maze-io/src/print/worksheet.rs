//! A page with one maze, and the arrows and words that point out its ends.

use std::{f64::consts::PI, io::Write};

use maze_nav::{End, Point};
use rustybuzz::Face;

use super::{
    page::{Align, Area, Page, Placement},
    pdf::Pdf,
};
use crate::{
    WriteError, WriteOptions,
    draw::{
        canvas::{Brush, Canvas, dot},
        drawing::Drawing,
        end_mark::EndMark,
        palette::Colour,
        shape::moved,
    },
    stationery::{
        font::Line,
        paper::{LONGEST_SIDE, Paper},
        wording::Words,
    },
};

/// Lengths in points, on A4.
const TITLE_SIZE: f64 = 26.0;
const LABEL_SIZE: f64 = 14.0;
const ARROW: f64 = 18.0;
const GAP: f64 = 5.0;
/// The room that a page made to fit its maze leaves on each side.
const AROUND: f64 = 120.0;
const POINTS_PER_PIXEL: f64 = 0.75;
/// More ends than this would crowd each other, and get no words.
const MOST_LABELS: usize = 4;

pub fn add(
    pdf: &mut Pdf,
    drawing: &Drawing,
    options: &WriteOptions,
    out: &mut impl Write,
) -> Result<(), WriteError> {
    let paper = paper_for(drawing.extent(), options)?;
    let ([width, height], margin, scale) = (paper.points, paper.margin(), paper.scale());
    pdf.add_page(paper.points, out, |page, face| {
        let mut area = Area { left: margin, top: margin, right: width - margin, bottom: height - margin };
        if let Some(title) = &options.stationery.title {
            let most_lines = if options.tile_size.is_some() { 1 } else { 2 };
            let (lines, size) = Line::fitted(face, &title.0, TITLE_SIZE * scale, area.width(), most_lines)?;
            for line in &lines {
                page.text(line, size, [width / 2.0, area.top + 0.8 * size], Align::Centre);
                area.top += 1.25 * size;
            }
        }
        let labels = Labels::new(face, &options.stationery.words.clone().unwrap_or_default(), scale)?;
        let fixed = Area { left: AROUND, top: AROUND, right: width - AROUND, bottom: height - AROUND };
        let area = if options.tile_size.is_some() { fixed } else { labels.leaving_room(drawing, area) };
        labels.puzzle(page, drawing, Placement::within(drawing, area));
        Ok(())
    })
}

/// The paper that was asked for, or one that fits the maze at its tile size, or A4 turned to suit it.
pub fn paper_for(extent @ [across, down]: Point, options: &WriteOptions) -> Result<Paper, WriteError> {
    let [short, long] = Paper::A4.points;
    let Some(tile) = options.tile_size else {
        let turned = Paper { points: if 4.0 * across > 5.0 * down { [long, short] } else { [short, long] } };
        return Ok(options.stationery.paper.unwrap_or(turned));
    };
    let points = extent.map(|tiles| tiles * tile as f64 * POINTS_PER_PIXEL + 2.0 * AROUND);
    let fits = points.iter().all(|&side| side <= LONGEST_SIDE);
    fits.then_some(Paper { points }).ok_or(WriteError::TooLargeForFormat("200 inches a side for a PDF page"))
}

/// The words for the start and the end, and the sizes that go with them.
pub(super) struct Labels {
    lines: [Line; 2],
    size: f64,
    arrow: f64,
}

impl Labels {
    pub fn new(face: &Face, words: &Words, scale: f64) -> Result<Self, WriteError> {
        const WIDEST: f64 = 6.0;
        let lines = [Line::new(face, &words.ends[0])?, Line::new(face, &words.ends[1])?];
        let shrinking = WIDEST / lines[0].width.max(lines[1].width).max(WIDEST);
        Ok(Self { lines, size: LABEL_SIZE * scale * shrinking, arrow: ARROW * scale })
    }

    /// The part of an area that the maze may take, for its arrows and words to stay within the whole.
    pub fn leaving_room(&self, drawing: &Drawing, whole: Area) -> Area {
        let (mut area, ends) = (whole, drawing.ends());
        // Shrinking the maze moves its doors, so the overhang is measured again.
        for _ in 0..8 {
            let placement = Placement::within(drawing, area);
            let taken = || ends.iter().map(|&mark| self.place(drawing, placement, mark));
            let over = |by: fn(Area, Area) -> f64| taken().map(|it| by(it, whole)).fold(0.0, f64::max);
            area.left += over(|it, whole| whole.left - it.left);
            area.top += over(|it, whole| whole.top - it.top);
            area.right -= over(|it, whole| it.right - whole.right);
            area.bottom -= over(|it, whole| it.bottom - whole.bottom);
        }
        area
    }

    /// Draws a maze. A door gets an arrow and its word, and a room a sign that a key below the maze explains.
    pub fn puzzle(&self, page: &mut Page, drawing: &Drawing, placement: Placement) {
        page.maze(drawing, placement);
        let ends = drawing.ends();
        signs(page, drawing, placement);
        for (number, &mark) in ends.iter().enumerate() {
            if let Some(outward) = mark.outward {
                let [near, far] = self.shaft(drawing, placement, mark.at, outward);
                if mark.end == End::Start { arrow(page, far, near) } else { arrow(page, near, far) }
            }
            let is_first = !ends[..number]
                .iter()
                .any(|it| it.end == mark.end && it.outward.is_none() == mark.outward.is_none());
            if is_first || mark.outward.is_some() && ends.len() <= MOST_LABELS {
                let (area, line) = (self.place(drawing, placement, mark), &self.lines[mark.end as usize]);
                page.text(line, self.size, [area.right, area.bottom - 0.14 * self.size], Align::Right);
                if mark.outward.is_none() {
                    sign(page, mark.end, [area.left + self.size / 2.0, area.middle()[1]], 0.8 * self.size);
                }
            }
        }
    }

    /// The length of an arrow, which is greater beside wide passages.
    fn arrow(&self, placement: Placement) -> f64 {
        placement.scale.clamp(self.arrow, 1.8 * self.arrow)
    }

    /// The ends of a door's arrow, the nearer first.
    fn shaft(&self, drawing: &Drawing, placement: Placement, door: Point, outward: Point) -> [Point; 2] {
        let clear = (drawing.reach_of_walls() * placement.scale) + GAP;
        [clear, clear + self.arrow(placement)]
            .map(|distance| moved(placement.on_page(door), outward, distance))
    }

    /// Where an end's word goes: past its arrow and clear of the walls, or in the key.
    fn place(&self, drawing: &Drawing, placement: Placement, mark: EndMark) -> Area {
        let half = [self.lines[mark.end as usize].width, 1.0].map(|it| it * self.size / 2.0);
        let around = |[x, y]: Point| Area {
            left: x - half[0],
            top: y - half[1],
            right: x + half[0],
            bottom: y + half[1],
        };
        let Some(outward) = mark.outward else {
            let [[left, _], [right, bottom]] = drawing.bounds().map(|corner| placement.on_page(corner));
            let below = drawing.ends().iter().any(|it| it.outward.is_some_and(|outward| outward[1] > 0.3));
            let y = bottom
                + 1.5 * self.size
                + if below { self.arrow(placement) + self.size + 2.0 * GAP } else { 0.0 };
            let along = match mark.end {
                _ if drawing.ends().iter().any(|it| it.outward.is_some() && it.end != mark.end) => {
                    0.7 * self.size
                }
                End::Start => -half[0] - self.size,
                End::Goal => half[0] + 2.4 * self.size,
            };
            let word = around([left.midpoint(right) + along, y]);
            return Area { left: word.left - 1.4 * self.size, ..word };
        };
        let [_, tail] = self.shaft(drawing, placement, mark.at, outward);
        let reach = (half[0] / outward[0].abs()).min(half[1] / outward[1].abs());
        let is_clear = |area: &Area| {
            let corners = [[area.left - GAP, area.top - GAP], [area.right + GAP, area.bottom + GAP]];
            drawing.is_blank(corners.map(|corner| placement.in_drawing(corner)))
        };
        // Beside a mask's outline, the nearest clear place may be to one side of the arrow.
        let mut steps: Vec<(i32, i32)> =
            (1..20).flat_map(|out| (-10..=10).map(move |aside| (out, aside))).collect();
        steps.sort_by_key(|&(out, aside)| out * out + aside * aside);
        let place = |(out, aside): (i32, i32)| {
            let ahead = moved(tail, outward, reach + GAP * f64::from(out));
            around(moved(ahead, [outward[1], -outward[0]], GAP * f64::from(aside)))
        };
        steps.into_iter().map(place).find(is_clear).unwrap_or(place((1, 0)))
    }
}

/// Marks each end that is a room.
pub(super) fn signs(page: &mut Page, drawing: &Drawing, placement: Placement) {
    for mark in drawing.ends().into_iter().filter(|mark| mark.outward.is_none()) {
        sign(page, mark.end, placement.on_page(mark.at), f64::from(drawing.spot_width()) * placement.scale);
    }
}

/// A disc for the start and a star for the end, which stay apart when printed in grey.
fn sign(page: &mut Page, end: End, centre: Point, width: f64) {
    if end == End::Start {
        return page.spot(page.palette.of(Colour::Start), dot(centre), 0.85 * width as f32);
    }
    let corner = |number: u8| {
        let (sine, cosine) = (f64::from(number) * PI / 5.0).sin_cos();
        moved(centre, [sine, -cosine], width * if number.is_multiple_of(2) { 0.6 } else { 0.29 })
    };
    page.figure(&(0..10).map(corner).collect::<Vec<_>>(), Colour::Goal, Brush::Fill);
}

fn arrow(page: &mut Page, tail: Point, tip: Point) {
    let step @ [x, y] = [0, 1].map(|axis| tip[axis] - tail[axis]);
    let neck = moved(tip, step, -0.45);
    page.figure(&[tail, neck], Colour::Wall, Brush::Line(x.hypot(y) as f32 / 9.0));
    page.figure(&[tip, moved(neck, [y, -x], 0.25), moved(neck, [-y, x], 0.25)], Colour::Wall, Brush::Fill);
}
