//! Array literals as pasted from C, Java, Python and their kin.
//!
//! A row is a string, or brackets around single tiles. A maze is the rows that share one pair of brackets.
//! Declarations and comments are passed over.

use super::{
    Problem, ReadError, ReadOptions, Reading,
    lines::Line,
    rows,
    tiles::{Spelling, cell_tile},
    words::has_word,
};
use crate::InputFormat;

const MAX_DEPTH: usize = 64;
const LONG_QUOTES: [&str; 2] = ["\"\"\"", "'''"];

/// Whether a line begins a literal.
pub fn opens(text: &str, options: &ReadOptions) -> bool {
    let text = text.trim();
    let is_assignment = || {
        text.split_once('=').is_some_and(|(name, value)| {
            name.contains(char::is_alphabetic) && value.contains(['{', '[', '(', '"', '\''])
        })
    };
    match options.format {
        None | Some(InputFormat::Array | InputFormat::Json | InputFormat::Flat) => {
            starts_row(text) || is_assignment()
        }
        Some(_) => false,
    }
}

/// Whether a line starts with a bracket, or with a string that is more than a spreadsheet's quoted cell.
fn starts_row(text: &str) -> bool {
    let mut characters = text.chars();
    match characters.next() {
        Some('{' | '[' | '(') => true,
        Some(quote @ ('"' | '\'')) => {
            !characters.take(2).any(|character| character == quote) && text[1..].contains(quote)
        }
        _ => false,
    }
}

/// Follows a literal's brackets and long quotes from line to line, to find where it ends.
#[derive(Default)]
pub struct Nesting {
    depth: isize,
    in_long_string: bool,
    is_continued: bool,
    is_record: Option<bool>,
}

impl Nesting {
    pub fn pass(&mut self, text: &str) {
        let count = |[one, two, three]: [u8; 3]| {
            memchr::memchr3_iter(one, two, three, text.as_bytes()).count() as isize
        };
        self.depth += count(*b"{[(") - count(*b"}])");
        let long_quotes =
            LONG_QUOTES.iter().map(|quote| memchr::memmem::find_iter(text.as_bytes(), quote).count());
        self.in_long_string ^= long_quotes.sum::<usize>() % 2 == 1;
        self.is_continued = text.trim_end().ends_with(['\\', '+', '=', ',']);
        self.is_record.get_or_insert_with(|| text.trim() == "{" || text.trim_start().starts_with("{\""));
    }

    /// Whether a JSON object has just closed. The next line may be slow to come, and cannot belong to it.
    pub fn has_ended_record(&self) -> bool {
        self.is_record == Some(true) && self.depth <= 0 && !self.is_continued
    }

    pub fn goes_on_to(&self, text: &str) -> bool {
        let text = text.trim();
        self.depth > 0
            || self.in_long_string
            || opens(text, &ReadOptions::default())
            || self.is_continued && (text.is_empty() || text.starts_with(['+', '/']))
            || text.starts_with("+ \"")
            || text.starts_with("//")
    }
}

/// The mazes in some code.
pub fn read(lines: &[Line], options: &ReadOptions) -> Vec<Reading> {
    let groups = match Parser::default().parse(lines) {
        Ok(groups) => groups,
        Err(error) => return vec![Err(error)],
    };
    // Code holds other small lists and strings, such as directions and formats.
    let is_alone = groups.len() == 1;
    let could_be_maze = |group: &Vec<Row>| {
        let widths = || group.iter().map(|row| row.line.text.len());
        is_alone && group.len() > 1 || widths().sum::<usize>() >= 9 && widths().any(|width| width >= 3)
    };
    let read_group = |mut group: Vec<Row>| {
        if let Some(fault) = group.iter_mut().find_map(|row| row.fault.take()) {
            return vec![Err(fault)];
        }
        let spelling =
            if group.iter().all(|row| row.is_string) { Spelling::Strings } else { Spelling::Cells };
        let rows: Vec<Line> = group.into_iter().map(|row| row.line).collect();
        let format = options
            .format
            .filter(|&format| format != InputFormat::Json && (rows.len() > 1 || format == InputFormat::Flat));
        rows::read_spelled(&rows, spelling, &ReadOptions { format, ..options.clone() })
    };
    groups.into_iter().map(without_labels).filter(could_be_maze).flat_map(read_group).collect()
}

/// Leaves out strings that hold words, unless they are as long as a row and so might be one.
fn without_labels(mut group: Vec<Row>) -> Vec<Row> {
    let is_label = |row: &Row| row.is_string && has_word(&row.line.text);
    let width = group.iter().find(|row| !is_label(row)).map(|row| row.line.text.len());
    group.retain(|row| Some(row.line.text.len()) == width || !is_label(row));
    group
}

struct Row {
    line: Line,
    is_string: bool,
    /// A cell that is not a tile, which matters only if the row proves to be part of a maze.
    fault: Option<ReadError>,
}

/// What has been seen since a bracket opened.
#[derive(Default)]
struct Bracket {
    line: usize,
    /// Whether it follows a name, as an index or a call's arguments do.
    is_applied: bool,
    cells: String,
    fault: Option<ReadError>,
    rows: Vec<Row>,
}

#[derive(Default)]
struct Parser {
    /// The innermost open bracket, or the text outside all of them.
    current: Bracket,
    outer: Vec<Bracket>,
    groups: Vec<Vec<Row>>,
    /// What will close the comment or long string that a line ended in.
    unclosed: Option<&'static str>,
}

