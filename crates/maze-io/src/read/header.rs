//! A size above a maze: one or two numbers, on one or two lines.

use maze_nav::Size;

use super::{Problem, ReadError, lines::Line};

/// The numbers on a line that has nothing else, if there are one or two.
pub fn numbers(text: &str) -> Option<Vec<usize>> {
    const LONGEST_HEADER: usize = 40;
    let text = Some(text.trim_matches([' ', '\t', ',', ';'])).filter(|text| text.len() <= LONGEST_HEADER)?;
    let parts = text.split([' ', '\t', ',', ';', 'x', 'X', '×']).filter(|part| !part.is_empty());
    // A leading zero, or too many digits for a side, makes it a row of a maze of digits.
    let number = |part: &str| part.parse().ok().filter(|_| part.len() <= 7 && !part.starts_with(['0', '+']));
    let numbers: Vec<usize> = parts.map(number).collect::<Option<_>>()?;
    (matches!(numbers.len(), 1 | 2) && text.starts_with(|first: char| first.is_ascii_digit()))
        .then_some(numbers)
}

/// How many of these lines, from the first, could be a header.
pub fn length(lines: &[Line]) -> usize {
    let counts: Vec<usize> =
        lines.iter().take(2).map_while(|line| Some(numbers(&line.text)?.len())).collect();
    // A contest's input may count its mazes before it gives the size of the first.
    if counts.first() == Some(&1) { counts.len() } else { counts.len().min(1) }
}

/// Checks that a header, if there is one, gives this size: in tiles or in rooms, and in either order.
pub fn check(header: &[Line], size: Size) -> Result<(), ReadError> {
    let given: Vec<usize> = header.iter().filter_map(|line| numbers(&line.text)).flatten().collect();
    let tiles = [size.rows(), size.cols()];
    let rooms = tiles.iter().all(|side| side % 2 == 1).then(|| tiles.map(|side| side / 2));
    let matches = |[rows, cols]: [usize; 2]| match given[..] {
        [only] => only == rows,
        [one, other] | [_, one, other] => [one, other] == [rows, cols] || [other, one] == [rows, cols],
        _ => given.is_empty(),
    };
    let is_count_and_side = header.len() == 2 && given.len() == 2 && [given[1]; 2] == tiles;
    if matches(tiles) || rooms.is_some_and(matches) || is_count_and_side {
        Ok(())
    } else {
        Err(Problem::WrongSize(size).at(&header[0], 0))
    }
}
