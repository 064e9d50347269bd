//! Finds the tiles in the rows of a block, and packs them into tables.
//!
//! Each layout is proposed by a module of its own, from the block's first rows. All later rows must fit it, and
//! are packed as they come.

mod cells;
mod columns;
mod drawing;
pub mod flat;
mod row_numbers;

use std::{borrow::Cow, mem};

use maze_nav::{MAX_SIDE, SizeError};

use self::{cells::Splitter, columns::Columns, drawing::Drawing, flat::Verdict};
use super::{
    alphabet::Alphabet,
    lines::Line,
    table::{Origin, Table},
};
use crate::{
    Format, InputFormat,
    read::{Excerpt, Inference, Problem, ReadError, ReadOptions, Remedy},
};

/// The first rows are this much text in at least this many lines, but never much more than the most.
const HEAD_BYTES: usize = 1 << 17;
const HEAD_LINES: usize = 8;
const MOST_HEAD_BYTES: usize = 1 << 25;

/// What is known of a block apart from its rows.
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are separate facts, and no state")]
pub struct Clues {
    pub format: Option<InputFormat>,
    /// Whether the user has named strokes as walls, so that they are tiles and draw nothing.
    pub are_strokes_tiles: bool,
    pub has_ruler: bool,
    pub is_one_row: bool,
    pub are_rows_apart: bool,
}

impl Clues {
    pub fn of(options: &ReadOptions) -> Self {
        let are_strokes_tiles = options.wall.as_ref().is_some_and(|wall| wall.contains('|'));
        Self { format: options.format, are_strokes_tiles, ..Self::default() }
    }
}

/// Takes the rows of one block, and makes a table of them all or, if they are flat mazes, of each.
#[derive(Default)]
pub struct Packer {
    pub clues: Clues,
    /// The tables that are finished.
    pub tables: Vec<Result<Table, ReadError>>,
    head: Vec<Line>,
    head_bytes: usize,
    rows: usize,
    state: State,
}

#[derive(Default)]
enum State {
    #[default]
    Gathering,
    Rows(Box<(Layout, Table)>),
    Flat,
    Refused,
}

impl Packer {
    pub fn new(clues: Clues) -> Self {
        Self { clues, ..Self::default() }
    }

    /// The first rows.
    pub fn head(&self) -> &[Line] {
        &self.head
    }

    pub fn push(&mut self, line: Line) {
        self.rows += 1;
        if !matches!(self.state, State::Gathering) {
            return self.pack(&line);
        }
        self.head_bytes += line.text.len() + 1;
        self.head.push(line);
        if self.head_bytes >= HEAD_BYTES && self.head.len() >= HEAD_LINES
            || self.head_bytes >= MOST_HEAD_BYTES
        {
            self.decide();
        }
    }

    /// Packs a line that shows nothing new, so that it can only be one more row. Tells whether it did.
    #[inline]
    pub fn push_familiar(&mut self, line: &[u8]) -> bool {
        let State::Rows(rows) = &mut self.state else { return false };
        let (layout, table) = &mut **rows;
        let is_plain = !layout.has_row_numbers && layout.drawing.is_none();
        let text = simdutf8::basic::from_utf8(line).ok().filter(|_| is_plain);
        text.and_then(|text| layout.tiles(text))
            .is_some_and(|(tiles, ..)| tiles.len() > 6 && table.push_familiar(tiles))
    }

    pub fn is_packing(&self) -> bool {
        matches!(self.state, State::Rows(_))
    }

    pub fn has_flat_mazes(&self) -> bool {
        matches!(self.state, State::Flat) && !self.tables.is_empty()
    }

    /// Whether the block is one line that only decorates, such as `*****` or `:)`.
    pub fn is_ornament(&self) -> bool {
        let [Line { text, .. }] = &self.head[..] else { return false };
        let mut shown = text.chars().filter(|&it| it != ' ');
        let first = shown.next().unwrap_or(' ');
        let is_uniform =
            shown.all(|it| it == first) && !("#.".contains(first) && flat::side(text.trim().len()).is_some());
        matches!(self.state, State::Gathering)
            && self.clues.format.is_none()
            && !self.clues.is_one_row
            && (is_uniform || text.trim().len() < 3)
    }

