//! Gathers tokens into rows, and rows into arrays.
//!
//! A row is a string, or brackets around single tiles. An array is the rows of one pair of brackets or of one
//! statement, or a run of statements that each add one row.

use std::mem;

use super::{
    array::{Array, Likelihood, Row},
    lexer::Token,
};
use crate::read::{
    Problem, ReadError,
    text::{
        alphabet::Alphabet,
        conventions::{gist, has_word},
        cut::{Aside, Neighbours},
        layout::Clues,
        lines::Line,
    },
};

const MAX_DEPTH: usize = 64;
/// Statements that build one array are no more lines apart than this.
const NEAR_LINES: usize = 2;

/// What has been seen since a bracket opened.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are separate facts, and no state")]
struct Bracket {
    opener: u8,
    is_applied: bool,
    /// Whether it holds statements or keys, and not only a list.
    has_statements: bool,
    has_names: bool,
    /// The line on which it opened, and the start of that from the bracket on.
    opening: Option<Line>,
    cells: Vec<u8>,
    alphabet: Alphabet,
    /// Where in `cells` each line, or each stretch before a semicolon, ended, and on which line.
    breaks: Vec<(usize, usize)>,
    /// The first row of the statement under way, until it is known to be the only one.
    lone: Option<Row>,
    array: Option<Array>,
    /// Whether the array's rows came from this statement.
    is_in_array: bool,
    /// The last string, and whether it was held back because it looks like words.
    last_string: Option<(Line, bool)>,
}

pub struct Brackets {
    clues: Clues,
    /// The innermost open bracket, or the text outside all of them.
    current: Bracket,
    outer: Vec<Bracket>,
    pub arrays: Vec<Array>,
    pub is_too_deep: bool,
    /// The last line that had a row.
    pub last_row_line: usize,
}

impl Brackets {
    pub fn new(clues: Clues, first_line: usize) -> Self {
        let current = Bracket { has_statements: true, ..Bracket::default() };
        Self {
            clues,
            current,
            outer: Vec::new(),
            arrays: Vec::new(),
            is_too_deep: false,
            last_row_line: first_line,
        }
    }

    pub fn depth(&self) -> usize {
        self.outer.len()
    }

    /// Takes the token at this byte of a line.
    #[inline]
    pub fn take(&mut self, token: &Token, line: &Line, at: usize) {
        let current = &mut self.current;
        match *token {
            Token::Cells { bytes, stride } => current.cells.extend(bytes.iter().step_by(stride)),
            Token::Word(_) if current.has_statements => {}
            Token::Word(word) => {
                current.has_names |= word.starts_with(char::is_alphabetic);
                current.cells.push(current.alphabet.cell(word));
            }
            Token::Text(ref text) if current.opener != b'"' && is_cell(text) => {
                current.cells.push(current.alphabet.cell(text));
            }
            Token::Text(ref text) => text
                .lines()
                .filter(|row| !row.is_empty())
                .for_each(|row| self.string(Line { number: line.number, text: row.to_owned() })),
            Token::Open { .. } if self.outer.len() == MAX_DEPTH => self.is_too_deep = true,
            Token::Open { bracket: opener, is_applied } => {
                // A short line is kept whole, so that an error can give its true column.
                let text = if at < 100 {
                    gist(&line.text)
                } else {
                    &line.text[at..line.text.floor_char_boundary(at + 100)]
                };
                let opening = Some(Line { number: line.number, text: text.to_owned() });
                self.outer.push(mem::replace(
                    current,
                    Bracket { opener, is_applied, opening, ..Bracket::default() },
                ));
            }
            Token::Close => self.close(line.number),
            // MATLAB parts its rows so.
            Token::Semicolon if current.opener == b'[' => self.end_line(line.number),
            Token::Semicolon | Token::Assign => {
                current.has_statements = true;
                self.end_statement();
            }
        }
    }

    pub fn end_line(&mut self, number: usize) {
        let Bracket { cells, breaks, .. } = &mut self.current;
        if cells.len() > breaks.last().map_or(0, |&(end, _)| end) {
            breaks.push((cells.len(), number));
        }
    }

    /// Ends the text. An array in a bracket that is still open may have lost rows.
    pub fn finish(mut self) -> Result<Vec<Array>, ReadError> {
        loop {
            let is_list = !self.current.has_statements;
            let has_rows =
                self.current.array.as_ref().is_some_and(|array| array.likelihood() > Likelihood::Slight);
            if let Some(opening) = self.current.opening.as_ref().filter(|_| is_list && has_rows) {
                return Err(Problem::Unclosed.at(opening.excerpt()));
            }
            self.end_statement();
            self.end_array();
            let Some(outer) = self.outer.pop() else { break };
            self.current = outer;
        }
        self.arrays.sort_by_key(|array| array.first_line);
        Ok(self.arrays)
    }

