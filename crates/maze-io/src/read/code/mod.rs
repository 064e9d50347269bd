//! Array literals as pasted from C, Java, Python and their kin.
//!
//! A row is a string, or brackets around single tiles. A maze is the rows that share one pair of brackets, or
//! one assignment. Declarations and comments are passed over.

mod parser;

use self::parser::{Parser, Row};
use super::{ReadOptions, Reading, lines::Line, record, rows, tiles::Spelling, titles::has_word};
use crate::InputFormat;

/// Whether a line begins some code.
pub fn opens(text: &str, format: Option<InputFormat>) -> bool {
    let text = text.trim();
    let names = |(before, after): (&str, &str), openers: &[char]| {
        before.contains(char::is_alphabetic) && after.contains(openers)
    };
    let is_assignment =
        || text.split_once('=').is_some_and(|parts| names(parts, &['{', '[', '(', '"', '\'', '`']));
    let is_call = || {
        text.split_once('(').is_some_and(|parts| !parts.0.ends_with(' ') && names(parts, &['{', '[', '"']))
    };
    matches!(format, None | Some(InputFormat::Array | InputFormat::Json | InputFormat::Flat))
        && (starts_row(text) || text.starts_with("/*") || is_assignment() || is_call())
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

/// Some code, as far as it has been read.
#[derive(Default)]
pub struct Code {
    /// Kept because they may prove to be JSON.
    lines: Vec<Line>,
    parser: Parser,
}

impl Code {
    pub fn push(&mut self, line: Line) {
        self.lines.push(line);
        if !self.is_one_record() {
            self.parser.feed(&self.lines[self.lines.len() - 1]);
        }
    }

    /// Whether this is a whole JSON object on one line, which the next line cannot belong to.
    pub fn is_one_record(&self) -> bool {
        matches!(&self.lines[..], [line] if line.text.trim_end().ends_with('}') && line.text.trim_start().starts_with('{') && record::opens(&self.lines))
    }

    /// Whether the next line is more of the same code.
    pub fn goes_on_to(&self, next: &Line) -> bool {
        let (last, next) = (
            self.lines
                .iter()
                .rev()
                .take(2)
                .find(|line| !line.is_blank())
                .map_or("", |line| line.text.trim_end()),
            next.text.trim(),
        );
        let is_continued = last.ends_with(['\\', '+', '=', ',']);
        self.parser.is_open()
            || !record::opens(&self.lines)
                && (opens(next, None)
                    || next.starts_with("+ \"")
                    || next.starts_with("//")
                    || is_continued && next.is_empty())
    }

    /// The mazes in it.
    pub fn read(mut self, options: &ReadOptions) -> Vec<Reading> {
        if let Some(readings) = record::read(&self.lines) {
            return readings;
        }
        if self.is_one_record() {
            self.parser.feed(&self.lines[0]);
        }
        drop(self.lines);
        // Code holds other small lists and strings, such as directions and formats.
        let could_be_maze = |group: &Vec<Row>| {
            let widths = || group.iter().map(|row| row.line.text.len());
            options.format == Some(InputFormat::Array)
                || widths().sum::<usize>() >= 9 && widths().any(|width| width >= 3)
        };
        match self.parser.finish() {
            Ok(groups) => groups
                .into_iter()
                .map(without_labels)
                .filter(|group| !group.is_empty() && could_be_maze(group))
                .flat_map(|group| read_group(group, options))
                .collect(),
            Err(error) => vec![Err(error)],
        }
    }
}

fn read_group(mut group: Vec<Row>, options: &ReadOptions) -> Vec<Reading> {
    if let Some(fault) = group.iter_mut().find_map(|row| row.fault.take()) {
        return vec![Err(fault)];
    }
    let spelling = if group.iter().all(|row| row.is_string) { Spelling::Strings } else { Spelling::Cells };
    let rows: Vec<Line> = group.into_iter().map(|row| row.line).collect();
    let format = options.format.filter(|&format| format != InputFormat::Json);
    rows::read_spelled(&rows, spelling, &ReadOptions { format, ..options.clone() })
}

/// Leaves out strings that hold words, unless they are as long as a row and so might be one.
fn without_labels(mut group: Vec<Row>) -> Vec<Row> {
    let is_label = |row: &Row| row.is_string && has_word(&row.line.text);
    let width = group.iter().find(|row| !is_label(row)).map(|row| row.line.text.len());
    group.retain(|row| Some(row.line.text.len()) == width || !is_label(row));
    group
}
