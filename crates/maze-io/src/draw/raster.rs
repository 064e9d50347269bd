//! Paints a drawing one row of pixels at a time, with a byte of [`Colour`] per pixel.

use std::{cmp::Reverse, ops::Range};

use maze_nav::{Direction, Position};

use super::{
    palette::Colour,
    tiles::{Span, TileDrawing},
};

/// A width in whole pixels, centred in its tile.
#[derive(Clone, Copy)]
pub struct Pen {
    tile: usize,
    inset: usize,
    width: usize,
}

impl Pen {
    pub fn new(tile: usize, share: f32) -> Self {
        let width = ((tile as f32 * share).round() as usize).clamp(1, tile);
        Self { tile, inset: (tile - width).div_ceil(2), width }
    }

    /// The pixels covered from one tile to another along a side.
    fn covers(self, first: usize, last: usize) -> Range<usize> {
        first * self.tile + self.inset..last * self.tile + self.inset + self.width
    }

    /// Along one side of a tile, the pixels that it covers, or those that lie beyond it this way.
    pub fn zone(self, way: Option<Direction>) -> Range<usize> {
        match way {
            None => self.covers(0, 0),
            Some(Direction::North | Direction::West) => 0..self.inset,
            Some(Direction::South | Direction::East) => self.inset + self.width..self.tile,
        }
    }

    fn patch(self, Span { top_left, bottom_right }: Span, colour: Colour) -> Patch {
        Patch {
            rows: self.covers(top_left.row, bottom_right.row),
            cols: self.covers(top_left.col, bottom_right.col),
            colour,
        }
    }
}

/// A rectangle of pixels.
struct Patch {
    rows: Range<usize>,
    cols: Range<usize>,
    colour: Colour,
}

pub struct Raster<'a> {
    drawing: &'a TileDrawing<'a>,
    walls: Pen,
    /// The route and the spots, in that order of layers.
    layers: [Layer; 2],
    next_row: usize,
    tiles: Vec<u8>,
    pixels: Vec<u8>,
}

struct Layer {
    /// The patches that the rows have not reached, lowest first.
    waiting: Vec<Patch>,
    active: Vec<Patch>,
}

impl<'a> Raster<'a> {
    pub fn new(drawing: &'a TileDrawing<'a>, tile: usize) -> Self {
        let (line, dot) = (Pen::new(tile, drawing.route_width()), Pen::new(tile, drawing.spot_width()));
        let route = drawing
            .route
            .array_windows()
            .map(|&[from, to]| line.patch(Span::between(from, to), Colour::Route));
        let spots = drawing.spots.iter().map(|&(end, at)| dot.patch(Span::between(at, at), end.into()));
        let layers = [route.collect(), spots.collect()].map(|mut waiting: Vec<Patch>| {
            waiting.sort_by_key(|patch| Reverse(patch.rows.start));
            Layer { waiting, active: Vec::new() }
        });
        let cols = drawing.size().cols();
        let walls = Pen::new(tile, drawing.wall_width);
        Self {
            drawing,
            walls,
            layers,
            next_row: 0,
            tiles: vec![0; cols.next_multiple_of(64)],
            pixels: vec![0; cols * tile],
        }
    }

    /// The next row of pixels, from the top.
    pub fn next_row(&mut self) -> &[u8] {
        let (y, pen, drawing) = (self.next_row, self.walls, self.drawing);
        self.next_row += 1;
        let pixels = if pen.tile == 1 {
            let pixels =
                drawing.grid.floor().spell_row(y, [Colour::Wall as u8, Colour::Paper as u8], &mut self.tiles);
            if let Some(tints) = &drawing.tints {
                let row = &tints[y * pixels.len()..];
                pixels.iter_mut().zip(row).for_each(|(pixel, tint)| *pixel |= tint);
            }
            pixels
        } else {
            match &drawing.tints {
                Some(tints) => tint_row(drawing, tints, y, &mut self.pixels),
                None => self.pixels.fill(Colour::Paper as u8),
            }
            let paint = |cols: Range<usize>| {
                self.pixels[pen.covers(cols.start, cols.end - 1)].fill(Colour::Wall as u8);
            };
            match y.checked_sub(pen.inset).map(|y| (y / pen.tile, y % pen.tile)) {
                None => {}
                Some((row, within)) if within < pen.width => drawing.walls_along(row).for_each(paint),
                Some((row, _)) => drawing.walls_below(row).for_each(paint),
            }
            &mut self.pixels
        };
        for Layer { waiting, active } in &mut self.layers {
            active.retain(|patch| y < patch.rows.end);
            active.extend(std::iter::from_fn(|| waiting.pop_if(|patch| patch.rows.start == y)));
            for patch in active {
                pixels[patch.cols.clone()].fill(patch.colour as u8);
            }
        }
        pixels
    }
}

/// Paints a row of pixels with the tints. Each quarter of a wall's tile takes that of the floor which it touches.
fn tint_row(drawing: &TileDrawing, tints: &[u8], y: usize, pixels: &mut [u8]) {
    let (size, tile) = (drawing.size(), pixels.len() / drawing.size().cols());
    let upright = if 2 * (y % tile) < tile { Direction::North } else { Direction::South };
    for (col, pixels) in pixels.chunks_mut(tile).enumerate() {
        let (at, halves) = (Position::new(y / tile, col), pixels.split_at_mut(tile / 2));
        for (half, sideways) in [(halves.0, Direction::West), (halves.1, Direction::East)] {
            let near = [at, at.step(sideways), at.step(upright), at.step(sideways).step(upright)];
            let floor = near.into_iter().find(|&at| drawing.grid.is_floor(at));
            half.fill(floor.map_or(Colour::Paper as u8, |at| tints[size.number(at)]));
        }
    }
}
