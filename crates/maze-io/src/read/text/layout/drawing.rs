//! Mazes drawn with lines: `+--+`, `┌─┬╴` and `|_ |`. H by W rooms become 2H+1 by 2W+1 tiles.
//!
//! Posts stand every so many columns and lines. Each line of text adds to the row of tiles that it lies in.

use super::columns::{common_divisor, indent};
use crate::read::text::{
    alphabet::Alphabet,
    conventions::{ARROWS, CROSSES, marker_for},
};

// The arms that a stroke reaches out with.
const NORTH: u8 = 1;
const EAST: u8 = 2;
const SOUTH: u8 = 4;
const WEST: u8 = 8;
const LEVEL: u8 = EAST | WEST;
const UPRIGHT: u8 = NORTH | SOUTH;

const WALL: u8 = b'#';
const FLOOR: u8 = b'.';

pub struct Drawing {
    indent: usize,
    /// Columns and lines from one post to the next.
    across: usize,
    down: usize,
    /// The column of the last post.
    width: usize,
    /// Whether level walls are underscores, which share their line with the rooms above them.
    is_underscored: bool,
    lines_read: usize,
    /// The row of rooms under way.
    rooms: Vec<u8>,
}

/// The rows of tiles that a line completes, or the column at which it breaks the lattice.
type Completed = Result<[Option<Vec<u8>>; 2], usize>;

impl Drawing {
    /// The lattice that some rows of characters are drawn on, if they are a drawing.
    pub fn propose(rows: &[&[u8]], alphabet: &Alphabet) -> Option<Self> {
        let arms = |code: u8| arms(alphabet.character(code));
        let has = |row: &[u8], wanted: u8| row.iter().take(1 << 12).any(|&code| arms(code) & wanted != 0);
        if rows.len() < 2
            || !has(rows[0], LEVEL)
            || !rows.iter().any(|row| has(row, UPRIGHT))
            || rows.iter().any(|row| row.contains(&WALL))
        {
            return None;
        }
        let indent = indent(rows);
        let rows: Vec<&[u8]> =
            rows.iter().map(|row| row.trim_ascii_end().get(indent..).unwrap_or(&[])).collect();
        let is_underscored = rows[0].contains(&b'_');
        let corner = rows[0].first().copied().filter(|&code| code != b' ' && !is_underscored);
        let is_post = |code: u8| arms(code) == 0 && (Some(code) == corner || code == b'+' && !is_underscored);
        let has_posts = |row: &[u8]| {
            row.first().is_some_and(|&code| is_post(code) && !row.contains(&b'|'))
                || row.iter().any(|&code| !matches!(arms(code), 0 | UPRIGHT))
        };
        let posts_in = |row: &[u8]| {
            let has_posts = row.iter().any(|&code| arms(code) == LEVEL);
            let is_upright = |&(_, &code): &(usize, &u8)| {
                !matches!(arms(code), 0 | LEVEL) || has_posts && is_post(code) && row == rows[0]
            };
            row.iter().enumerate().filter(is_upright).map(|(col, _)| col).collect::<Vec<_>>()
        };
        let posts: Vec<usize> = rows.iter().flat_map(|row| posts_in(row)).collect();
        let down = rows
            .iter()
            .enumerate()
            .filter(|(_, row)| has_posts(row))
            .map(|(at, _)| at)
            .fold(0, common_divisor);
        // Box characters that leave no post out may stand side by side.
        let is_compact = down == 1
            && rows.iter().all(|row| row.iter().all(|&code| code >= 128 || code == b' '))
            && 10 * rows.iter().flat_map(|row| row.iter()).filter(|&&code| code == b' ').count()
                < posts.len();
        // A bar that is out of line is a fault of the drawing, if its top line has posts to go by.
        let across = [
            posts.iter().copied().fold(0, common_divisor),
            posts_in(rows[0]).into_iter().fold(0, common_divisor),
        ]
        .into_iter()
        .find(|&across| across >= 2 || is_compact)?;
        let width = posts.into_iter().max()? / across.max(1) * across;
        let has_room_lines =
            is_underscored || rows.iter().flat_map(|row| row.iter()).any(|&code| code >= 128) || down != 1;
        let on = |(across, down)| Self {
            indent,
            across,
            down,
            width,
            is_underscored,
            lines_read: 0,
            rooms: Vec::new(),
        };
        let fits = |&pitches: &(usize, usize)| {
            let mut trial = on(pitches);
            rows.iter().all(|row| trial.read_row(row, alphabet).is_ok())
        };
        // Where posts are not drawn, or look like walls, the rooms may seem larger than they are.
        let parts = |whole: usize| {
            (2..=whole.min(16))
                .rev()
                .filter(move |part| whole.is_multiple_of(*part))
                .chain((whole < 2 || is_underscored).then_some(1))
        };
        let mut finer = parts(across).flat_map(|across| parts(down).map(move |down| (across, down)));
        (across > 0 && width > 0 && has_room_lines).then(|| {
            on(finer.find(|it| (it.0 > 1 || is_compact) && fits(it)).unwrap_or((across, down.max(1))))
        })
    }

    /// Whether the drawing may end here, on a line of posts.
    pub fn is_closed(&self) -> bool {
        (self.lines_read - 1).is_multiple_of(self.down)
    }

    pub fn read(&mut self, line: &[u8], alphabet: &Alphabet) -> Completed {
        let (margin, line) = line.split_at(self.indent.min(line.len()));
        if let Some(col) = margin.iter().position(|&code| code != b' ') {
            return Err(col);
        }
        self.read_row(line.trim_ascii_end(), alphabet).map_err(|col| self.indent + col)
    }

