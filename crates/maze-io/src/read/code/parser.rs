//! Finds the rows in source code, a line at a time, without knowing its language.

use crate::read::{Problem, ReadError, lines::Line, tiles::cell_tile};

const MAX_DEPTH: usize = 64;

pub struct Row {
    pub line: Line,
    pub is_string: bool,
    /// A cell that is not a tile, which matters only if the row proves to be part of a maze.
    pub fault: Option<ReadError>,
}

/// What has been seen since a bracket opened.
#[derive(Default)]
struct Bracket {
    line: usize,
    /// Whether it follows a name, as an index or a call's arguments do.
    is_applied: bool,
    cells: String,
    /// Where in `cells` each line, or each stretch before a semicolon, ended, and on which line.
    breaks: Vec<(usize, usize)>,
    fault: Option<ReadError>,
    rows: Vec<Row>,
}

#[derive(Default)]
pub struct Parser {
    /// The innermost open bracket, or the text outside all of them.
    current: Bracket,
    outer: Vec<Bracket>,
    groups: Vec<Vec<Row>>,
    /// What will close the comment or long string that a line ended in.
    unclosed: Option<&'static str>,
    rows_before_assignment: usize,
    error: Option<ReadError>,
}

impl Parser {
    pub fn feed(&mut self, line: &Line) {
        let mut rest = line.text.as_str();
        while !rest.is_empty() && self.error.is_none() {
            rest = &rest[self.token(line, rest)..];
        }
        self.current.end_stretch(line.number);
    }

    /// Whether a bracket, comment or string has yet to close.
    pub fn is_open(&self) -> bool {
        !self.outer.is_empty() || self.unclosed.is_some()
    }

    /// The groups of rows, in order.
    pub fn finish(mut self) -> Result<Vec<Vec<Row>>, ReadError> {
        self.error.take().map_or(Ok(()), Err)?;
        let first_line = |it: &Bracket| {
            it.rows.first().map(|row| row.line.number).or((it.cells.len() > 2).then_some(it.line))
        };
        // The text outside all brackets is whole, unless it ends in the middle of a string.
        let is_outside_whole = self.unclosed.is_none_or(|closer| closer == "*/");
        let cut =
            self.outer.iter().chain([&self.current]).skip(usize::from(is_outside_whole)).find_map(first_line);
        cut.map_or(Ok(()), |line| Err(Problem::Unclosed.on_line(line)))?;
        self.close_assignment();
        self.groups.push(self.outer.into_iter().next().unwrap_or(self.current).rows);
        self.groups.retain(|group| !group.is_empty());
        self.groups.sort_by_key(|group| group[0].line.number);
        Ok(self.groups)
    }

    /// Takes the token at the start of `rest`, and returns its length.
    #[inline]
    fn token(&mut self, line: &Line, rest: &str) -> usize {
        if let Some(closer) = self.unclosed {
            let end = rest.find(closer);
            if closer != "*/" {
                self.string(line, rest[..end.unwrap_or(rest.len())].trim_end_matches('\\'));
            }
            self.unclosed = self.unclosed.filter(|_| end.is_none());
            return end.map_or(rest.len(), |end| end + closer.len());
        }
        match *rest.as_bytes() {
            [b'\'', tile, b'\'', b',', ..] if !matches!(tile, b'\\' | b'\'') => {
                self.current.cells.push(char::from(tile));
                4
            }
            [b' ' | b'\t' | b',', ..] => 1,
            [b';', ..] => {
                self.current.end_stretch(line.number);
                1
            }
            [b'=', ..] if self.outer.is_empty() => {
                self.close_assignment();
                1
            }
            [b'`', ..] => self.enter("`"),
            [b'/', b'*', ..] => self.enter("*/"),
            [b'"', b'"', b'"', ..] => self.enter("\"\"\""),
            [b'\'', b'\'', b'\'', ..] => self.enter("'''"),
            [b'/', b'/', ..] => rest.len(),
            [b'#', ..] if !rest[1..].trim_start().starts_with([',', ']', '}']) => rest.len(),
            [bracket @ (b'{' | b'[' | b'('), ..] => {
                let before = line.text[..line.text.len() - rest.len()].chars().next_back();
                let is_applied =
                    bracket != b'{' && before.is_some_and(|it| it.is_alphanumeric() || it == ']');
                self.open(line, is_applied);
                1
            }
            [b'}' | b']' | b')', ..] => {
                self.close(line);
                1
            }
            [quote @ (b'"' | b'\''), ..] => rest[1..].find(char::from(quote)).map_or(1, |len| {
                self.string(line, &rest[1..=len]);
                len + 2
            }),
            _ => self.bare_word(line, rest),
        }
    }

    /// Rows assigned one at a time make one maze together, and several assigned at once make their own.
    fn close_assignment(&mut self) {
        if self.outer.is_empty() && self.current.rows.len() >= self.rows_before_assignment + 2 {
            self.groups.push(self.current.rows.split_off(self.rows_before_assignment));
        }
        self.rows_before_assignment = self.current.rows.len();
    }

    fn enter(&mut self, closer: &'static str) -> usize {
        self.unclosed = Some(closer);
        closer.len()
    }

    fn bare_word(&mut self, line: &Line, rest: &str) -> usize {
        let len = rest.find(|it| " \t,;{}[]()\"'`/=".contains(it)).unwrap_or(rest.len()).max(1);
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

    fn open(&mut self, line: &Line, is_applied: bool) {
        if self.outer.len() == MAX_DEPTH {
            self.error =
                Some(Problem::BadRecord(format!("brackets nest past the limit of {MAX_DEPTH}")).at(line, 0));
        }
        let inner = Bracket { line: line.number, is_applied, ..Bracket::default() };
        self.outer.push(std::mem::replace(&mut self.current, inner));
    }

    fn close(&mut self, line: &Line) {
        let Some(outer) = self.outer.pop() else { return };
        let mut closed = std::mem::replace(&mut self.current, outer);
        if closed.rows.is_empty() && !closed.is_applied && !closed.cells.is_empty() {
            closed.end_stretch(line.number);
            closed.cells_to_rows(self.outer.is_empty());
        }
        if closed.rows.len() > 1 {
            self.groups.push(closed.rows);
        } else {
            self.current.rows.extend(closed.rows);
        }
    }
}

impl Bracket {
    fn end_stretch(&mut self, line: usize) {
        if self.cells.len() > self.breaks.last().map_or(0, |&(end, _)| end) {
            self.breaks.push((self.cells.len(), line));
        }
    }

    /// Makes one row of the cells; or a row of each stretch, if a whole maze was set out in one pair of brackets.
    fn cells_to_rows(&mut self, is_outermost: bool) {
        let starts = [0].into_iter().chain(self.breaks.iter().map(|&(end, _)| end));
        let stretches: Vec<_> =
            starts.zip(&self.breaks).map(|(start, &(end, line))| (&self.cells[start..end], line)).collect();
        let is_set_out = is_outermost
            && stretches.len() >= 3
            && stretches.iter().all(|it| it.0.len() == stretches[0].0.len().max(3));
        let rows = if is_set_out { stretches } else { vec![(self.cells.as_str(), self.line)] };
        let row = |(text, number): (&str, usize)| Row {
            line: Line { number, text: text.to_owned() },
            is_string: false,
            fault: self.fault.take(),
        };
        self.rows = rows.into_iter().map(row).collect();
    }
}
