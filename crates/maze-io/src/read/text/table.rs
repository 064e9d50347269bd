//! Rows of tiles as a set of bits for each symbol. No symbol has a meaning yet.

use std::{cmp::Reverse, collections::BTreeMap};

use maze_nav::{Size, SizeError, TileSet};

use super::alphabet::{Alphabet, OVERFLOW};
use crate::{
    Format,
    read::{Excerpt, Inference, Problem, ReadError},
};

/// Each symbol costs a bit for every tile, so there must be a limit.
const MAX_SYMBOLS: usize = 64;

/// One kind of tile.
pub struct Symbol {
    pub text: String,
    /// The text, if it is a single character.
    pub character: Option<char>,
    pub tiles: TileSet,
    pub count: usize,
    /// Where it first stands.
    pub first: Excerpt,
    code: u8,
}

impl Symbol {
    pub fn is(&self, character: char) -> bool {
        self.character == Some(character)
    }

    pub fn is_among(&self, characters: &str) -> bool {
        self.character.is_some_and(|character| characters.chars().any(|it| it == character))
    }
}

/// The format and separator that write tiles as they stood.
pub type Look = (Format, &'static str);

/// Rows as wide as the longest. The tiles that shorter ones lack have no symbol.
pub struct Table {
    pub size: Size,
    /// The commonest first.
    pub symbols: Vec<Symbol>,
    pub first_line: usize,
    /// `None` for a drawing or source code, whose look is not kept.
    pub look: Option<Look>,
    /// Whether some row was followed by blanks that may have been tiles.
    pub had_trailing_blanks: bool,
    pub inferences: Vec<Inference>,
    widths: BTreeMap<usize, (usize, Excerpt)>,
}

/// The line that a row came from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub line: usize,
    pub text: &'a str,
}

impl Origin<'_> {
    /// The first place where a symbol stands, or the start of the line if it was spelled otherwise.
    fn of(self, symbol: &str) -> Excerpt {
        let bytes = self.text.find(symbol).map_or(0..0, |at| at..at + symbol.len());
        Excerpt::new(self.line, self.text, bytes)
    }

    fn end(self) -> Excerpt {
        let at = self.text.trim_end().len().saturating_sub(1);
        Excerpt::new(self.line, self.text, at..at + 1)
    }
}

impl Table {
    /// A table that has no row yet.
    pub fn new(first_line: usize, look: Option<Look>) -> Self {
        let (symbols, inferences, widths) = (Vec::new(), Vec::new(), BTreeMap::new());
        Self {
            size: Size::ONE_TILE,
            symbols,
            first_line,
            look,
            had_trailing_blanks: false,
            inferences,
            widths,
        }
    }

    pub fn push(&mut self, codes: &[u8], alphabet: &Alphabet, origin: Origin) -> Result<(), ReadError> {
        let size = self.next_size(codes).map_err(|error| Problem::Size(error).on_line(origin.line))?;
        while !self.pack(codes, size) {
            let mut is_known = [false; 256];
            self.symbols.iter().for_each(|symbol| is_known[usize::from(symbol.code)] = true);
            let code = codes.iter().copied().find(|&code| !is_known[usize::from(code)]).unwrap_or(OVERFLOW);
            let text = alphabet.text(code);
            let (first, character) = (origin.of(&text), text.parse().ok());
            if character == Some(char::REPLACEMENT_CHARACTER) {
                return Err(Problem::BadEncoding.at(first));
            }
            if code == OVERFLOW || self.symbols.len() == MAX_SYMBOLS {
                return Err(Problem::TooManySymbols.at(first));
            }
            self.symbols.push(Symbol { text, character, tiles: TileSet::new(size), count: 0, first, code });
        }
        self.size = size;
        self.widths.entry(codes.len()).or_insert_with(|| (0, origin.end())).0 += 1;
        Ok(())
    }

    /// Adds a row if it has no new symbol and no new width, and tells whether it did.
    #[inline]
    pub fn push_familiar(&mut self, codes: &[u8]) -> bool {
        let Ok(size) = self.next_size(codes) else { return false };
        let is_familiar = self.widths.contains_key(&codes.len()) && self.pack(codes, size);
        if is_familiar {
            self.size = size;
            self.widths.entry(codes.len()).and_modify(|(rows, _)| *rows += 1);
        }
        is_familiar
    }

