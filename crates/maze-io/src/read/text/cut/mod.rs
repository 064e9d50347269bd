//! Cuts lines into blocks: the rows of one maze with the numbers around them, or something that announces itself.

mod asides;
mod kinds;

use std::{collections::VecDeque, io::Read};

use maze_nav::MAX_SIDE;

pub use self::{
    asides::Neighbours,
    kinds::{Aside, Kind},
};
use super::{
    conventions::{MARKS, gist, marker_for},
    lines::{Line, Lines},
    numbers::{self, Numbers},
};
use crate::read::{Problem, ReadError, ReadOptions};

/// The most lines between two mazes, so that endless prose is refused.
pub const MAX_IDLE_LINES: usize = 2 * MAX_SIDE;
/// How many rows on each side of a line have a say in what it is.
const NEAR: usize = 3;
/// How far to look for the end of some numbers or empty lines.
const FAR: usize = 16;

pub struct Cutter<R> {
    lines: Lines<R>,
    options: ReadOptions,
    ahead: VecDeque<(Line, Kind)>,
    /// The empty lines after each row of the block under way, once a second row has shown it.
    spacing: Option<usize>,
    /// The numbers around the block under way.
    pub numbers: Numbers,
    pub has_seen_text: bool,
}

impl<R: Read> Cutter<R> {
    pub fn new(input: R, options: &ReadOptions) -> Self {
        let (lines, options) = (Lines::new(input, options.is_finite), options.clone());
        Self {
            lines,
            options,
            ahead: VecDeque::new(),
            spacing: None,
            numbers: Numbers::default(),
            has_seen_text: false,
        }
    }

    /// Passes over all that is no block, and gives the first line of the next. Rows have the kind [`Kind::Tiles`].
    pub fn next_block(&mut self) -> Result<Option<(Line, Kind)>, ReadError> {
        (self.numbers, self.spacing) = (Numbers::default(), None);
        for _ in 0..MAX_IDLE_LINES {
            let Some(kind) = self.kind(0)? else { return Ok(None) };
            self.has_seen_text |= kind != Kind::Blank;
            if let Some(row) = self.take_row(&[])? {
                return Ok(Some((row, Kind::Tiles)));
            }
            let Some((line, _)) = self.ahead.pop_front() else { break };
            match kind {
                Kind::Code | Kind::Source | Kind::Map | Kind::RoomList => return Ok(Some((line, kind))),
                Kind::Numbers | Kind::NamedEnd if self.numbers.above.len() < FAR => {
                    self.numbers.above.push(line);
                }
                Kind::Doubtful(Aside::Ruler) => self.numbers.has_ruler = true,
                _ => {}
            }
        }
        Err(Problem::NoMaze.into())
    }

    /// The next row of the block whose first rows are `earlier`. After the last, the numbers below are gathered.
    pub fn next_row(&mut self, earlier: &[Line]) -> Result<Option<Line>, ReadError> {
        let gap = self.blanks_from(0)?;
        let is_spaced =
            gap > 0 && self.spacing.is_none_or(|spacing| spacing == gap) && self.is_lone_row(gap, earlier)?;
        if is_spaced {
            self.ahead.drain(..gap);
        }
        let row = if is_spaced || self.spacing.unwrap_or(0) == 0 { self.take_row(earlier)? } else { None };
        match row {
            Some(_) => _ = self.spacing.get_or_insert(if is_spaced { gap } else { 0 }),
            None => self.gather_numbers_below(earlier.last().map_or(0, |last| shape_of(&last.text).0))?,
        }
        Ok(row)
    }

    /// Whether the rows of the block have empty lines between them.
    pub fn is_spaced_out(&self) -> bool {
        self.spacing.is_some_and(|spacing| spacing > 0)
    }

    /// The next line, whatever it is, if `is_wanted` says so.
    pub fn next_line_if(
        &mut self,
        is_wanted: impl FnOnce(&Line, Kind) -> bool,
    ) -> Result<Option<(Line, Kind)>, ReadError> {
        self.kind(0)?;
        Ok(self.ahead.pop_front_if(|(line, kind)| is_wanted(line, *kind)))
    }

    /// The lines to come, for a caller that can take some as they are. None, if some have been looked at.
    pub fn unseen_lines(&mut self) -> Option<&mut Lines<R>> {
        (self.ahead.is_empty() && !self.is_spaced_out()).then_some(&mut self.lines)
    }

