//! Groups lines into the blocks that hold mazes. An empty line or a title ends a block.

use std::io::Read;

use maze_nav::{MAX_SIDE, SizeError};

use super::{
    Problem, ReadError, ReadOptions,
    clean::CleanRows,
    code, header,
    lines::{Line, Lines, MAX_TEXT_BYTES},
    movingai, rows, words,
};
use crate::InputFormat;

/// The most lines in a block, or between two: a maze's rows, with a comment or a gap after each, and a header.
const MAX_LINES: usize = 2 * MAX_SIDE + 8;
/// After this many lines that are each a flat maze, they are passed on, so that a long list streams.
const FLAT_LIST: usize = 256;

pub enum Block {
    /// Rows that need no interpreting.
    Clean {
        header: Vec<Line>,
        rows: CleanRows,
    },
    /// Source code or JSON.
    Code(Vec<Line>),
    MovingAi(Vec<Line>),
    Rows(Vec<Line>),
}

/// Lines with no empty one among them, and the number of empty lines before. A title counts as any number.
struct Paragraph {
    gap: usize,
    block: Block,
}

pub struct Blocks<R> {
    lines: Lines<R>,
    /// A paragraph that was read to see whether it continued a block, and did not.
    ahead: Option<Paragraph>,
    /// The gap before the next paragraph, so far.
    gap: usize,
    has_seen_text: bool,
}

impl<R: Read> Blocks<R> {
    pub fn new(input: R, options: &ReadOptions) -> Self {
        Self {
            lines: Lines::new(input, options.answers_wall.is_some()),
            ahead: None,
            gap: 0,
            has_seen_text: false,
        }
    }

    pub fn has_seen_text(&self) -> bool {
        self.has_seen_text
    }

    /// The next paragraph; or a run of lone lines evenly apart, which is a maze with a gap after every row.
    pub fn next_block(&mut self, options: &ReadOptions) -> Result<Option<Block>, ReadError> {
        let first = if self.ahead.is_some() { self.ahead.take() } else { self.next_paragraph(options)? };
        let mut joined = match first.map(|paragraph| paragraph.block) {
            Some(Block::Rows(lines)) if lines.len() == 1 || header::length(&lines) == lines.len() => lines,
            other => return Ok(other),
        };
        let (mut spacing, mut bytes) = (None, 0);
        while !is_flat_list(&joined, options)
            && let Some(Paragraph { gap, block }) = self.next_paragraph(options)?
        {
            let is_header = header::length(&joined) == joined.len();
            match block {
                Block::Rows(lines)
                    if gap < usize::MAX
                        && lines.len() == 1
                        && (is_header || *spacing.get_or_insert(gap) == gap) =>
                {
                    bytes += lines[0].text.len();
                    joined.extend(lines);
                    check_limits(&joined, bytes)?;
                }
                Block::Rows(lines) if is_header => return Ok(Some(Block::Rows([joined, lines].concat()))),
                Block::Clean { header, rows } if is_header && header.is_empty() => {
                    return Ok(Some(Block::Clean { header: joined, rows }));
                }
                block => {
                    self.ahead = Some(Paragraph { gap, block });
                    break;
                }
            }
        }
        Ok(Some(Block::Rows(joined)))
    }

    fn next_paragraph(&mut self, options: &ReadOptions) -> Result<Option<Paragraph>, ReadError> {
        let began = self.lines.number();
        let mut paragraph = Gathered::default();
        let mut gap = 0;
        loop {
            if paragraph.is_empty() {
                gap = std::mem::take(&mut self.gap).saturating_add(gap);
                if self.lines.number() - began > MAX_LINES {
                    return Err(Problem::NoMaze.on_line(began));
                }
            }
            let number = self.lines.number();
            let Some(bytes) = self.lines.peek()? else { break };
            if paragraph.push_clean(number, bytes, options)? {
                self.lines.advance();
                continue;
            }
            let line = Line::decode(number, bytes);
            if line.is_blank() && !paragraph.could_hold_blank(&line, options) {
                self.lines.advance();
                self.gap += 1;
                if paragraph.is_empty() {
                    continue;
                }
                break;
            }
            self.has_seen_text = true;
            let is_announced = code::opens(&line.text, options) || movingai::opens(&line.text);
            if !paragraph.is_empty() && (is_announced || paragraph.is_ended_by_header(&line)) {
                break;
            }
            self.lines.advance();
            if is_announced {
                return Ok(Some(Paragraph { gap, block: self.announced_block(line)? }));
            }
            if self.is_title(&line, &paragraph)? {
                self.gap = usize::MAX / 2;
                gap = if paragraph.is_empty() { usize::MAX } else { break };
            } else if paragraph.push(line)? && is_flat_list(&paragraph.lines, options) {
                break;
            }
        }
        Ok(paragraph
            .finish()
            .map(|block| Paragraph { gap: if gap > MAX_LINES { usize::MAX } else { gap }, block }))
    }

