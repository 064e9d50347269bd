use std::io::{self, Write};

use maze_nav::{Position, TileSet};

use super::text::{self, Overlay};
use crate::Sheet;

/// Deitel's traversal as text: the maze again after every move, with an `X` on each tile visited so far.
pub struct Frames<'a> {
    sheet: &'a Sheet,
    visited: TileSet,
    letters: Vec<(Position, char)>,
}

impl<'a> Frames<'a> {
    /// Frames in the sheet's style, which must be text, with nothing visited yet.
    pub fn new(sheet: &'a Sheet) -> Self {
        Self { sheet, visited: TileSet::new(sheet.maze.grid.size()), letters: sheet.shown_letters() }
    }

    /// Puts an `X` on a floor tile, over its letter if it has one.
    pub fn visit(&mut self, at: Position) {
        self.visited.insert(at);
        self.letters.retain(|&(letter, _)| letter != at);
    }

    /// Writes the frame as it stands.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let overlay = Overlay { marks: Some(&self.visited), mark: 'X', letters: &self.letters };
        text::write(&self.sheet.maze.grid, &overlay, self.sheet.style, false, out)
    }
}