    /// The lines after a block and its empty line, with any that were looked at put back.
    pub fn lines_after_block(&mut self) -> Option<&mut Lines<R>> {
        if self.ahead.len() == 2 && self.ahead[0].1 == Kind::Blank && self.lines.put_back(&self.ahead[1].0) {
            self.ahead.clear();
        }
        self.ahead.is_empty().then_some(&mut self.lines)
    }

    /// The kind of the line that is so many ahead.
    fn kind(&mut self, index: usize) -> Result<Option<Kind>, ReadError> {
        while self.ahead.len() <= index {
            let Some(line) = self.lines.next_line()? else { return Ok(None) };
            let line = asides::without_remark(line);
            let kind = Kind::of(&line, &self.options);
            self.ahead.push_back((line, kind));
        }
        Ok(Some(self.ahead[index].1))
    }

    fn text(&self, index: usize) -> &str {
        &self.ahead[index].0.text
    }

    fn blanks_from(&mut self, index: usize) -> Result<usize, ReadError> {
        let mut count = 0;
        while count < FAR && self.kind(index + count)? == Some(Kind::Blank) {
            count += 1;
        }
        Ok(count)
    }

    fn take_row(&mut self, earlier: &[Line]) -> Result<Option<Line>, ReadError> {
        if let Some(Kind::Doubtful(Aside::Words)) = self.kind(0)?
            && let following = self.rows_after(0)?
            && let Some(row) = self.neighbours(earlier, &following).without_labels(&self.ahead[0].0)
        {
            self.ahead[0] = (row, Kind::Tiles);
        }
        Ok(if self.is_row(0, earlier)? { self.ahead.pop_front().map(|(line, _)| line) } else { None })
    }

    fn is_row(&mut self, index: usize, earlier: &[Line]) -> Result<bool, ReadError> {
        Ok(match self.kind(index)? {
            Some(Kind::Tiles) => true,
            Some(Kind::Blank) => self.is_blank_row(index, earlier)?,
            Some(Kind::Numbers) => self.are_numbers_a_row(index, earlier)?,
            Some(Kind::Doubtful(aside)) => {
                let following = self.rows_after(index)?;
                self.neighbours(earlier, &following).admit(self.text(index), aside)
            }
            _ => false,
        })
    }

    /// Whether a line is a row with no other right under it, as those of a double-spaced maze are.
    fn is_lone_row(&mut self, index: usize, earlier: &[Line]) -> Result<bool, ReadError> {
        let could_hold_blanks =
            self.spacing.is_none() && self.options.takes_lines_as_they_are() && !self.text(0).is_empty();
        Ok(!could_hold_blanks
            && self.kind(index)? != Some(Kind::Blank)
            && self.is_row(index, earlier)?
            && self.kind(index + 1)? != Some(Kind::Tiles)
            && !(self.spacing.is_none()
                && self.is_blank_row(0, earlier)?
                && (self.text(0).trim().is_empty() || self.blanks_from(index + 1)? == 0)))
    }

    /// The next few lines that may be rows, past the empty lines of a double-spaced maze too.
    fn rows_after(&mut self, index: usize) -> Result<Vec<usize>, ReadError> {
        let (step, mut rows) = (self.blanks_from(index + 1)? + 1, Vec::new());
        for at in (1..=NEAR).map(|count| index + count * step) {
            let is_like = |one: &str, other: &str| {
                one != other
                    && one.len() == other.len()
                    && !one.trim().contains(' ')
                    && !other.trim().contains(' ')
            };
            match self.kind(at)? {
                _ if step > 1 && self.kind(at + 1)? == Some(Kind::Tiles) => break,
                Some(Kind::Tiles) => rows.push(at),
                Some(Kind::Numbers) if self.are_numbers_a_row(at, &[])? => rows.push(at),
                // Every row of a maze in letters may look like a word.
                Some(Kind::Doubtful(Aside::Words | Aside::Label))
                    if at == index + (rows.len() + 1) * step
                        && rows.iter().chain([&at]).all(|&row| is_like(self.text(index), self.text(row))) =>
                {
                    rows.push(at);
                }
                // An open field may begin with several rows of nothing but floor.
                Some(Kind::Doubtful(Aside::Rule)) if at == index + 1 && self.text(at) == self.text(index) => {
                    rows.push(at);
                }
                Some(Kind::Doubtful(_)) => {}
                _ => break,
            }
        }
        Ok(rows)
    }

    fn neighbours<'a>(&'a self, earlier: &'a [Line], following: &[usize]) -> Neighbours<'a> {
        let above = earlier.iter().rev().take(NEAR).map(|line| line.text.as_str());
        // Rows go on past a title only if they keep their width.
        let goes_on = earlier.last().zip(following.first()).is_some_and(|(last, &next)| {
            last.width() == self.ahead[next].0.width() || last.text.trim().contains("  ")
        });
        Neighbours::new(above.chain(following.iter().map(|&at| self.text(at))), goes_on)
    }

