//! Groups lines into the blocks that hold mazes. An empty line or a title ends a block.

use std::{io::Read, mem};

use maze_nav::{MAX_SIDE, SizeError};

use super::{
    Problem, ReadError, ReadOptions,
    clean::CleanRows,
    code::{self, Code},
    header,
    lines::{Line, Lines, MAX_TEXT_BYTES},
    movingai,
    paragraph::Paragraph,
    rows, titles,
};

/// The most lines in a block, or between two: a maze's rows, a comment or gap after each, and a header.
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
    Code(Box<Code>),
    MovingAi(Vec<Line>),
    Rows(Vec<Line>),
}

/// The number of empty lines before a paragraph, or `None` if there was a title among them.
type Gap = Option<usize>;

pub struct Blocks<R> {
    lines: Lines<R>,
    /// A paragraph that was read to see whether it continued a block, and did not.
    ahead: Option<Block>,
    /// The gap since the last paragraph.
    gap: Gap,
    pub has_seen_text: bool,
    pub has_seen_title: bool,
}

impl<R: Read> Blocks<R> {
    pub fn new(input: R, options: &ReadOptions) -> Self {
        Self {
            lines: Lines::new(input, options.answers_wall.is_some()),
            ahead: None,
            gap: None,
            has_seen_text: false,
            has_seen_title: false,
        }
    }

    /// The next paragraph; or a run of lone lines evenly apart, which is a maze with a gap after every row.
    pub fn next_block(&mut self, options: &ReadOptions) -> Result<Option<Block>, ReadError> {
        let first = if self.ahead.is_some() {
            self.ahead.take()
        } else {
            self.next_paragraph(options)?.map(|it| it.1)
        };
        let mut joined = match first {
            Some(Block::Rows(lines)) if lines.len() == 1 || header::length(&lines) == lines.len() => lines,
            other => return Ok(other),
        };
        let (mut spacing, mut budget) = (None, Budget::default());
        while !is_flat_list(&joined, options)
            && let Some((gap, block)) = self.next_paragraph(options)?
        {
            let is_header = header::length(&joined) == joined.len();
            let mut is_evenly_spaced =
                || gap.is_some_and(|gap| is_header || *spacing.get_or_insert(gap) == gap);
            match block {
                Block::Rows(lines) if lines.len() == 1 && is_evenly_spaced() => {
                    budget.spend(&lines[0])?;
                    joined.extend(lines);
                }
                Block::Rows(lines) if is_header => {
                    joined.extend(lines);
                    break;
                }
                Block::Clean { header, rows } if is_header => {
                    return Ok(Some(Block::Clean { header: [joined, header].concat(), rows }));
                }
                block => {
                    self.ahead = Some(block);
                    break;
                }
            }
        }
        Ok(Some(Block::Rows(joined)))
    }

    fn next_paragraph(&mut self, options: &ReadOptions) -> Result<Option<(Gap, Block)>, ReadError> {
        let began = self.lines.number();
        let mut paragraph = Paragraph::default();
        let mut gap_after = Some(0);
        while let number = self.lines.number()
            && let Some(bytes) = self.lines.peek()?
        {
            if paragraph.push_clean(number, bytes, options)? {
                self.lines.advance();
                continue;
            }
            let line =
                options.answers_wall.into_iter().fold(Line::decode(number, bytes), titles::without_prompt);
            let line = titles::without_remark(line);
            self.has_seen_text |= !line.is_blank();
            let is_announced = code::opens(&line.text, options.format) || movingai::opens(&line.text);
            if !paragraph.is_empty() && (is_announced || paragraph.is_ended_by_header(&line)) {
                break;
            }
            self.lines.advance();
            if is_announced {
                let block = if movingai::opens(&line.text) { self.map(line)? } else { self.code(line)? };
                return Ok(Some((self.gap.take(), block)));
            }
            let widening = if line.is_blank() && !paragraph.could_hold_blank(&line, options) {
                Some(1)
            } else if !line.is_blank()
                && titles::is_title(&line, || self.lines.peek_line().map(|next| [paragraph.last(), next]))?
            {
                self.has_seen_title = true;
                None
            } else {
                paragraph.push(line)?;
                if is_flat_list(paragraph.lines(), options) {
                    break;
                }
                continue;
            };
            if !paragraph.is_empty() {
                gap_after = widening;
                break;
            }
            self.gap = self.gap.zip(widening).map(|(gap, more)| gap + more);
            if number - began > MAX_LINES {
                return Err(Problem::NoMaze.on_line(began));
            }
        }
        let gap = mem::replace(&mut self.gap, gap_after);
        Ok(paragraph.finish().map(|block| (gap, block)))
    }

    fn map(&mut self, first: Line) -> Result<Block, ReadError> {
        let (mut lines, mut budget) = (vec![first], Budget::default());
        while let Some(line) =
            self.lines.peek_line()?.filter(|line| !line.is_blank() && !movingai::opens(&line.text))
        {
            self.lines.advance();
            budget.spend(&line)?;
            lines.push(line);
        }
        Ok(Block::MovingAi(lines))
    }

    fn code(&mut self, first: Line) -> Result<Block, ReadError> {
        let (mut code, mut budget) = (Box::<Code>::default(), Budget::default());
        code.push(first);
        while !code.is_one_record()
            && let Some(line) = self.lines.peek_line()?.filter(|line| code.goes_on_to(line))
        {
            self.lines.advance();
            budget.spend(&line)?;
            code.push(line);
        }
        Ok(Block::Code(code))
    }
}

/// Counts the text held for one block, so that endless input is refused.
#[derive(Default)]
pub struct Budget {
    lines: usize,
    bytes: u64,
}

impl Budget {
    pub fn spend(&mut self, line: &Line) -> Result<(), ReadError> {
        self.lines += 1;
        self.bytes += line.text.len() as u64;
        if self.lines > MAX_LINES {
            return Err(Problem::Size(SizeError::SideTooLong).at(line, 0));
        }
        if self.bytes > MAX_TEXT_BYTES { Err(Problem::TextTooLong.at(line, 0)) } else { Ok(()) }
    }
}

fn is_flat_list(lines: &[Line], options: &ReadOptions) -> bool {
    lines.len() == FLAT_LIST && rows::are_flat_mazes(lines, options)
}
