use std::{borrow::Cow, hint::select_unpredictable, io::Read, ops::Range};

use maze_nav::{Ink, Picture, Position, Printed, TileSet};

use super::{
    fit::{Likeness, Pattern},
    line::Line,
    search::{Search, Sighting},
    spelling,
};
use crate::{
    Sheet,
    read::{
        Problem, ReadError,
        text::{decoded, visible},
    },
};

const MAX_BYTES: usize = 1_000_000_000;
const MAX_LINES: usize = 20_000_000;
/// No right answer has nearly so many characters, and any further ones are taken for the last.
const MAX_INKS: usize = 16;

/// Looks for the answers to some mazes in any number of outputs.
///
/// ```
/// use maze_nav::Printed;
///
/// let mazes: [maze_io::Sheet; 1] = ["#####\n..#.#\n#.#.#\n#...#\n###.#".parse()?];
/// let output = "0 | @@@@@\n1 | oo@ @\n2 | @o@ @\n3 | @ooo@\n4 | @@@o@\n";
/// let printed = maze_io::Finder::new(&mazes).find(output.as_bytes())?;
/// assert!(matches!(&printed[..], [Printed::Picture(it)] if it.inks[0].tiles.len() == 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Finder<'a> {
    sheets: &'a [Sheet],
    search: Search<'a>,
}

impl<'a> Finder<'a> {
    /// For the mazes that were set, in their order.
    pub fn new(sheets: &'a [Sheet]) -> Self {
        Self { sheets, search: Search::new(sheets.iter().map(|sheet| &sheet.maze.grid)) }
    }

    /// All that an output holds, in order. It fails only if the output cannot be read, or is past a limit.
    pub fn find(&self, output: impl Read) -> Result<Vec<Printed>, ReadError> {
        let too_long = || Problem::AnswerTooLong { bytes: MAX_BYTES, lines: MAX_LINES }.into();
        let (mut output, mut bytes, mut breaks) = (decoded(output), Vec::new(), 0);
        while let count @ 1.. = output.by_ref().take(1 << 20).read_to_end(&mut bytes)? {
            breaks += memchr::memchr2_iter(b'\n', b'\r', &bytes[bytes.len() - count..]).count();
            if bytes.len() > MAX_BYTES || breaks > 2 * MAX_LINES {
                return Err(too_long());
            }
        }
        let text = encoding_rs::UTF_8.decode_without_bom_handling(&bytes).0;
        let lines = || text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
        if breaks > MAX_LINES && lines().count() > MAX_LINES {
            return Err(too_long());
        }
        Ok(self.find_in(&lines().map(|line| Line::new(as_seen(line))).collect::<Vec<_>>()))
    }

    fn find_in(&self, lines: &[Line]) -> Vec<Printed> {
        let texts = |range: Range<usize>| {
            spelling::texts(lines[range].iter().map(|line| &*line.text)).into_iter().map(Printed::Text)
        };
        let (sightings, mut printed, mut from) = (self.search.sightings(lines), Vec::new(), 0);
        if sightings.iter().all(|it| it.fit.errors > 0) && self.is_transposed_in(lines) {
            return vec![Printed::Transposed];
        }
        for sighting in &sightings {
            let top = sighting.fit.rows[0].0;
            printed.extend(texts(from..top));
            printed.push(Printed::Picture(self.picture(lines, sighting)));
            from = sighting.fit.end();
            // A record has its route on the line of its maze.
            if lines[top].is_record {
                printed.extend(texts(top..from));
            }
        }
        printed.extend(texts(from..lines.len()));
        printed
    }

    fn is_transposed_in(&self, lines: &[Line]) -> bool {
        let [sheet] = self.sheets else { return false };
        if lines.len() < sheet.maze.grid.size().cols().max(3) {
            return false;
        }
        let transposed = sheet.maze.grid.transposed();
        let pattern = Pattern::new(&transposed);
        (0..lines.len()).any(|top| pattern.fit(lines, top, Likeness::Exact, None).is_some())
    }

    fn picture(&self, lines: &[Line], Sighting { maze, fit }: &Sighting) -> Picture {
        let (grid, own_floor) = (self.search.grid(*maze), self.sheets[*maze].style.floor);
        let (size, bare) = (grid.size(), if own_floor == '+' { ' ' } else { own_floor });
        let (mut floor, mut inks) = (grid.floor().clone(), Vec::<Ink>::new());
        for row in 0..size.rows() {
            for (col, symbol) in fit.marked(lines, row, size.cols(), bare) {
                let at = Position::new(row, col);
                let is_wall = fit.layout.is_wall(symbol, fit.wall, at, !grid.is_floor(at));
                // Walls come as if by chance, so the branches are on rarer things: damage and ink.
                if is_wall == grid.is_floor(at) {
                    if is_wall {
                        floor.remove(at);
                    } else {
                        floor.insert(at);
                    }
                }
                let mark = select_unpredictable(is_wall, ' ', symbol);
                if [' ', bare].contains(&mark) || mark.is_whitespace() {
                    continue;
                }
                let number =
                    inks.iter().position(|ink| ink.symbol == symbol).unwrap_or(inks.len().min(MAX_INKS - 1));
                if number == inks.len() {
                    inks.push(Ink { symbol, tiles: TileSet::new(size) });
                }
                inks[number].tiles.insert(at);
            }
        }
        Picture { maze: self.search.firsts[*maze], floor, inks }
    }
}

/// A line without colour codes, or the NULs that C programs print after a row.
fn as_seen(line: &str) -> Cow<'_, str> {
    let is_plain = line.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b'\t' | b' '..=b'~'));
    if is_plain { line.into() } else { visible(line).into() }
}
