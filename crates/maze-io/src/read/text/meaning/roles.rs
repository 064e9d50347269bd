//! What the symbols of a table usually mean, whichever is the wall.

use maze_nav::{End, Place};

use crate::read::{
    ReadOptions,
    text::{
        conventions::{MARKS, marker_for},
        table::{Symbol, Table},
    },
};

/// A marker's letter that stands more often than this may be what the maze is made of.
pub const FEW: usize = 6;
/// The markers that we write, which must read back even where a route has covered all the floor.
pub const WRITTEN_MARKERS: &str = "SE23";

pub struct Roles<'a> {
    pub table: &'a Table,
    pub options: &'a ReadOptions,
    /// Whether wall and floor are 0 and 1, among which 2, 3 and 4 have meanings.
    pub are_digits: bool,
}

impl<'a> Roles<'a> {
    pub fn of(table: &'a Table, options: &'a ReadOptions) -> Self {
        let is_digit = |symbol: &Symbol| symbol.is_among("01234");
        let are_digits = table.symbols.iter().all(is_digit)
            || table.symbols.iter().any(|it| it.is_among("01") && it.count > 1);
        Self { table, options, are_digits }
    }

    pub fn is_mark(&self, symbol: &Symbol) -> bool {
        symbol.is_among(MARKS) || self.are_digits && symbol.is('4')
    }

    /// The end that a symbol is known to mark.
    pub fn marker(&self, symbol: &Symbol) -> Option<End> {
        match symbol.character? {
            '2' if self.are_digits => Some(End::Start),
            '3' if self.are_digits => Some(End::Goal),
            // Pacman's one pellet.
            '.' if symbol.count == 1
                && self.table.symbol('%').is_some()
                && self.table.symbols.iter().any(|it| it.is_among(" -")) =>
            {
                Some(End::Goal)
            }
            letter => marker_for(letter),
        }
    }

    pub fn is_given(&self, symbol: &Symbol) -> bool {
        symbol
            .character
            .is_some_and(|it| [self.options.start, self.options.end].contains(&Some(Place::Character(it))))
    }

    pub fn is_rare_marker(&self, symbol: &Symbol) -> bool {
        let most = if symbol.is_among(WRITTEN_MARKERS) { FEW } else { FEW / 2 };
        self.is_given(symbol) || symbol.count <= most && self.marker(symbol).is_some()
    }

    /// The symbols that the maze may be made of, the commonest first.
    pub fn materials(&self) -> Vec<&'a Symbol> {
        self.table
            .symbols
            .iter()
            .filter(|it| !it.is(' ') && !self.is_mark(it) && !self.is_rare_marker(it))
            .collect()
    }
}