    /// A blank line as wide as the maze is a row of floor, if the floor is blank and more rows follow.
    fn is_blank_row(&mut self, index: usize, earlier: &[Line]) -> Result<bool, ReadError> {
        let text = self.text(index);
        let is_wide =
            text.contains([',', ';', '\t']) || earlier.last().is_none_or(|last| text.len() >= last.width());
        if text.is_empty() || !is_wide || self.options.takes_lines_as_they_are() {
            return Ok(!text.is_empty()
                && is_wide
                && !earlier.iter().take(NEAR).any(|row| row.text.contains('.')));
        }
        let next = index + self.blanks_from(index)?;
        if earlier.is_empty()
            || (index..next).any(|at| self.text(at).is_empty())
            || self.kind(next)? != Some(Kind::Tiles)
        {
            return Ok(false);
        }
        let rows = earlier.iter().rev().take(NEAR).map(|line| line.text.as_str()).chain([self.text(next)]);
        let is_material =
            |&it: &char| !" \t,;\"".contains(it) && !MARKS.contains(it) && marker_for(it).is_none();
        let mut materials = rows.flat_map(|row| gist(row).chars()).filter(is_material);
        let wall = materials.next();
        Ok(materials.all(|it| Some(it) == wall || "-|".contains(it)))
    }

    /// A few numbers are a row if they are shaped like the rows of digits around them.
    fn are_numbers_a_row(&mut self, index: usize, earlier: &[Line]) -> Result<bool, ReadError> {
        let shape = shape_of(self.text(index));
        let has_next = matches!(self.kind(index + 1)?, Some(Kind::Tiles | Kind::Doubtful(_)));
        let beside =
            earlier.last().or_else(|| self.ahead.get(index + 1).filter(|_| has_next).map(|it| &it.0));
        let text = self.text(index).trim_end();
        if beside.is_some_and(|row| {
            text.len() >= 5
                && row.width() == text.len()
                && text.chars().all(|it| it == ' ' || row.text.contains(it))
        }) {
            return Ok(true);
        }
        if let Some(last) = earlier.last() {
            // Between two like rows, and with no size above them, it is a damaged row and not the next size.
            let is_damaged = self.numbers.above.is_empty()
                && matches!(self.kind(index + 1)?, Some(Kind::Tiles | Kind::Numbers))
                && shape_of(self.text(index + 1)) == shape_of(&last.text);
            return Ok(last.text.contains(|it: char| it.is_ascii_hexdigit())
                && (shape == shape_of(&last.text) || is_damaged));
        }
        let header = if index > 0 { Some(&self.ahead[index - 1].0) } else { self.numbers.above.last() };
        if header.is_some_and(|it| {
            numbers::on_line(&it.text) == Some(vec![1, shape.0]) && shape_of(&it.text) != shape
        }) {
            return Ok(true);
        }
        let mut like = 1;
        let mut at = index + 1;
        while at < index + FAR
            && let Some(kind) = self.kind(at)?
        {
            let is_like = shape_of(self.text(at)) == shape;
            match kind {
                Kind::Blank if like > 1 && (shape.0 >= 3 || self.numbers.promise_a_narrow_maze()) => break,
                Kind::Blank => {}
                Kind::Numbers if is_like => like += 1,
                Kind::Numbers if like > 1 && shape_of(self.text(at)) < shape => break,
                Kind::Tiles if is_like && shape.0 >= 3 => {
                    return Ok(self.text(at).contains(|it: char| it.is_ascii_hexdigit()));
                }
                Kind::Numbers | Kind::Tiles => return Ok(false),
                _ => break,
            }
            at += 1;
        }
        Ok(like > 1)
    }