    /// Fails once the block is past a limit, so that endless rows are not read to their end.
    pub fn check_limits(&self) -> Result<(), ReadError> {
        match self.tables.last() {
            Some(Err(ReadError { problem: Problem::Size(error), excerpt, .. })) => {
                Err(ReadError { excerpt: excerpt.clone(), ..error.clone().into() })
            }
            _ if self.rows > MAX_SIDE && matches!(self.state, State::Refused) => {
                Err(SizeError::SideTooLong.into())
            }
            _ => Ok(()),
        }
    }

    /// The tables that have not been taken yet.
    pub fn finish(mut self) -> Vec<Result<Table, ReadError>> {
        if matches!(self.state, State::Gathering) && !self.head.is_empty() {
            self.decide();
        }
        if let State::Rows(rows) = self.state {
            let (layout, table) = *rows;
            let is_cut_short = layout.drawing.is_some_and(|drawing| !drawing.is_closed());
            self.tables.push(if is_cut_short {
                Err(Problem::BrokenDrawing.on_line(layout.last_line))
            } else {
                Ok(table.finish())
            });
        }
        self.tables
    }

    fn decide(&mut self) {
        let head = mem::take(&mut self.head);
        let mut layout = Layout::propose(&head, self.clues);
        let verdict = match self.clues.format {
            Some(InputFormat::Flat) => Verdict::Flat,
            None | Some(InputFormat::Array) if head.len() == 1 && !self.clues.is_one_row => Verdict::Flat,
            None if layout.drawing.is_none() && head.len() > 1 => {
                layout.weigh_as_flat(&head, self.clues.are_rows_apart)
            }
            _ => Verdict::Rows,
        };
        self.state = match verdict {
            Verdict::Flat => State::Flat,
            Verdict::Rows => {
                let table = layout.empty_table(head[0].number);
                State::Rows(Box::new((layout, table)))
            }
            Verdict::Either => {
                let remedy = |format, meaning: &str| Remedy {
                    options: ReadOptions::with_format(format),
                    meaning: meaning.into(),
                };
                let remedies = [
                    remedy(InputFormat::Grid, "each line for a row"),
                    remedy(InputFormat::Flat, "each line for a maze"),
                ];
                self.tables.push(Err(Problem::RowsOrFlat.at(head[0].excerpt()).with_remedies(remedies)));
                State::Refused
            }
        };
        for line in &head {
            self.pack(line);
        }
        self.head = head;
    }

    fn pack(&mut self, line: &Line) {
        match &mut self.state {
            State::Rows(rows) => {
                let (layout, table) = &mut **rows;
                if let Err(error) = layout.pack(line, table) {
                    self.tables.push(Err(error));
                    self.state = State::Refused;
                }
            }
            State::Flat => {
                self.tables.push(Layout::propose(std::slice::from_ref(line), Clues::default()).fold(line));
            }
            State::Gathering | State::Refused => {}
        }
    }
}

/// How the lines of a block hold its tiles.
struct Layout {
    has_row_numbers: bool,
    splitter: Splitter,
    columns: Columns,
    drawing: Option<Drawing>,
    /// Whether the blanks at the end of a line are tiles.
    keeps_blanks: bool,
    alphabet: Alphabet,
    last_line: usize,
    tokens: Vec<u8>,
    tiles: Vec<u8>,
}

impl Layout {
    fn propose(head: &[Line], clues: Clues) -> Self {
        let is_literal = matches!(clues.format, Some(InputFormat::Grid | InputFormat::Blocks));
        let has_row_numbers = !is_literal
            && row_numbers::are_on(&head.iter().map(|line| &*line.text).collect::<Vec<_>>(), clues.has_ruler);
        let texts: Vec<Cow<str>> = head.iter().map(|line| unnumbered(line, has_row_numbers)).collect();
        let texts: Vec<&str> = texts.iter().map(|text| &**text).collect();
        let is_in_columns = is_literal || clues.format == Some(InputFormat::Spaced);
        let mut splitter = if is_in_columns { Splitter::Characters } else { Splitter::propose(&texts) };

        let (mut alphabet, mut buffers) = (Alphabet::default(), vec![Vec::new(); head.len()]);
        let rows: Vec<&[u8]> = texts
            .iter()
            .zip(&mut buffers)
            .map(|(text, codes)| splitter.split(text, &mut alphabet, codes))
            .collect();
        let are_characters = matches!(splitter, Splitter::Characters);
        let may_be_drawing = are_characters && !is_in_columns && !clues.are_strokes_tiles;
        Self {
            has_row_numbers,
            columns: if are_characters {
                Columns::propose(&rows, clues.format)
            } else {
                Columns::Every { indent: columns::indent(&rows), step: 1 }
            },
            drawing: may_be_drawing.then(|| Drawing::propose(&rows, &alphabet)).flatten(),
            keeps_blanks: is_literal && !rows.iter().any(|row| row.contains(&b'.')),
            splitter,
            alphabet,
            last_line: 0,
            tokens: Vec::new(),
            tiles: Vec::new(),
        }
    }

