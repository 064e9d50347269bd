//! A line of output, cut into symbols.

use std::{
    borrow::Cow,
    cell::OnceCell,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    iter,
    ops::Range,
};

use unicode_width::UnicodeWidthChar;

/// What makes one symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Characters,
    /// A terminal's columns, two of which show an emoji.
    Columns,
    /// The cells of a table, or the items of a list.
    Fields,
}

/// Whether a character only stands between tiles.
pub fn is_filler(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | '\'' | '"' | '[' | ']' | '(' | ')' | '{' | '}' | '|')
}

pub struct Line<'a> {
    pub text: Cow<'a, str>,
    /// Whether it is a JSON record with a route, and so an answer by itself.
    pub is_record: bool,
    is_ascii: bool,
    has_fillers: bool,
    /// By [`Cut`], and made only when asked for.
    cuts: OnceCell<Box<[OnceCell<Vec<char>>; 3]>>,
}

/// The symbols of a line, which is blank beyond its end.
#[derive(Clone, Copy)]
pub enum Symbols<'a> {
    Ascii(&'a [u8]),
    Any(&'a [char]),
}

impl Symbols<'_> {
    pub fn len(self) -> usize {
        match self {
            Self::Ascii(bytes) => bytes.len(),
            Self::Any(symbols) => symbols.len(),
        }
    }

    #[inline]
    pub fn get(self, at: usize) -> char {
        match self {
            Self::Ascii(bytes) => bytes.get(at).map_or(' ', |&byte| byte.into()),
            Self::Any(symbols) => symbols.get(at).copied().unwrap_or(' '),
        }
    }
}

impl<'a> Line<'a> {
    pub fn new(text: Cow<'a, str>) -> Self {
        let has_fillers = text.trim().bytes().take(200).any(|byte| is_filler(byte.into()));
        let is_record = text.starts_with('{') && text.contains("\"route\"");
        Self { is_record, is_ascii: text.is_ascii(), has_fillers, text, cuts: OnceCell::new() }
    }

    /// Whether cutting so can give anything that its characters do not.
    pub fn suits(&self, cut: Cut) -> bool {
        match cut {
            Cut::Characters => true,
            Cut::Columns => !self.is_ascii,
            Cut::Fields => self.has_fillers,
        }
    }

    #[inline]
    pub fn symbols(&self, cut: Cut) -> Symbols<'_> {
        if self.is_ascii && cut != Cut::Fields {
            return Symbols::Ascii(self.text.as_bytes());
        }
        let cuts = self.cuts.get_or_init(Box::default);
        Symbols::Any(cuts[cut as usize].get_or_init(|| self.pieces(cut).map(|(_, symbol)| symbol).collect()))
    }

    /// Each symbol, with its bytes in the text.
    pub fn pieces(&self, cut: Cut) -> Box<dyn Iterator<Item = (Range<usize>, char)> + '_> {
        let characters = self.text.char_indices().map(|(at, it)| (at..at + it.len_utf8(), it));
        match cut {
            Cut::Characters => Box::new(characters),
            Cut::Columns => Box::new(characters.flat_map(|it| {
                let columns = it.1.width().unwrap_or(1);
                iter::repeat_n(it, columns)
            })),
            Cut::Fields => {
                Box::new(fields(&self.text).map(|span| (span.clone(), symbol_of(&self.text[span]))))
            }
        }
    }
}

/// The text of each cell or item, without its quotes. An empty cell is one too.
fn fields(text: &str) -> impl Iterator<Item = Range<usize>> {
    let (mut at, mut is_cell_empty) = (0, true);
    iter::from_fn(move || {
        loop {
            let (start, rest) = (at, &text[at..]);
            let first = rest.chars().next()?;
            if !is_filler(first) {
                at += rest.find(is_filler).unwrap_or(rest.len());
                is_cell_empty = false;
                return Some(start..at);
            }
            at += 1;
            if matches!(first, '\'' | '"')
                && let Some(len) = rest[1..].find(first)
            {
                at += len + 1;
                is_cell_empty = false;
                return Some(start + 1..at - 1);
            }
            if matches!(first, ',' | ';' | '\t') && std::mem::replace(&mut is_cell_empty, true) {
                return Some(start..start);
            }
        }
    })
}

/// A field's one character, or else a private one that stands for its text.
fn symbol_of(field: &str) -> char {
    const PRIVATE: Range<u32> = 0xf_0000..0x11_0000;
    let mut characters = field.trim().chars();
    let first = characters.next().unwrap_or(' ');
    if characters.next().is_none() {
        return first;
    }
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(field) as u32;
    char::from_u32(PRIVATE.start + hash % (PRIVATE.end - PRIVATE.start)).unwrap_or(first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_are_cells_and_items() {
        for (text, expected) in [
            ("[['#', ' '], ['+', '']]", "# + "),
            (",X,,X", " X X"),
            (" 1  0\t\t2", "10 2"),
            ("| 1 | 0 |", "10"),
        ] {
            let line = Line::new(text.into());
            assert_eq!(line.pieces(Cut::Fields).map(|it| it.1).collect::<String>(), expected, "{text}");
        }
    }
}