    /// Takes the numbers after a maze, but for those that head the next and the zeros that close a contest's input.
    fn gather_numbers_below(&mut self, width: usize) -> Result<(), ReadError> {
        let (mut found, mut at) = (Vec::new(), 0);
        let has_more_rows = loop {
            match self.kind(at)? {
                _ if at > FAR => break false,
                Some(Kind::Blank) => {}
                Some(Kind::Numbers)
                    if width >= 3 && shape_of(self.text(at)).0 < 3 || !self.are_numbers_a_row(at, &[])? =>
                {
                    found.push(at);
                }
                Some(Kind::NamedEnd) => found.push(at),
                // A-Maze-ing ends with its route.
                Some(Kind::Tiles | Kind::Doubtful(_))
                    if found.len() == 2 && self.text(at).trim().bytes().all(|it| b"NESW".contains(&it)) =>
                {
                    self.ahead[at].1 = Kind::Punctuation;
                    break false;
                }
                Some(Kind::Doubtful(_)) => break self.is_row(at, &[])?,
                kind => break matches!(kind, Some(Kind::Tiles | Kind::Numbers)),
            }
            at += 1;
        };
        let is_closing = |&last: &usize| {
            matches!(numbers::on_line(self.text(last)).as_deref(), Some([0] | [0, 0])) && found.len() % 2 == 1
        };
        let heading = if has_more_rows { self.numbers.above.len().max(1) } else { 0 };
        let closing = usize::from(!has_more_rows && found.last().is_some_and(is_closing));
        let ours = found.len().saturating_sub(heading);
        if let Some(&last) = found[..ours].last() {
            let lines = self.ahead.drain(..=last).filter(|(_, kind)| *kind != Kind::Blank);
            self.numbers.below = lines.map(|(line, _)| line).take(ours - closing).collect();
        }
        Ok(())
    }
}

/// A line's tiles, if it is a row, and what parts them.
fn shape_of(text: &str) -> (usize, Option<char>) {
    const SEPARATORS: [char; 4] = [',', ';', '\t', ' '];
    let text = gist(text).trim_matches(SEPARATORS);
    match text.split(SEPARATORS).filter(|cell| !cell.is_empty()).count() {
        1 => (text.len(), None),
        cells => (cells, SEPARATORS.into_iter().find(|&it| text.contains(it))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each block as `above<rows>below`.
    fn blocks(text: &str) -> String {
        let text = text.replace('¦', "\n");
        let (mut cutter, mut blocks) = (Cutter::new(text.as_bytes(), &ReadOptions::default()), Vec::new());
        let joined =
            |lines: &[Line]| lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("¦");
        while let Some((first, _)) = cutter.next_block().unwrap() {
            let mut rows = vec![first];
            while let Some(row) = cutter.next_row(&rows).unwrap() {
                rows.push(row);
            }
            blocks.push(format!(
                "{}<{}>{}",
                joined(&cutter.numbers.above),
                joined(&rows),
                joined(&cutter.numbers.below)
            ));
        }
        blocks.join(" ")
    }

    #[test]
    fn rows_are_cut_from_what_surrounds_them() {
        for (text, expected) in [
            ("Maze 1¦======¦#.#¦#.#¦Maze 2¦#.#¦#.#¦Bye!", "<#.#¦#.#> <#.#¦#.#>"),
            ("#.#¦¦#.#¦¦#.#¦¦¦##.¦¦##.", "<#.#¦#.#¦#.#> <##.¦##.>"),
            ("###¦   ¦###", "<###¦   ¦###>"),
            ("#.#¦#.#¦   ¦#.#¦#.#", "<#.#¦#.#> <#.#¦#.#>"),
            ("START¦ v¦# ###¦#   #¦### #¦   ^¦ FINISH", "<# ###¦#   #¦### #>"),
            (
                "      #####¦in -> ....#¦      #.... exit¦      #####",
                "<      #####¦      ....#¦      #....¦      #####>",
            ),
            ("XXXXXX¦ ESX  ¦XXXX X", "<XXXXXX¦ ESX  ¦XXXX X>"),
            ("SFHF¦FHFG¦HFFG", "<SFHF¦FHFG¦HFFG>"),
            ("2¦2 3¦1 3 1¦1 2 1¦2 3¦#.#¦#.#¦0 0", "2¦2 3<1 3 1¦1 2 1> 2 3<#.#¦#.#>"),
            ("0 0¦4 5¦#.#¦#.#", "0 0¦4 5<#.#¦#.#>"),
            ("2 3¦#.#¦#.#¦0 1¦1 1¦2 3¦#.#¦#.#¦0 1¦1 1", "2 3<#.#¦#.#>0 1¦1 1 2 3<#.#¦#.#>0 1¦1 1"),
            ("D3¦EC¦¦0,0¦1,1¦ES", "<D3¦EC>0,0¦1,1"),
            ("1 1 1¦1 0¦1 1 1", "<1 1 1¦1 0¦1 1 1>"),
            (",0,1,2¦0,1,0,1¦1,1,0,1", "<0,1,0,1¦1,1,0,1>"),
        ] {
            assert_eq!(blocks(text), expected, "{text}");
        }
    }
}
