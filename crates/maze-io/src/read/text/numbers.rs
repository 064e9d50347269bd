//! Numbers beside a maze: its size, a count of mazes, and what may be its ends.

use maze_nav::{End, Maze, Place, Position, Size};

use super::{conventions::end_named, lines::Line};
use crate::read::{Excerpt, Problem, ReadError, ReadOptions, Remedy};

/// A size and two ends.
const MOST_ON_A_LINE: usize = 6;
const LONGEST_LINE: usize = 60;

/// The numbers on a line that has a few, and nothing else.
pub fn on_line(text: &str) -> Option<Vec<usize>> {
    let text = text.trim_matches([' ', '\t', ',', ';', '"']);
    if text.len() > LONGEST_LINE || !text.starts_with(|it: char| it.is_ascii_digit() || it == '(') {
        return None;
    }
    // A leading zero, or too many digits for a side, makes it a row of a maze of digits.
    let is_plain = |part: &str| part.len() <= 7 && (part == "0" || !part.starts_with(['0', '+']));
    let parts =
        text.split([' ', '\t', ',', ';', '"', 'x', 'X', '×', '(', ')']).filter(|part| !part.is_empty());
    let numbers: Vec<usize> =
        parts.map(|part| part.parse().ok().filter(|_| is_plain(part))).collect::<Option<_>>()?;
    // A wall of one digit, around a blank floor.
    let is_wall = text.contains("  ")
        && text.split_whitespace().flat_map(str::bytes).all(|it| it == text.as_bytes()[0]);
    let is_row = is_wall
        || numbers.len() >= 3 && (numbers.iter().all(|&number| number <= 1) || text.contains(['x', 'X']));
    (!is_row && (1..=MOST_ON_A_LINE).contains(&numbers.len())).then_some(numbers)
}

/// The end and the two numbers of a line such as `Start: (1, 2)`.
pub fn named_on_line(text: &str) -> Option<(End, [usize; 2])> {
    let text = Some(text.trim_start()).filter(|text| text.len() <= LONGEST_LINE)?;
    let end = end_named(text.split(|it: char| !it.is_alphabetic()).next()?)?;
    let mut numbers = text.split(|it: char| !it.is_ascii_digit()).filter_map(|part| part.parse().ok());
    Some((end, [numbers.next()?, numbers.next()?]))
}

/// The lines of numbers around the rows of one maze.
#[derive(Default)]
pub struct Numbers {
    pub above: Vec<Line>,
    pub below: Vec<Line>,
    /// Whether a line numbered the columns.
    pub has_ruler: bool,
}

/// Numbers that may be ends. Nothing says whether they give the row first, or count from 0.
#[derive(Clone)]
pub struct Coordinates {
    /// A pair for the start and one for the end, if the numbers divide so.
    pub pairs: [Option<[usize; 2]>; 2],
    pub excerpt: Excerpt,
    /// Whether it is enough that some way of counting puts them on the openings.
    pub may_agree: bool,
}

impl Numbers {
    /// Whether the size says that a lone line is one row, and not a flat maze.
    pub fn promise_one_row(&self) -> bool {
        self.above
            .iter()
            .filter_map(|line| on_line(&line.text))
            .any(|it| matches!(it[..], [1, (1..), ..] | [(1..), 1]))
    }

    /// Whether the size says that the rows may be as short as a size is.
    pub fn promise_a_narrow_maze(&self) -> bool {
        self.above.last().and_then(|line| on_line(&line.text)).is_some_and(|it| matches!(it[..], [_, 1 | 2]))
    }

    /// Checks the size, if one is given, and returns whatever else there is.
    pub fn account_for(&self, size: Size, options: &ReadOptions) -> Result<Option<Coordinates>, ReadError> {
        let listed = |lines: &'_ [Line]| -> Vec<(usize, usize)> {
            let numbered =
                |line: &Line| on_line(&line.text).unwrap_or_default().into_iter().zip([line.number; 6]);
            lines.iter().flat_map(numbered).collect()
        };
        let lines = || self.above.iter().chain(&self.below);
        let excerpt = |number: usize| lines().find(|line| line.number == number).map(Line::excerpt);
        let above = listed(&self.above);
        let rest = match size_length(&above, size) {
            Some(length) => &above[length..],
            None if may_all_be_ends(&above, size, options) => &above[..],
            None => return Err(Problem::WrongSize(size).at(self.above[0].excerpt())),
        };
        let rest = [rest, &listed(&self.below)].concat();
        if let Some(excerpt) = rest.first().and_then(|&(_, line)| excerpt(line)) {
            let pair = |at: usize| {
                matches!(rest.len(), 2 | 4).then(|| Some([rest.get(at)?.0, rest.get(at + 1)?.0]))?
            };
            return Ok(Some(Coordinates { pairs: [pair(0), pair(2)], excerpt, may_agree: false }));
        }
        let mut named: Option<Coordinates> = None;
        for (line, (end, pair)) in lines().filter_map(|line| Some((line, named_on_line(&line.text)?))) {
            let first = || Coordinates { pairs: [None; 2], excerpt: line.excerpt(), may_agree: true };
            named.get_or_insert_with(first).pairs[end as usize] = Some(pair);
        }
        Ok(named)
    }
}

