//! The lines between two gaps, gathered as text or, while they are clean, as bits.

use super::{
    Problem, ReadError, ReadOptions,
    blocks::{Block, Budget},
    clean::CleanRows,
    header,
    lines::Line,
    rows,
};
use crate::InputFormat;

/// A paragraph under way: lines as text, then perhaps clean rows as bits.
#[derive(Default)]
pub struct Paragraph {
    lines: Vec<Line>,
    clean: Option<CleanRows>,
    width: usize,
    budget: Budget,
}

impl Paragraph {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.clean.is_none()
    }

    pub fn last(&self) -> Option<Line> {
        self.clean
            .as_ref()
            .map(|rows| rows.line(rows.size().rows() - 1))
            .or_else(|| self.lines.last().cloned())
    }

    /// Takes the line if it is clean, as all but a header have been so far.
    #[inline]
    pub fn push_clean(
        &mut self,
        number: usize,
        bytes: &[u8],
        options: &ReadOptions,
    ) -> Result<bool, ReadError> {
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

    /// Takes a line as text.
    pub fn push(&mut self, line: Line) -> Result<(), ReadError> {
        self.unpack();
        self.width = self.width.max(line.width());
        self.budget.spend(&line)?;
        self.lines.push(line);
        Ok(())
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    fn unpack(&mut self) {
        if let Some(rows) = self.clean.take() {
            self.width = rows.size().cols();
            self.lines.extend((0..rows.size().rows()).map(|row| rows.line(row)));
        }
    }

    /// Whether a blank line could be a row that is all floor.
    pub fn could_hold_blank(&self, line: &Line, options: &ReadOptions) -> bool {
        let width = self.clean.as_ref().map_or(self.width, |rows| rows.size().cols());
        let is_wide = line.text.len() >= width || line.text.contains([',', ';', '\t']);
        let has_dots = self.clean.as_ref().is_some_and(|rows| rows.floor_tiles() > 0);
        !line.text.is_empty() && !has_dots && is_wide && (options.keeps_spaces() || !self.is_empty())
    }

    /// Whether the line is the size of the next maze, and cannot be a row of this one.
    pub fn is_ended_by_header(&self, line: &Line) -> bool {
        let header_lines = header::length(&self.lines);
        let is_unlike = |last: Line| {
            let is_past_header = header_lines > 0 && self.lines.len() > header_lines + 1;
            !last.text.contains(|it: char| it.is_ascii_digit())
                || is_past_header && last.width() > line.width() + 2
        };
        header::numbers(&line.text).is_some() && self.last().is_some_and(is_unlike)
    }

    pub fn finish(mut self) -> Option<Block> {
        // A lone line may be a flat maze, or the first row of a maze with a gap after each.
        if let Some(rows) = self.clean.take_if(|rows| rows.size().rows() > 1 && rows.has_wall()) {
            return Some(Block::Clean { header: self.lines, rows });
        }
        self.unpack();
        (!self.lines.is_empty()).then_some(Block::Rows(self.lines))
    }
}