    /// Takes a string for a row, unless it is words that the strings beside it do not vouch for.
    fn string(&mut self, line: Line) {
        let admits = |row: &Line, text: &str| {
            Neighbours::new([row.text.as_str()], false).admit(text, Aside::Words)
                && (row.width() == text.chars().count() || !has_word(&row.text))
        };
        let last = self.current.last_string.take();
        if let Some((held, true)) = &last
            && admits(&line, &held.text)
        {
            self.add(Row { line: held.clone(), cells: None, is_nested: false });
        }
        let is_held = has_word(&line.text) && !last.is_some_and(|(last, _)| admits(&last, &line.text));
        self.current.last_string =
            Some((Line { number: line.number, text: gist(&line.text).to_owned() }, is_held));
        if is_held {
            self.end_statement();
        } else {
            self.add(Row { line, cells: None, is_nested: false });
        }
    }

    fn add(&mut self, row: Row) {
        self.last_row_line = row.line.number;
        let current = &mut self.current;
        let (last_line, is_alike) = match (&current.lone, &current.array) {
            (Some(lone), _) => (lone.line.number, lone.cells.is_some() == row.cells.is_some()),
            (None, Some(array)) if current.is_in_array => (array.last_line, array.takes(&row)),
            _ => return current.lone = Some(row),
        };
        if current.has_statements && row.line.number > last_line + NEAR_LINES || !is_alike {
            self.end_statement();
            return self.current.lone = Some(row);
        }
        if let Some(first) = self.current.lone.take() {
            self.end_array();
            (self.current.array, self.current.is_in_array) = (Some(Array::new(first, self.clues)), true);
        }
        if let Some(array) = &mut self.current.array {
            array.push(row);
        }
    }

    fn end_statement(&mut self) {
        self.current.cells.clear();
        self.current.breaks.clear();
        if self.current.is_in_array {
            self.end_array();
        }
        let Some(row) = self.current.lone.take() else { return };
        match &mut self.current.array {
            Some(array) if array.resembles(&row) && row.line.number <= array.last_line + NEAR_LINES => {
                array.push(row);
            }
            _ => {
                self.end_array();
                self.current.array = Some(Array::new(row, self.clues));
            }
        }
    }

    fn end_array(&mut self) {
        self.current.is_in_array = false;
        self.arrays.extend(self.current.array.take().filter(|array| array.likelihood() > Likelihood::None));
    }

    fn close(&mut self, line: usize) {
        let Some(outer) = self.outer.pop() else { return };
        self.end_line(line);
        let current = &mut self.current;
        let has_rows = current.lone.is_some() || current.array.is_some();
        let is_call =
            current.is_applied && (current.opener == b'[' || current.has_names || current.cells.len() < 3);
        // A string or a bracket among single tiles is a fault in a row, which must not go missing for that.
        let is_row = !current.has_statements
            && !is_call
            && current.cells.len() > if has_rows { 3 } else { 0 }
            && current.array.is_none();
        let rows = match current.lone.take() {
            _ if is_row => current.take_rows(outer.has_statements),
            Some(row) if current.array.is_none() => {
                vec![Row {
                    is_nested: row.cells.is_some() && current.opener != b'(' && !current.has_statements,
                    ..row
                }]
            }
            first => {
                current.lone = first;
                Vec::new()
            }
        };
        self.end_statement();
        self.end_array();
        self.current = outer;
        for row in rows {
            self.add(row);
        }
    }
}

impl Bracket {
    /// One row of the cells; or a row of each line, if a whole maze was set out in one pair of brackets.
    fn take_rows(&mut self, is_outermost: bool) -> Vec<Row> {
        let (cells, alphabet) = (mem::take(&mut self.cells), mem::take(&mut self.alphabet));
        let width = self.breaks[0].0;
        let is_set_out = is_outermost
            && self.breaks.len() >= 3
            && width >= 3
            && (1..).zip(&self.breaks).all(|(count, &(end, _))| end == count * width);
        let row = |line, cells| Row { line, cells: Some((cells, alphabet.clone())), is_nested: false };
        if is_set_out {
            let rows = cells.chunks(width).zip(&self.breaks);
            return rows
                .map(|(cells, &(_, number))| row(Line { number, text: String::new() }, cells.to_vec()))
                .collect();
        }
        Vec::from_iter(self.opening.take().map(|line| row(line, cells)))
    }
}

/// Whether a string is one tile: a character, or a negative number.
fn is_cell(text: &str) -> bool {
    text.chars().nth(1).is_none() && text != "\n" || text == "-1"
}