    fn is_title(&mut self, line: &Line, paragraph: &Gathered) -> Result<bool, ReadError> {
        if line.is_blank() || !words::has_word(&line.text) {
            return Ok(!line.is_blank() && words::is_punctuation(&line.text));
        }
        let neighbours = [paragraph.last(), self.lines.peek_line()?];
        Ok(!neighbours
            .iter()
            .any(|row| words::might_be_row(&line.text, row.as_ref().map(|row| row.text.as_str()))))
    }

    /// The block that a line of code or a map's header opens.
    fn announced_block(&mut self, first: Line) -> Result<Block, ReadError> {
        let is_map = movingai::opens(&first.text);
        let mut nesting = code::Nesting::default();
        nesting.pass(&first.text);
        let mut bytes = first.text.len();
        let mut lines = vec![first];
        while (is_map || !nesting.has_ended_record())
            && let Some(line) = self.lines.peek_line()?
            && if is_map {
                !line.is_blank() && !movingai::opens(&line.text)
            } else {
                nesting.goes_on_to(&line.text)
            }
        {
            self.lines.advance();
            nesting.pass(&line.text);
            bytes += line.text.len();
            lines.push(line);
            check_limits(&lines, bytes)?;
        }
        Ok(if is_map { Block::MovingAi(lines) } else { Block::Code(lines) })
    }
}

fn check_limits(lines: &[Line], bytes: usize) -> Result<(), ReadError> {
    match lines {
        [first, ..] if lines.len() > MAX_LINES => Err(Problem::Size(SizeError::SideTooLong).at(first, 0)),
        [first, ..] if bytes as u64 > MAX_TEXT_BYTES => Err(Problem::TextTooLong.at(first, 0)),
        _ => Ok(()),
    }
}

fn is_flat_list(lines: &[Line], options: &ReadOptions) -> bool {
    lines.len() == FLAT_LIST && rows::are_flat_mazes(lines, options)
}

/// A paragraph under way: lines as text, then perhaps clean rows as bits.
#[derive(Default)]
struct Gathered {
    lines: Vec<Line>,
    clean: Option<CleanRows>,
    width: usize,
    bytes: usize,
}

impl Gathered {
    fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.clean.is_none()
    }

    fn last(&self) -> Option<Line> {
        self.clean
            .as_ref()
            .map(|rows| rows.line(rows.size().rows() - 1))
            .or_else(|| self.lines.last().cloned())
    }

    /// Takes the line if it is clean, as all but a header have been so far.
    #[inline]
    fn push_clean(&mut self, number: usize, bytes: &[u8], options: &ReadOptions) -> Result<bool, ReadError> {
        let row = bytes.trim_ascii_end();
        if let Some(rows) = &mut self.clean {
            return rows.push(row).map_err(|error| Problem::Size(error).on_line(number));
        }
        let is_plain = options.wall.is_none() && matches!(options.format, None | Some(InputFormat::Grid));
        if is_plain && header::length(&self.lines) == self.lines.len() {
            let could_be_flat =
                |rows: &CleanRows| options.format.is_none() && rows::could_start_flat_list(rows, options);
            self.clean = CleanRows::begin(number, row).filter(|rows| !could_be_flat(rows));
        }
        Ok(self.clean.is_some())
    }

    /// Takes a line as text, and tells whether it is one that shows anything.
    fn push(&mut self, line: Line) -> Result<bool, ReadError> {
        self.unpack();
        self.width = self.width.max(line.width());
        self.bytes += line.text.len();
        let shows = !line.is_blank();
        self.lines.push(line);
        check_limits(&self.lines, self.bytes).map(|()| shows)
    }

    fn unpack(&mut self) {
        if let Some(rows) = self.clean.take() {
            self.width = rows.size().cols();
            self.lines.extend((0..rows.size().rows()).map(|row| rows.line(row)));
        }
    }

    /// Whether a blank line could be a row that is all floor.
    fn could_hold_blank(&self, line: &Line, options: &ReadOptions) -> bool {
        let is_wide = line.text.len() >= self.width || line.text.contains([',', ';', '\t']);
        let keeps_spaces = matches!(options.format, Some(InputFormat::Grid | InputFormat::Blocks));
        !line.text.is_empty() && self.clean.is_none() && is_wide && (keeps_spaces || !self.lines.is_empty())
    }

    /// Whether the line is the size of the next maze, after rows that are not made of digits.
    fn is_ended_by_header(&self, line: &Line) -> bool {
        header::numbers(&line.text).is_some()
            && self.last().is_some_and(|last| !last.text.contains(|it: char| it.is_ascii_digit()))
    }

    fn finish(mut self) -> Option<Block> {
        // A lone line may be a flat maze, or the first row of a maze with a gap after each.
        if let Some(rows) = self.clean.take_if(|rows| rows.size().rows() > 1 && rows.has_wall()) {
            return Some(Block::Clean { header: self.lines, rows });
        }
        self.unpack();
        (!self.lines.is_empty()).then_some(Block::Rows(self.lines))
    }
}