    fn empty_table(&self, first_line: usize) -> Table {
        let look = match &self.splitter {
            Splitter::Characters => self.columns.look(),
            Splitter::Cells(cells) => (Format::Spaced, cells.separator),
            Splitter::Words => (Format::Spaced, " "),
        };
        let mut table = Table::new(first_line, self.drawing.is_none().then_some(look));
        table.inferences.extend(self.has_row_numbers.then_some(Inference::RowNumbers));
        table
    }

    /// The tiles of a line, whether blanks were cut from their end, and the alphabet that they are in.
    #[inline]
    fn tiles<'a>(&'a mut self, text: &'a str) -> Option<(&'a [u8], bool, &'a Alphabet)> {
        let tokens = self.splitter.split(text, &mut self.alphabet, &mut self.tokens);
        let shown = if self.keeps_blanks { tokens } else { tokens.trim_ascii_end() };
        Some((self.columns.take(shown, &mut self.tiles)?, shown.len() < tokens.len(), &self.alphabet))
    }

    fn weigh_as_flat(&mut self, head: &[Line], are_apart: bool) -> Verdict {
        if !head
            .iter()
            .take(2)
            .any(|line| self.tiles(&line.text).is_some_and(|(tiles, ..)| flat::side(tiles.len()).is_some()))
        {
            return Verdict::Rows;
        }
        let rows: Vec<Vec<u8>> =
            head.iter().map(|line| self.tiles(&line.text).map_or_default(|it| it.0.to_vec())).collect();
        flat::weigh(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>(), are_apart)
    }

    fn pack(&mut self, line: &Line, table: &mut Table) -> Result<(), ReadError> {
        let (text, origin) =
            (unnumbered(line, self.has_row_numbers), Origin { line: line.number, text: &line.text });
        self.last_line = line.number;
        if let Some(drawing) = &mut self.drawing {
            let codes = self.alphabet.characters(&text, &mut self.tokens);
            let broken = |col: usize| {
                let at = text.char_indices().nth(col).map_or(text.len(), |(at, _)| at);
                Problem::BrokenDrawing.at(Excerpt::new(line.number, &text, at..at + 1))
            };
            let rows = drawing.read(codes, &self.alphabet).map_err(broken)?;
            return rows.iter().flatten().try_for_each(|row| table.push(row, &self.alphabet, origin));
        }
        let (tiles, had_blanks, alphabet) =
            self.tiles(&text).ok_or_else(|| Problem::OutOfStep.at(line.excerpt()))?;
        table.had_trailing_blanks |= had_blanks;
        table.push(tiles, alphabet, origin)
    }

    fn fold(mut self, line: &Line) -> Result<Table, ReadError> {
        let table = self.empty_table(line.number);
        let (tiles, _, alphabet) =
            self.tiles(&line.text).ok_or_else(|| Problem::OutOfStep.at(line.excerpt()))?;
        let as_a_row = Remedy {
            options: ReadOptions::with_format(InputFormat::Grid),
            meaning: "the line for a maze of one row".into(),
        };
        let may_be_a_row = !tiles.starts_with(b"##") || !tiles.ends_with(b"#");
        fold(tiles, None, alphabet, Origin { line: line.number, text: &line.text }, table)
            .map_err(|error| error.with_remedies(may_be_a_row.then_some(as_a_row)))
    }
}

/// Fills an empty table with some tiles, folded at a width that fits them or else into a square.
pub fn fold(
    tiles: &[u8],
    width: Option<usize>,
    alphabet: &Alphabet,
    origin: Origin,
    mut table: Table,
) -> Result<Table, ReadError> {
    let start = || Excerpt::new(origin.line, origin.text, 0..origin.text.len());
    let width = width.filter(|&width| tiles.len().is_multiple_of(width));
    let side =
        width.or(flat::side(tiles.len())).ok_or_else(|| Problem::NotSquare(tiles.len()).at(start()))?;
    table.look = table.look.map(|_| (Format::Grid, ""));
    tiles.chunks(side).try_for_each(|row| table.push(row, alphabet, origin))?;
    Ok(table.finish())
}

