//! Lays a known maze's walls over some lines, to see whether they show it.

use maze_nav::{Grid, Position};

use super::{
    layout::{LAYOUTS, Layout, TABLE},
    line::{Cut, Line, Symbols, is_filler},
};

/// The most symbols before a row, such as a prompt or the keys of a record.
const MAX_MARGIN: usize = 160;
/// With fewer walls than this, a maze may be seen by chance in a larger one.
const MANY_WALLS: usize = 24;
/// With fewer than this, it may be seen in a larger one's frame too.
const SOME_WALLS: usize = 10;
/// With fewer than this, it may be seen in words.
const FEW_WALLS: usize = 6;
/// Wall, floor, two marks and two ends.
const MAX_SYMBOLS: usize = 6;

/// Whether some tiles may differ, as they do where an answer digs through a wall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    Exact,
    Near,
}

/// A maze to look for.
pub struct Pattern<'a> {
    pub grid: &'a Grid,
    walls: usize,
    /// The first three walls, which tell the wall's character even if one of them is damaged.
    samples: Vec<Position>,
    /// The last column of the top row that is sure to be printed.
    top_reach: usize,
}

/// Where a maze lies.
pub struct Fit {
    pub layout: Layout,
    pub wall: char,
    /// Each row's line and first symbol.
    pub rows: Vec<(usize, usize)>,
    /// The tiles that are wall in only one of the maze and the lines.
    pub errors: usize,
    /// The rows that do not begin where the one above does.
    shifts: usize,
    /// The rows beyond ASCII that are not as long as the one above: wide characters may have been miscounted.
    ragged: usize,
}

impl Fit {
    fn flaws(&self) -> (usize, usize, usize) {
        (self.errors, self.shifts, self.ragged)
    }

    /// The line after the last.
    pub fn end(&self) -> usize {
        self.rows.last().map_or(0, |&(line, _)| line + 1)
    }

    /// What each tile of a row shows.
    pub fn row(&self, lines: &[Line], row: usize, cols: usize) -> impl Iterator<Item = char> {
        let (line, start) = self.rows[row];
        let symbols = lines[line].symbols(self.layout.cut);
        (0..cols).map(move |col| self.layout.symbol(symbols, start, col))
    }

    /// The columns of a row that may be damaged or show more than wall and `bare` floor, with what they show.
    pub fn marked(
        &self,
        lines: &[Line],
        row: usize,
        cols: usize,
        bare: char,
    ) -> impl Iterator<Item = (usize, char)> {
        const RUN: usize = 32;
        let (line, start) = self.rows[row];
        let symbols = lines[line].symbols(self.layout.cut);
        let bytes = self.layout.bytes(symbols, start, cols).filter(|_| self.errors == 0);
        // A character beyond ASCII is in no such row.
        let plain = [self.wall, bare].map(|it| u8::try_from(it).unwrap_or(u8::MAX));
        let is_plain =
            move |run: &[u8]| run.iter().filter(|&&it| it != plain[0] && it != plain[1]).count() == 0;
        (0..cols)
            .step_by(RUN)
            .map(move |first| first..cols.min(first + RUN))
            .filter(move |run| !bytes.is_some_and(|bytes| is_plain(&bytes[run.clone()])))
            .flatten()
            .map(move |col| (col, self.layout.symbol(symbols, start, col)))
    }
}