impl Parser {
    fn parse(mut self, lines: &[Line]) -> Result<Vec<Vec<Row>>, ReadError> {
        for line in lines {
            let mut rest = line.text.as_str();
            while !rest.is_empty() {
                rest = &rest[self.token(line, rest)?..];
            }
        }
        // A literal that is cut off may have lost rows.
        if let Some(open) = self
            .outer
            .iter()
            .chain([&self.current])
            .skip(1)
            .find(|it| !it.rows.is_empty() || it.cells.len() > 2)
        {
            return Err(Problem::BadRecord(
                "this bracket is never closed, so the maze may be cut short".into(),
            )
            .on_line(open.line));
        }
        self.groups.push(self.outer.into_iter().next().unwrap_or(self.current).rows);
        self.groups.retain(|group| !group.is_empty());
        self.groups.sort_by_key(|group| group[0].line.number);
        Ok(self.groups)
    }

    /// Takes the token at the start of `rest`, and returns its length.
    #[inline]
    fn token(&mut self, line: &Line, rest: &str) -> Result<usize, ReadError> {
        if let Some(closer) = self.unclosed {
            let end = rest.find(closer);
            if closer != "*/" {
                self.string(line, rest[..end.unwrap_or(rest.len())].trim_end_matches('\\'));
            }
            self.unclosed = self.unclosed.filter(|_| end.is_none());
            return Ok(end.map_or(rest.len(), |end| end + closer.len()));
        }
        Ok(match *rest.as_bytes() {
            [b'\'', tile, b'\'', b',', ..] if !matches!(tile, b'\\' | b'\'') => {
                self.current.cells.push(char::from(tile));
                4
            }
            [b' ' | b'\t' | b',' | b';', ..] => 1,
            [b'/', b'*', ..] => self.enter("*/"),
            [b'"', b'"', b'"', ..] => self.enter(LONG_QUOTES[0]),
            [b'\'', b'\'', b'\'', ..] => self.enter(LONG_QUOTES[1]),
            [b'/', b'/', ..] => rest.len(),
            [b'#', ..] if !rest[1..].trim_start().starts_with([',', ']', '}']) => rest.len(),
            [bracket @ (b'{' | b'[' | b'('), ..] => {
                let before = line.text[..line.text.len() - rest.len()].chars().next_back();
                let is_applied =
                    bracket != b'{' && before.is_some_and(|it| it.is_alphanumeric() || it == ']');
                self.open(line, is_applied)?;
                1
            }
            [b'}' | b']' | b')', ..] => {
                self.close();
                1
            }
            [quote @ (b'"' | b'\''), ..] => rest[1..].find(char::from(quote)).map_or(1, |len| {
                self.string(line, &rest[1..=len]);
                len + 2
            }),
            _ => self.bare_word(line, rest),
        })
    }

    fn enter(&mut self, closer: &'static str) -> usize {
        self.unclosed = Some(closer);
        closer.len()
    }

    fn bare_word(&mut self, line: &Line, rest: &str) -> usize {
        let len = rest.find(|it| " \t,;{}[]()\"'".contains(it) || it == '/').unwrap_or(rest.len()).max(1);
        let mut characters = rest[..len].chars();
        match (cell_tile(&rest.as_bytes()[..len]), characters.next(), characters.next()) {
            (Some(tile), ..) => self.current.cells.push(char::from(tile)),
            (None, Some(only), None) => self.current.cells.push(only),
            _ if self.current.fault.is_some() => {}
            _ => {
                let before = &line.text[..line.text.len() - rest.len()];
                // Counting the column is linear, so only a bracket's first fault on a short line pays for it.
                self.current.fault = Some(if before.len() < 1 << 12 {
                    Problem::BadCell.at(line, before.chars().count())
                } else {
                    Problem::BadCell.on_line(line.number)
                });
            }
        }
        len
    }

    fn string(&mut self, line: &Line, text: &str) {
        let mut characters = text.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            return self.current.cells.push(only);
        }
        let rows = text.split("\\n").map(|row| row.trim_end_matches("\\r")).filter(|row| !row.is_empty());
        let row = |text: &str| Row {
            line: Line { number: line.number, text: text.to_owned() },
            is_string: true,
            fault: None,
        };
        self.current
            .rows
            .extend(rows.filter(|text| self.unclosed.is_none() || !text.trim().is_empty()).map(row));
    }

    fn open(&mut self, line: &Line, is_applied: bool) -> Result<(), ReadError> {
        if self.outer.len() == MAX_DEPTH {
            return Err(
                Problem::BadRecord(format!("brackets nest past the limit of {MAX_DEPTH}")).at(line, 0)
            );
        }
        let inner = Bracket { line: line.number, is_applied, ..Bracket::default() };
        self.outer.push(std::mem::replace(&mut self.current, inner));
        Ok(())
    }

    fn close(&mut self) {
        let Some(outer) = self.outer.pop() else { return };
        let Bracket { line, is_applied, cells, fault, rows } = std::mem::replace(&mut self.current, outer);
        match rows.len() {
            0 if is_applied || cells.is_empty() => {}
            0 => self.current.rows.push(Row {
                line: Line { number: line, text: cells },
                is_string: false,
                fault,
            }),
            1 => self.current.rows.extend(rows),
            _ => self.groups.push(rows),
        }
    }
}