fn unnumbered(line: &Line, has_row_numbers: bool) -> Cow<'_, str> {
    if has_row_numbers { row_numbers::without(&line.text).into() } else { line.text.as_str().into() }
}

#[cfg(test)]
mod tests {
    use super::{
        super::{lines, table},
        *,
    };

    fn check(cases: &[(&str, &str)]) {
        for (text, expected) in cases {
            let mut packer = Packer::new(Clues::default());
            for line in lines::of(text) {
                packer.push(line);
            }
            let shown = |table: Result<Table, ReadError>| {
                table.map_or_else(|error| error.to_string(), |it| table::spelled(&it))
            };
            assert_eq!(
                packer.finish().into_iter().map(shown).collect::<Vec<_>>().join(" & "),
                *expected,
                "{text}"
            );
        }
    }

    #[test]
    fn tiles_are_found_between_anything() {
        check(&[
            ("  # . #¦  . . #", "#.#¦..#"),
            ("#  .  #¦.  .  #", "#.#¦..#"),
            ("######¦  S ##", "###¦ S#"),
            (",X,,X¦,,,X", "X X¦  X"),
            (r##""#";",";"#"¦"#";" ";"#""##, "#,#¦# #"),
            ("-1  0 -1¦ 0  0 -1", "-10-1¦00-1"),
            ("1.0, 0.0, 1.0¦True, False, True", "101¦101"),
            ("#.#.#¦ #.#.#¦  #.#.#", "#.#.#¦#.#.#¦#.#.#"),
            ("0,1,0¦1,1,0¦2,1,0¦3,1,0¦4,1,0", "10¦10¦10¦10¦10"),
            ("1: #.#¦2: #.#¦3: #.#", "#.#¦#.#¦#.#"),
        ]);
    }

    #[test]
    fn a_line_is_folded_only_if_that_makes_a_maze() {
        check(&[
            ("###...###", "###¦...¦###"),
            ("###...###¦#.##.##.#", "###¦...¦### & #.#¦#.#¦#.#"),
            ("#.#######¦#.......#¦#######.#", "#.#######¦#.......#¦#######.#"),
            ("###...###¦###...###¦###...###", "###...###¦###...###¦###...###"),
            (
                "###....###",
                "1:1: a maze on one line must fill a square, 3x3 or more, and 10 is no such square",
            ),
        ]);
    }

    #[test]
    fn drawings_of_one_maze_agree() {
        let maze = "#.###¦#.#.#¦#.#.#¦#...#¦###.#";
        let drawings = [
            "+  +--+¦|  |  |¦+  +  +¦|     |¦+--+  +",
            "o   o---o¦|   |   |¦|   |   |¦o   o   o¦|       |¦|       |¦o---o   o",
            "╷ ┌─┐¦│ ╵ │¦└─╴ ╵",
            "╻   ┏━━━┓¦┃   ╹   ┃¦┗━━━╸   ╹",
            "║ ╔═╗¦║ ║ ║¦║ ║ ║¦║   ║¦╚══ ║",
            "╷┌┐¦│╵│¦└╴╵",
            "   _¦| | |¦|_  |",
            ".  .__.¦|  |  |¦|__   |",
        ];
        check(&drawings.map(|drawing| (drawing, maze)));
        check(&[
            ("+---+¦| S |¦+---+", "###¦#S#¦###"),
            (" - - ¦|S .|¦ -   ¦|. F|¦ - - ", "#####¦#S..#¦###.#¦#..F#¦#####"),
            ("+--+--+¦|     |¦+- +  +¦|     |¦+--+--+", "3:3: the line drawing is broken here"),
            ("+--+--+¦|   | |¦+--+--+", "2:5: the line drawing is broken here"),
            ("+--+--+¦|     |¦+--+--+¦|     |", "4:1: the line drawing is broken here"),
        ]);
    }

    #[test]
    fn rows_past_the_first_must_fit_their_layout() {
        let head = "# . # . #¦".repeat(HEAD_BYTES / 10 + 1);
        check(&[(
            &format!("{head}#.#"),
            &format!("{}:1: this row is not laid out as the rows above it are", HEAD_BYTES / 10 + 2),
        )]);
    }
}
