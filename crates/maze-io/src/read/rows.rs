//! Decides what a block of lines is: one maze, with or without a header, or a flat maze on each line.

use std::collections::HashSet;

use super::{
    Found, Problem, ReadError, ReadOptions, Reading,
    clean::CleanRows,
    header, layout,
    lines::Line,
    meaning::{self, Meant, marker_for},
    tiles::Spelling,
    titles,
};
use crate::InputFormat;

/// The mazes in a block of text.
pub fn read(lines: &[Line], options: &ReadOptions) -> Vec<Reading> {
    let keeps_spaces = options.keeps_spaces();
    let lines = if keeps_spaces { lines } else { trim_blanks(lines) };
    if lines.iter().all(Line::is_blank)
        || matches!(lines, [only] if titles::is_slight(only) && options.format.is_none())
    {
        return Vec::new();
    }
    if !keeps_spaces && lines.iter().any(Line::is_blank) {
        // A blank line is a row only where the floor is blank. Otherwise it is as good as empty.
        let shown: Vec<Line> = lines.iter().filter(|line| !line.is_blank()).cloned().collect();
        let parts = || lines.split(Line::is_blank).filter(|part| !part.is_empty());
        let is_double_spaced = parts().all(|part| part.len() == 1);
        let has_blank_floor =
            || matches!(&interpret(&shown, Spelling::Text, options)[..], [Ok(it)] if it.has_blank_floor);
        if is_double_spaced && shown.len() > 2 || !has_blank_floor() {
            return if is_double_spaced {
                read(&shown, options)
            } else {
                parts().flat_map(|it| read(it, options)).collect()
            };
        }
    }
    match options.answers_wall {
        Some(wall) => read_answers(lines, wall, options),
        None => read_spelled(lines, Spelling::Text, options),
    }
}

/// A program may print mazes of several sizes, numbers and ornaments, with nothing between them.
fn read_answers(lines: &[Line], wall: char, options: &ReadOptions) -> Vec<Reading> {
    // The first rows are enough to learn the maze's characters from.
    let walled: HashSet<char> = lines
        .iter()
        .filter(|line| line.text.contains(wall))
        .take(8)
        .flat_map(|line| line.text.chars())
        .collect();
    let is_tile =
        |it: &char| titles::is_answer_tile(*it, wall) || walled.contains(it) && marker_for(*it).is_none();
    let is_row = |line: &Line| {
        let shown = || line.text.chars().filter(|&it| it != ' ' && marker_for(it).is_none());
        // A row of a maze with a blank floor may show nothing but a marker.
        let is_sparse = || line.is_blank() || shown().next().is_none() && line.text.contains(' ');
        walled.is_empty() || is_sparse() || 2 * shown().filter(is_tile).count() > shown().count()
    };
    let read_stretch = |stretch: &[Line]| {
        let readings = read_spelled(stretch, Spelling::Text, options);
        let runs = || stretch.chunk_by(|one, next| one.width() == next.width());
        if readings.iter().all(Result::is_ok) || runs().count() == 1 {
            return readings;
        }
        runs().flat_map(|run| read_spelled(run, Spelling::Text, options)).collect()
    };
    lines.split(|line| !is_row(line)).filter(|stretch| !stretch.is_empty()).flat_map(read_stretch).collect()
}

/// The mazes in lines that are all part of them.
pub fn read_spelled(lines: &[Line], spelling: Spelling, options: &ReadOptions) -> Vec<Reading> {
    interpret(lines, spelling, options).into_iter().map(|reading| reading.map(|it| it.found)).collect()
}