    fn next_size(&self, codes: &[u8]) -> Result<Size, SizeError> {
        Size::new(self.size.rows() + usize::from(!self.widths.is_empty()), self.size.cols().max(codes.len()))
    }

    /// Writes the last row of a table of this size, and tells whether its symbols were all known.
    #[inline]
    fn pack(&mut self, codes: &[u8], size: Size) -> bool {
        let mut left = codes.len();
        for symbol in &mut self.symbols {
            if left > 0 {
                symbol.tiles.grow_to(size);
                left -= symbol.tiles.set_row_where(size.rows() - 1, codes, symbol.code);
            }
        }
        if left > 0 {
            let begun = self.symbols.iter_mut();
            begun.for_each(|symbol| _ = symbol.tiles.set_row_where(size.rows() - 1, &[], symbol.code));
        }
        left == 0
    }

    /// Counts the symbols, once the last row is in.
    pub fn finish(mut self) -> Self {
        for symbol in &mut self.symbols {
            symbol.tiles.grow_to(self.size);
            symbol.count = symbol.tiles.len();
        }
        self.symbols.sort_by_key(|symbol| (Reverse(symbol.count), !symbol.is_among(". ")));
        self
    }

    pub fn without_look(self) -> Self {
        Self { look: None, ..self }
    }

    pub fn symbol(&self, character: char) -> Option<&Symbol> {
        self.symbols.iter().find(|symbol| symbol.is(character))
    }

    /// The tiles of all these symbols.
    pub fn tiles_of<'a>(&self, symbols: impl IntoIterator<Item = &'a Symbol>) -> TileSet {
        let mut symbols = symbols.into_iter();
        let mut tiles = symbols.next().map_or_else(|| TileSet::new(self.size), |first| first.tiles.clone());
        symbols.for_each(|symbol| tiles.add_all(&symbol.tiles));
        tiles
    }

    /// The commonest width, and how many rows have it.
    pub fn usual_width(&self) -> (usize, usize) {
        let usual = self.widths.iter().max_by_key(|(_, (rows, _))| rows);
        usual.map_or((0, 0), |(&width, &(rows, _))| (width, rows))
    }

    /// Refuses the first row whose width is not the commonest.
    pub fn check_widths(&self) -> Result<(), ReadError> {
        let (expected, _) = self.usual_width();
        let odd =
            self.widths.iter().filter(|(width, _)| **width != expected).min_by_key(|(_, (_, at))| at.line);
        odd.map_or(Ok(()), |(&found, (_, at))| Err(Problem::RaggedRow { found, expected }.at(at.clone())))
    }
}

/// The table of a text that has a tile to a character, for the tests of later stages.
#[cfg(test)]
pub fn of(text: &str) -> Table {
    let (mut table, mut alphabet) = (Table::new(1, Some((Format::Grid, ""))), Alphabet::default());
    for line in super::lines::of(text) {
        let codes = alphabet.characters(&line.text, &mut Vec::new()).to_vec();
        table.push(&codes, &alphabet, Origin { line: line.number, text: &line.text }).unwrap();
    }
    table.finish()
}

/// The rows of a table again, for the tests of earlier stages.
#[cfg(test)]
pub fn spelled(table: &Table) -> String {
    let text = |at| table.symbols.iter().find(|symbol| symbol.tiles.contains(at)).map_or(" ", |it| &it.text);
    let tiles: Vec<&str> = table.size.positions().map(text).collect();
    tiles.chunks(table.size.cols()).map(<[&str]>::concat).collect::<Vec<_>>().join("¦")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_of_any_width_keep_their_tiles() {
        let wide = format!("{}█", ".".repeat(130));
        let table = of(&format!("#.¦{wide}¦S#"));
        assert_eq!(spelled(&table), format!("{:131}¦{wide}¦{:131}", "#.", "S#"));
        assert_eq!(table.symbols.iter().map(|it| it.count).collect::<Vec<_>>(), [131, 2, 1, 1]);
        assert_eq!(
            table.check_widths().unwrap_err().to_string(),
            "2:131: this row has 131 tiles, but the maze is 2 wide"
        );
    }

    #[test]
    fn a_row_that_is_turned_down_leaves_nothing_behind() {
        let mut table = of("#.#");
        assert!(table.push_familiar(b"..#") && !table.push_familiar(b"#.S") && !table.push_familiar(b"#."));
        assert!(table.push_familiar(b"###"));
        assert_eq!(spelled(&table), "#.#¦..#¦###");
    }
}