/// How many of these numbers, each with its line, give this size: in tiles or rooms, and in either order.
fn size_length(numbers: &[(usize, usize)], size: Size) -> Option<usize> {
    let tiles = [size.rows(), size.cols()];
    let rooms = tiles.iter().all(|side| side % 2 == 1).then(|| tiles.map(|side| side / 2));
    let is_alone = |at: usize| numbers.iter().filter(|other| other.1 == numbers[at].1).count() == 1;
    let both_from = |at: usize| {
        let (&(one, _), &(other, _)) = numbers.get(at).zip(numbers.get(at + 1))?;
        [Some(tiles), rooms]
            .into_iter()
            .flatten()
            .any(|it| it == [one, other] || it == [other, one])
            .then_some(at + 2)
    };
    let rows_at = |at: usize| {
        let is_rows = [Some(tiles), rooms]
            .into_iter()
            .flatten()
            .any(|it| numbers.get(at).is_some_and(|n| n.0 == it[0]));
        (is_rows && is_alone(at)).then_some(at + 1)
    };
    // A contest's input may count its mazes before it gives the size of the first.
    let after_a_count =
        || is_alone(0).then(|| both_from(1).or_else(|| rows_at(1).filter(|_| tiles[0] == tiles[1])))?;
    if numbers.is_empty() { Some(0) } else { both_from(0).or_else(after_a_count).or_else(|| rows_at(0)) }
}

/// Whether numbers that give no size could be ends, rather than the size of a maze that has lost rows.
fn may_all_be_ends(numbers: &[(usize, usize)], size: Size, options: &ReadOptions) -> bool {
    let sides = [size.rows(), size.cols()];
    let is_on_grid = |one: usize, other: usize| {
        one.min(other) <= sides[0].min(sides[1]) && one.max(other) <= sides[0].max(sides[1])
    };
    match *numbers {
        [(one, _), (other, _)] => {
            is_on_grid(one, other)
                && (options.has_place() || !sides.contains(&one) && !sides.contains(&other))
        }
        [(one, line), (other, same_line), _, _, ..] => line == same_line && is_on_grid(one, other),
        _ => false,
    }
}

impl Coordinates {
    /// Refuses a maze whose ends these may be, unless its markers or the openings settle the matter.
    pub fn check(&self, maze: &Maze) -> Result<(), ReadError> {
        let ends = maze.ends().ok();
        let is_an_end =
            |&(_, at): &(End, Position)| ends.as_ref().is_some_and(|it| it.is_start(at) || it.is_goal(at));
        if !maze.markers.is_empty()
            || self.may_agree && self.readings().any(|(tiles, _)| tiles.iter().all(is_an_end))
        {
            return Ok(());
        }
        let remedy = |(tiles, meaning): (Vec<(End, Position)>, String)| Remedy {
            options: tiles
                .into_iter()
                .fold(ReadOptions::default(), |it, (end, at)| it.with_place(end, Place::Tile(at))),
            meaning,
        };
        Err(Problem::MayBeEnds.at(self.excerpt.clone()).with_remedies(self.readings().map(remedy)))
    }

    /// The ends under each way of counting, and its name.
    fn readings(&self) -> impl Iterator<Item = (Vec<(End, Position)>, String)> {
        [(false, 0), (false, 1), (true, 0), (true, 1)].into_iter().filter_map(
            |(is_x_y, first): (bool, usize)| {
                let tile = |(end, [one, other]): (End, [usize; 2])| {
                    let (one, other) = (one.checked_sub(first)?, other.checked_sub(first)?);
                    Some((end, if is_x_y { Position::new(other, one) } else { Position::new(one, other) }))
                };
                let pairs =
                    End::BOTH.into_iter().zip(self.pairs).filter_map(|(end, pair)| Some((end, pair?)));
                let tiles = pairs.map(tile).collect::<Option<Vec<_>>>().filter(|tiles| !tiles.is_empty())?;
                Some((
                    tiles,
                    format!("them for {} from {first}", if is_x_y { "x and y" } else { "row and column" }),
                ))
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::{super::lines, *};

    #[test]
    fn numbers_are_a_size_or_may_be_ends() {
        let account = |above: &str| {
            let numbers = Numbers { above: lines::of(above), ..Numbers::default() };
            match numbers.account_for(Size::new(5, 9).unwrap(), &ReadOptions::default()) {
                Ok(None) => "size".to_owned(),
                Ok(Some(coordinates)) => format!("{:?}", coordinates.pairs),
                Err(error) => error.to_string(),
            }
        };
        let wrong = "1:1: the size given here does not match the maze, which is 5x9";
        for (above, expected) in [
            ("5 9", "size"),
            ("9¦5", "size"),
            ("4x2", "size"),
            ("5", "size"),
            ("12¦5,9", "size"),
            ("5 9 1 2", "[Some([1, 2]), None]"),
            ("5 9¦(1, 2)¦(3, 4)", "[Some([1, 2]), Some([3, 4])]"),
            ("0 0¦4 8", "[Some([0, 0]), Some([4, 8])]"),
            ("5 9¦7", "[None, None]"),
            ("5 9¦Exit: 3, 4", "[None, Some([3, 4])]"),
            ("4 9", wrong),
            ("6 9¦1 1¦3 3", wrong),
            ("6", wrong),
        ] {
            assert_eq!(account(above), expected, "{above}");
        }
    }
}