fn interpret(lines: &[Line], spelling: Spelling, options: &ReadOptions) -> Vec<Result<Meant, ReadError>> {
    let flat = |line| folded(line, spelling, options);
    if options.format == Some(InputFormat::Flat) {
        return lines.iter().map(flat).collect();
    }
    let as_rows = |lines| meaning::assign(&layout::split(lines, spelling, options.format)?, options);
    let with_header = |count: usize| {
        let (header, rows) = lines.split_at(count);
        let fitting =
            |meant: Meant| header::check(header, meant.found.sheet.maze.grid.size()).map(|()| meant);
        match rows {
            [] => Err(Problem::LoneHeader.at(&lines[0], 0)),
            [line] => as_rows(rows)
                .and_then(fitting)
                .or_else(|error| flat(line).and_then(fitting).map_err(|_| error)),
            _ => as_rows(rows).and_then(fitting),
        }
    };
    let header_lines = if spelling == Spelling::Text { header::length(lines) } else { 0 };
    if header_lines > 0 {
        // The first rows of a narrow maze of digits look like a header too.
        let is_all_digits = lines.iter().all(|line| line.text.contains(|it: char| it.is_ascii_digit()));
        let shorter = |error| (1..header_lines).find_map(|count| with_header(count).ok()).ok_or(error);
        let headless =
            |error| (is_all_digits && lines.len() > 2).then(|| as_rows(lines).ok()).flatten().ok_or(error);
        return vec![with_header(header_lines).or_else(shorter).or_else(headless)];
    }
    match lines {
        [line] if options.format.is_none() => vec![flat(line)],
        _ if spelled_flat_mazes(lines, spelling, options) => lines.iter().map(flat).collect(),
        _ => vec![as_rows(lines)],
    }
}

fn folded(line: &Line, spelling: Spelling, options: &ReadOptions) -> Result<Meant, ReadError> {
    meaning::assign(&layout::split(std::slice::from_ref(line), spelling, None)?.folded()?, options)
}

/// Whether each of these lines is a maze, rather than a row of one.
pub fn are_flat_mazes(lines: &[Line], options: &ReadOptions) -> bool {
    options.format == Some(InputFormat::Flat) || spelled_flat_mazes(lines, Spelling::Text, options)
}

fn spelled_flat_mazes(lines: &[Line], spelling: Spelling, options: &ReadOptions) -> bool {
    /// From this length up, a row hardly ever folds into a maze by chance.
    const TELLING_LENGTH: usize = 25;
    let folds = |line: &Line| folded(line, spelling, options).is_ok_and(|meant| is_credible(&meant.found));
    if options.format.is_some() || !lines.iter().take(2).any(folds) {
        return false;
    }
    let folding = lines.iter().filter(|line| folds(line)).count();
    match layout::split(lines, spelling, None).and_then(|tiles| meaning::assign(&tiles, options)) {
        Ok(as_rows) => folding == lines.len() && !is_credible(&as_rows.found),
        // One misprinted string is then reported on its own, and the others are still read.
        Err(_) => {
            folding == lines.len()
                || 2 * folding >= lines.len() && lines.iter().all(|it| it.width() >= TELLING_LENGTH)
        }
    }
}

/// Whether a maze's first row could instead be the first of a list of flat mazes.
pub fn could_start_flat_list(rows: &CleanRows, options: &ReadOptions) -> bool {
    let (width, side) = (rows.size().cols(), rows.size().cols().isqrt());
    // A top wall with its doors folds into a maze too, but one with next to no floor.
    side * side == width
        && rows.floor_tiles() + 1 >= side
        && folded(&rows.line(0), Spelling::Text, options).is_ok_and(|it| is_credible(&it.found))
}

/// Whether a reading has ends, or is walled all round and waits to be given some.
fn is_credible(found: &Found) -> bool {
    let maze = &found.sheet.maze;
    let is_closed =
        || maze.markers.is_empty() && maze.grid.openings().is_empty() && !maze.grid.floor().is_empty();
    maze.ends().is_ok() || is_closed()
}

fn trim_blanks(lines: &[Line]) -> &[Line] {
    let first = lines.iter().position(|line| !line.is_blank()).unwrap_or(0);
    &lines[first..lines.iter().rposition(|line| !line.is_blank()).map_or(0, |last| last + 1)]
}
