//! The pixels of a film's board, painted again tile by tile as it changes.

use maze_nav::{Board, Direction, Look, Position, TileSet};

use super::{palette::Colour, raster::Pen, tiles::TileDrawing};
use crate::{Sheet, WriteOptions};

const TRAIL_WIDTH: f32 = 0.6;

pub struct Slate {
    tile: usize,
    walls: Pen,
    lines: Pen,
    spots: (Pen, [TileSet; 2]),
    /// What lies outside a mask.
    blank: TileSet,
    pixels: Vec<u8>,
    /// One tile's pixels, while it is painted.
    scratch: Vec<u8>,
}

impl Slate {
    pub fn new(sheet: &Sheet, options: &WriteOptions, board: &Board) -> Self {
        let (drawing, size) = (TileDrawing::exact(sheet, options.wall_width), board.size());
        let (tile, mut ends) = (options.tile_pixels(size), [(); 2].map(|()| TileSet::new(size)));
        drawing.spots.iter().for_each(|&(end, at)| ends[end as usize].insert(at));
        let mut slate = Self {
            tile,
            walls: Pen::new(tile, drawing.wall_width),
            lines: Pen::new(tile, TRAIL_WIDTH),
            spots: (Pen::new(tile, drawing.spot_width()), ends),
            blank: drawing.grid.floor().without(sheet.maze.grid.floor()),
            pixels: vec![Colour::Paper as u8; size.tiles() * tile * tile],
            scratch: vec![0; tile * tile],
        };
        size.positions().for_each(|at| slate.paint(board, at, |_, _| {}));
        slate
    }

    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// Paints some tiles again, with those around them, and gives each pixel that changed with its colour.
    pub fn repaint(&mut self, board: &Board, touched: Vec<Position>) -> Vec<(Position, u8)> {
        let around = |at: Position| {
            Direction::ALL.into_iter().flat_map(move |way| [at.step(way), at.step(way).step(way.right())])
        };
        let mut tiles: Vec<_> = touched.into_iter().flat_map(|at| around(at).chain([at])).collect();
        tiles.sort_unstable();
        tiles.dedup();
        let mut changed = Vec::new();
        for at in tiles.into_iter().filter(|&at| board.size().contains(at)) {
            self.paint(board, at, |pixel, colour| changed.push((pixel, colour)));
        }
        changed
    }

    fn paint(&mut self, board: &Board, at: Position, mut changed: impl FnMut(Position, u8)) {
        self.sketch(board, at);
        for (down, new) in self.scratch.chunks(self.tile).enumerate() {
            let first = Position::new(at.row * self.tile + down, at.col * self.tile);
            let old =
                &mut self.pixels[first.row * board.size().cols() * self.tile + first.col..][..self.tile];
            for (along, (old, &new)) in
                old.iter_mut().zip(new).enumerate().filter(|(_, (old, new))| **old != **new)
            {
                *old = new;
                changed(Position::new(first.row, first.col + along), new);
            }
        }
    }

    /// A pen parts a tile into a middle, four arms and four corners. Each is painted if it joins what lies that way.
    fn sketch(&mut self, board: &Board, at: Position) {
        let (look, tile, scratch) = (board.look(at), self.tile, &mut self.scratch);
        scratch.fill(match look {
            Look::Explored => Colour::Abandoned,
            Look::Waiting => Colour::Waiting,
            _ => Colour::Paper,
        } as u8);
        let mut part = |pen: Pen, ways: &[Direction], colour: Colour| {
            let [rows, cols] = [true, false]
                .map(|is_upright| pen.zone(ways.iter().copied().find(|way| way.is_upright() == is_upright)));
            rows.for_each(|row| scratch[row * tile..][cols.clone()].fill(colour as u8));
        };
        let is_wall =
            |at| board.size().contains(at) && board.look(at) == Look::Wall && !self.blank.contains(at);
        let line = |is_trail| if is_trail { Colour::Route } else { Colour::Abandoned };
        if is_wall(at) {
            part(self.walls, &[], Colour::Wall);
            for way in Direction::ALL.into_iter().filter(|&way| is_wall(at.step(way))) {
                part(self.walls, &[way], Colour::Wall);
                if is_wall(at.step(way.right())) && is_wall(at.step(way).step(way.right())) {
                    part(self.walls, &[way, way.right()], Colour::Wall);
                }
            }
        } else if matches!(look, Look::Trail | Look::Abandoned) {
            part(self.lines, &[], line(look == Look::Trail));
            for way in Direction::ALL.into_iter().filter(|&way| board.is_linked(at, way)) {
                part(
                    self.lines,
                    &[way],
                    line(look == Look::Trail && board.look(at.step(way)) == Look::Trail),
                );
            }
        }
        for (tiles, colour) in self.spots.1.iter().zip([Colour::Start, Colour::Goal]) {
            if tiles.contains(at) && look != Look::Wall {
                part(self.spots.0, &[], colour);
            }
        }
        // A cursor that jumps about would flicker, and make every frame a large one.
        if board.cursor().is_some_and(|cursor| cursor.at == at && cursor.heading.is_some()) {
            part(self.lines, &[], Colour::Walker);
        }
    }
}