    fn read_row(&mut self, line: &[u8], alphabet: &Alphabet) -> Completed {
        if line.len() > self.width + 1 {
            return Err(self.width + 1);
        }
        let strokes: [u8; 256] = std::array::from_fn(|code| arms(alphabet.character(code as u8)));
        let code = |col: usize| line.get(col).copied().unwrap_or(b' ');
        let arms_at = |col: usize| strokes[usize::from(code(col))];
        let (depth, is_first) = (self.lines_read % self.down, self.lines_read == 0);
        self.lines_read += 1;
        let posts = (0..=self.width).step_by(self.across);
        let tiles = self.width / self.across * 2 + 1;

        if depth > 0 || self.is_underscored && !is_first {
            let begins_rooms = depth == 1 % self.down;
            self.rooms.resize(tiles, FLOOR);
            for col in 0..=self.width {
                let (is_post, tile) = (
                    col % self.across == 0,
                    &mut self.rooms[col / self.across * 2 + usize::from(col % self.across > 0)],
                );
                let is_bar = arms_at(col) == UPRIGHT;
                let is_floor_line = depth == 0 && code(col) == b'_';
                match () {
                    () if is_post && (begins_rooms || is_bar == (*tile == WALL)) && is_bar => *tile = WALL,
                    () if is_post && *tile == WALL || arms_at(col) != 0 && !is_floor_line => return Err(col),
                    () if is_floor_line => {}
                    () => write(tile, code(col), alphabet).ok_or(col)?,
                }
            }
        } else if self.down == 1 && !is_first {
            // No line lies between two of posts: a wall runs where the arms of both meet.
            let meets = |(tile, col): (&mut u8, usize)| {
                *tile = if *tile == WALL && arms_at(col) & NORTH != 0 { WALL } else { FLOOR }
            };
            self.rooms.iter_mut().step_by(2).zip(posts.clone()).for_each(meets);
        }
        if depth > 0 {
            return Ok([None, None]);
        }

        let mut walls = vec![WALL; tiles];
        for (tile, post) in walls.iter_mut().skip(1).step_by(2).zip(posts.clone()) {
            let span = post + 1..post + self.across;
            // Writing in a room hides the underscore beneath it, and the rest of the span has to tell.
            let shown = || {
                span.clone()
                    .filter(|&col| !self.is_underscored || is_first || matches!(code(col), b'_' | b' '))
            };
            let is_wall = match shown().next() {
                Some(col) => arms_at(col) & LEVEL != 0,
                None if span.is_empty() => arms_at(post) & EAST != 0 && arms_at(post + 1) & WEST != 0,
                None => return Err(span.start),
            };
            *tile = if is_wall { WALL } else { FLOOR };
            for col in shown() {
                if is_wall != (arms_at(col) & LEVEL != 0) || arms_at(col) & UPRIGHT != 0 {
                    return Err(col);
                }
                if !is_wall && arms_at(col) == 0 {
                    write(tile, code(col), alphabet).ok_or(col)?;
                }
            }
        }
        let rooms = (!is_first).then(|| std::mem::take(&mut self.rooms));
        if self.down == 1 && !self.is_underscored {
            self.rooms = vec![FLOOR; tiles];
            let reaching =
                self.rooms.iter_mut().step_by(2).zip(posts).filter(|&(_, col)| arms_at(col) & SOUTH != 0);
            reaching.for_each(|(tile, _)| *tile = WALL);
        }
        Ok([rooms, Some(walls)])
    }
}

/// Puts what is written on the floor on its tile, unless something else is there. Dots and trails say nothing.
fn write(tile: &mut u8, code: u8, alphabet: &Alphabet) -> Option<()> {
    let character = alphabet.character(code);
    let is_mark = "*+".contains(character)
        || CROSSES.contains(character) && *tile == code
        || ARROWS.contains(character) && marker_for(character).is_none();
    match (*tile, character) {
        (_, ' ' | '.' | '·') => {}
        (FLOOR | b'+', _) => *tile = if is_mark { b'+' } else { code },
        _ if is_mark || *tile == code => {}
        _ => return None,
    }
    Some(())
}

fn arms(character: char) -> u8 {
    match character {
        '-' | '_' | '—' | '–' | '─' | '━' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '═' | '╼' | '╾' => {
            LEVEL
        }
        '|' | '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '╽' | '╿' => {
            UPRIGHT
        }
        '┌'..='┏' | '╒'..='╔' | '╭' => EAST | SOUTH,
        '┐'..='┓' | '╕'..='╗' | '╮' => SOUTH | WEST,
        '└'..='┗' | '╘'..='╚' | '╰' => NORTH | EAST,
        '┘'..='┛' | '╛'..='╝' | '╯' => NORTH | WEST,
        '├'..='┣' | '╞'..='╠' => UPRIGHT | EAST,
        '┤'..='┫' | '╡'..='╣' => UPRIGHT | WEST,
        '┬'..='┳' | '╤'..='╦' => LEVEL | SOUTH,
        '┴'..='┻' | '╧'..='╩' => LEVEL | NORTH,
        '┼'..='╋' | '╪'..='╬' => LEVEL | UPRIGHT,
        '╵' | '╹' => NORTH,
        '╶' | '╺' => EAST,
        '╷' | '╻' => SOUTH,
        '╴' | '╸' => WEST,
        _ => 0,
    }
}
