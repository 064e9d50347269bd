//! Writes other mazes into a copy of a file, tile for tile.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use maze_nav::{Grid, Maze, Position};

use super::{
    fit::{Fit, Likeness, Pattern},
    line::{Line, is_filler},
};

/// A sample input or a program's source, and where in it each tile of its maze is.
pub struct Template {
    text: String,
    encoding: &'static Encoding,
    grid: Grid,
    /// Each tile's bytes in reading order. Those past the end of a line that lost its spaces are empty.
    spans: Vec<Range<usize>>,
    /// For those, the spaces that were lost.
    lost: Vec<usize>,
    /// How a wall and a floor are written, by whether the row and the column are odd.
    glyphs: [[String; 2]; 4],
    is_drawn: bool,
}

fn parity(at: Position) -> usize {
    at.row % 2 * 2 + at.col % 2
}

impl Template {
    /// Finds a maze in the file that it was read from. `None` if it is not there tile for tile, as in a picture.
    pub fn new(file: &[u8], maze: &Maze) -> Option<Self> {
        // Any bytes come back unchanged from Windows-1252.
        let unmarked = if str::from_utf8(file).is_ok() { UTF_8 } else { WINDOWS_1252 };
        let encoding = Encoding::for_bom(file).map_or(unmarked, |(encoding, _)| encoding);
        let text = encoding.decode_without_bom_handling_and_without_replacement(file)?.into_owned();
        let lines: Vec<_> =
            text.lines().flat_map(|line| line.split('\r')).map(|line| Line::new(line.into())).collect();
        let pattern = Pattern::new(&maze.grid);
        let fit = (0..lines.len()).find_map(|top| pattern.fit(&lines, top, Likeness::Exact, None))?;
        let (spans, lost): (Vec<_>, _) = spans(&text, &lines, &fit, &maze.grid)?.into_iter().unzip();

        let size = maze.grid.size();
        let is_marker = |at| maze.markers.iter().any(|(_, marker)| marker == at);
        let glyph = |class: usize, is_floor: bool| {
            let tiles = || {
                size.positions()
                    .zip(&spans)
                    .filter(|&(at, _)| maze.grid.is_floor(at) == is_floor && !is_marker(at))
            };
            let inner = tiles().find(|&(at, _)| parity(at) == class && size.is_inner(at));
            let (_, span) =
                inner.or_else(|| tiles().find(|&(at, _)| parity(at) == class)).or_else(|| tiles().next())?;
            Some(text[span.clone()].to_owned())
        };
        let glyphs = [0, 1, 2, 3].map(|class| Some([glyph(class, false)?, glyph(class, true)?]));
        let glyphs = glyphs.into_iter().collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let is_drawn = fit.layout.is_drawn;
        drop(lines);
        Some(Self { text, encoding, grid: maze.grid.clone(), spans, lost, glyphs, is_drawn })
    }

    /// Whether the walls are lines between rooms, so that only a maze of rooms can be written.
    pub fn needs_rooms(&self) -> bool {
        self.is_drawn
    }

    /// The file with another grid of the same size in place of its own.
    pub fn filled(&self, grid: &Grid) -> Vec<u8> {
        let (mut text, mut from, mut padded) = (String::with_capacity(self.text.len()), 0, 0);
        for (at, (span, &lost)) in grid.size().positions().zip(self.spans.iter().zip(&self.lost)) {
            padded = if at.col == 0 { 0 } else { padded };
            if grid.is_floor(at) != self.grid.is_floor(at) {
                let glyph = &self.glyphs[parity(at)][usize::from(grid.is_floor(at))];
                text += &self.text[from..span.start];
                text += &" ".repeat(lost.saturating_sub(padded));
                text += glyph;
                (from, padded) = (span.end, if span.is_empty() { lost + glyph.chars().count() } else { 0 });
            }
        }
        text += &self.text[from..];
        match self.encoding {
            it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            it => it.encode(&text).0.into_owned(),
        }
    }
}

/// Each tile's bytes without what parts it from the next, and how far it begins past the end of its line.
fn spans(text: &str, lines: &[Line], fit: &Fit, grid: &Grid) -> Option<Vec<(Range<usize>, usize)>> {
    let (layout, size) = (fit.layout, grid.size());
    let wall = size.positions().find(|&at| !grid.is_floor(at))?;
    let (line, start) = fit.rows[wall.row];
    let whole = layout.span(start, wall.col);
    let is_ink = |&at: &usize| !is_filler(lines[line].symbols(layout.cut).get(at));
    let inset = whole.clone().find(is_ink).zip(whole.clone().rfind(is_ink)).filter(|_| !layout.is_drawn);
    let (before, after) = inset.map_or((0, 0), |(first, last)| (first - whole.start, whole.end - 1 - last));

    let mut spans = Vec::with_capacity(size.tiles());
    for on_line in fit.rows.chunk_by(|one, next| one.0 == next.0) {
        let line = &lines[on_line[0].0];
        let offset = line.text.as_ptr().addr() - text.as_ptr().addr();
        let pieces: Vec<_> = line.pieces(layout.cut).map(|(bytes, _)| bytes).collect();
        for tile in
            on_line.iter().flat_map(|&(_, start)| (0..size.cols()).map(move |col| layout.span(start, col)))
        {
            let (first, last) = (tile.start + before, tile.end - 1 - after);
            let start = pieces.get(first).map_or(line.text.len(), |it| it.start);
            let end = pieces.get(last).map_or(line.text.len(), |it| it.end);
            spans.push((offset + start..offset + end, first.saturating_sub(pieces.len())));
        }
    }
    Some(spans)
}