impl<'a> Pattern<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let size = grid.size();
        Self {
            grid,
            walls: size.tiles() - grid.floor().len(),
            samples: size.positions().filter(|&at| !grid.is_floor(at)).take(3).collect(),
            top_reach: (0..size.cols()).rfind(|&col| !grid.is_floor(Position::new(0, col))).unwrap_or(0),
        }
    }

    /// The best fit whose top row is on this line. The layout of the last fit is likely to serve again.
    pub fn fit(&self, lines: &[Line], top: usize, likeness: Likeness, last: Option<Layout>) -> Option<Fit> {
        let most_errors = match likeness {
            Likeness::Exact => 0,
            Likeness::Near if self.walls < FEW_WALLS || lines[top].is_record => return None,
            Likeness::Near => (self.grid.size().tiles() / 10).max(1),
        };
        // Cells may be empty, and then a table can fit by chance when it is taken by characters.
        let is_table = lines[top].text.bytes().take(MAX_MARGIN).any(|byte| b",;\t".contains(&byte));
        let first = if is_table && last.is_none_or(|it| it.fold.is_none()) { Some(TABLE) } else { last };
        let layouts = first.into_iter().chain(LAYOUTS.into_iter().filter(|&it| Some(it) != first));
        let mut best: Option<Fit> = None;
        for layout in layouts {
            for start in self.starts(&lines[top], layout) {
                // Rows may have an empty line or a rule between them.
                for step in 1..=if layout.fold.is_some() { 1 } else { 2 } {
                    let most_errors = best.as_ref().map_or(most_errors, |best| best.errors);
                    match self.lay(lines, layout, (top, start), step, most_errors) {
                        Ok(fit) if !self.is_plausible(lines, &fit) => {}
                        Ok(fit) if fit.flaws() == (0, 0, 0) => return Some(fit),
                        Ok(fit) => best = best.filter(|best| best.flaws() <= fit.flaws()).or(Some(fit)),
                        Err(0) if self.samples.last().is_none_or(|at| at.row == 0) => break,
                        Err(_) => {}
                    }
                }
            }
            if best.as_ref().is_some_and(|best| best.errors == 0 && best.ragged == 0) {
                break;
            }
        }
        best
    }

    /// Where the top row could begin, from the right: of two mazes side by side, the last counts.
    fn starts<'l>(&self, line: &'l Line, layout: Layout) -> impl Iterator<Item = usize> + use<'l> {
        let size = self.grid.size();
        let needed = match layout.fold {
            Some(gap) => (size.cols() + gap) * (size.rows() - 1) + 1,
            None if self.samples.first().is_none_or(|at| at.row > 0) => 0,
            None => layout.span(0, self.top_reach).start + 1,
        };
        let may_fit = 2 * line.text.len() >= needed
            && line.suits(layout.cut)
            && (!line.is_record || layout.fold.is_some());
        let count = if may_fit { (line.symbols(layout.cut).len() + 1).saturating_sub(needed) } else { 0 };
        (0..count.min(MAX_MARGIN))
            .rev()
            .filter(move |&start| layout.may_begin(line.symbols(layout.cut), start, size.cols()))
    }

    /// Lays the rows one under another, or gives the row at which too many tiles differ.
    fn lay(
        &self,
        lines: &[Line],
        layout: Layout,
        (top, start): (usize, usize),
        step: usize,
        most_errors: usize,
    ) -> Result<Fit, usize> {
        let size = self.grid.size();
        let below = |row: usize, (line, start): (usize, usize)| match layout.fold {
            Some(gap) => (line, start + row * (size.cols() + gap)),
            None => (line + row * step, start),
        };
        let symbols = |line: usize| lines[line].symbols(layout.cut);
        if below(size.rows() - 1, (top, start)).0 >= lines.len() {
            return Err(0);
        }
        let sample = |number: usize| {
            let at = self.samples.get(number)?;
            let (line, start) = below(at.row, (top, start));
            Some(layout.symbol(symbols(line), start, at.col))
        };
        let second = sample(1).filter(|&it| most_errors > 0 && Some(it) == sample(2));
        let wall = second.or_else(|| sample(0)).unwrap_or('#');
        if is_filler(wall) && !layout.is_drawn && (self.walls < MANY_WALLS || wall == ' ') {
            return Err(0);
        }

        if layout.splits_a_wall(symbols(top), start, wall) {
            return Err(0);
        }

        let mut fit = Fit { layout, wall, rows: Vec::new(), errors: 0, shifts: 0, ragged: 0 };
        for row in 0..size.rows() {
            // Damage is rare, so a run of errors shows early that this is another maze.
            let allowed = most_errors.min(2 + row * size.cols() / 10) - fit.errors;
            let (line, start) = fit.rows.last().map_or((top, start), |&above| below(1, above));
            let errors = |start, allowed| self.errors(&fit, symbols(line), start, row, allowed);
            let mut best = errors(start, allowed).map(|count| (count, start));
            let is_doubtful = best.is_none_or(|(count, _)| count > 0) || start >= symbols(line).len();
            if row > 0 && layout.fold.is_none() && is_doubtful {
                // A prompt, a bracket or a longer row number moves a row, but seldom its right end.
                let (len, len_above) = (symbols(line).len(), symbols(line - step).len());
                let flush = (start + len).checked_sub(len_above).filter(|&it| it != start);
                let slack = len.saturating_sub(layout.span(0, size.cols() - 1).start).min(MAX_MARGIN);
                let anywhere = 0..if self.walls >= MANY_WALLS || row == 1 && start > 0 { slack } else { 0 };
                let is_explained = |&moved: &usize| {
                    let margin = |line, start| (0..start).map(move |at| symbols(line).get(at));
                    let margins = || margin(line - step, start).chain(margin(line, moved));
                    margins().any(|it| it != ' ')
                        && (wall.is_alphanumeric() || margins().all(|it| it != wall))
                };
                let fitting = flush.into_iter().chain(anywhere).filter(|&moved| errors(moved, 0).is_some());
                let moved = fitting.take(2).find(is_explained);
                let damaged =
                    flush.filter(is_explained).and_then(|moved| Some((errors(moved, allowed)?, moved)));
                let fewer =
                    damaged.filter(|(count, _)| best.is_none_or(|best| *count < best.0 || start >= len));
                best = moved.map(|start| (0, start)).or(fewer).or(best);
            }
            let (count, moved) = best.ok_or(row)?;
            fit.errors += count;
            fit.shifts += usize::from(moved != start);
            let is_ragged = |&(above, _): &_| symbols(above).len() != symbols(line).len();
            fit.ragged +=
                usize::from(lines[line].suits(Cut::Columns) && fit.rows.last().is_some_and(is_ragged));
            fit.rows.push((line, moved));
        }
        Ok(fit)
    }

    /// How many tiles of a row differ, unless that is more than are allowed.
    #[inline]
    fn errors(&self, fit: &Fit, symbols: Symbols, start: usize, row: usize, allowed: usize) -> Option<usize> {
        let cols = self.grid.size().cols();
        if let (Some(bytes), Ok(wall)) = (fit.layout.bytes(symbols, start, cols), u8::try_from(fit.wall)) {
            return Some(self.grid.floor().agreements(row, bytes, wall)).filter(|&errors| errors <= allowed);
        }
        (0..cols).try_fold(0, |errors, col| {
            let at = Position::new(row, col);
            let (symbol, should_be_wall) = (fit.layout.symbol(symbols, start, col), !self.grid.is_floor(at));
            let differs = fit.layout.is_wall(symbol, fit.wall, at, should_be_wall) != should_be_wall;
            Some(errors + usize::from(differs)).filter(|&errors| errors <= allowed)
        })
    }

    /// Whether a small maze stands on its own, and is no chance part of a larger one or of some words.
    fn is_plausible(&self, lines: &[Line], fit: &Fit) -> bool {
        if self.walls >= MANY_WALLS {
            return true;
        }
        // Lines of moves can look like a small maze.
        if "NESURDL".contains(fit.wall) || fit.wall == 'W' && fit.errors > 0 && self.walls < SOME_WALLS {
            return false;
        }
        let (layout, size) = (fit.layout, self.grid.size());
        let mut shown: Vec<char> =
            (0..size.rows()).flat_map(|row| fit.row(lines, row, size.cols())).collect();
        shown.sort_unstable();
        shown.dedup();
        let frame = if self.walls >= SOME_WALLS && fit.errors == 0 { 2 } else { 0 };
        let in_labels = if fit.wall.is_alphanumeric() { 3 } else { 0 };
        let stands_alone = |on_line: &[(usize, usize)]| {
            let (symbols, first) = (lines[on_line[0].0].symbols(layout.cut), on_line[0].1);
            let end = layout.span(on_line[on_line.len() - 1].1, size.cols() - 1).end;
            let outside = || (0..first).chain(end..symbols.len()).map(|at| symbols.get(at));
            let is_wall = |&it: &char| layout.is_wall(it, fit.wall, Position::default(), false);
            outside().filter(is_wall).count() <= frame + in_labels
                && (self.walls >= FEW_WALLS || layout.fold.is_some() || !outside().any(char::is_alphabetic))
        };
        (layout.is_drawn && self.walls >= FEW_WALLS || !layout.is_drawn && shown.len() <= MAX_SYMBOLS)
            && fit.rows.chunk_by(|one, next| one.0 == next.0).all(stands_alone)
    }
}
