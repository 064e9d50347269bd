//! Our own JSON records: one to a line, spread over lines, or in an array.

use std::borrow::Cow;

use maze_nav::{Direction, Markers, Maze, Position, Route, Size, SizeError};
use serde::Deserialize;

use super::{Found, Problem, Reading, clean::CleanRows, lines::Line};

#[derive(Deserialize)]
struct Record<'a> {
    rows: Option<Whole>,
    cols: Option<Whole>,
    start: Option<[Whole; 2]>,
    end: Option<[Whole; 2]>,
    #[serde(borrow)]
    grid: Vec<Text<'a>>,
    solved: Option<bool>,
    route: Option<String>,
}

/// A count, which some programs write as `5.0`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
struct Whole(usize);

impl TryFrom<f64> for Whole {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        (number >= 0.0 && number.fract() == 0.0)
            .then_some(Self(number as usize))
            .ok_or("expected a whole number")
    }
}

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// Whether some lines begin with a JSON object, or an array of them.
pub fn opens(lines: &[Line]) -> bool {
    let mut start =
        lines.iter().flat_map(|line| line.text.chars()).take(200).filter(|it| !it.is_whitespace()).peekable();
    start.next_if_eq(&'[');
    start.next() == Some('{')
        && start.next() == Some('"')
        && start.skip_while(|&it| it != '"').nth(1) == Some(':')
}

/// The mazes of a block that is JSON objects; `None` if it is other code, or JSON that holds only an array.
pub fn read(lines: &[Line]) -> Option<Vec<Reading>> {
    let is_array = opens(lines).then(|| lines[0].text.trim_start().starts_with('['))?;
    let text = match lines {
        [line] => Cow::Borrowed(line.text.as_str()),
        _ => Cow::Owned(lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")),
    };
    let records =
        if is_array { serde_json::from_str(&text) } else { serde_json::from_str(&text).map(|one| vec![one]) };
    match records {
        Ok(records) => Some(records.into_iter().map(|record: Record| record.into_maze(&lines[0])).collect()),
        // Someone else's JSON can be read as an array, unless that would ignore the ends that it gives.
        Err(error) if error.is_data() && !names_ends(&text) => None,
        Err(error) => {
            let line = &lines[error.line().saturating_sub(1).min(lines.len() - 1)];
            let cause = error.to_string();
            let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
            Some(vec![Err(bad(&format!("this is not a maze record: {cause}"))
                .at(line, error.column().saturating_sub(1)))])
        }
    }
}

fn names_ends(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["\"start", "\"end", "\"goal", "\"entr", "\"exit", "\"finish", "\"source", "\"target", "\"dest"]
        .iter()
        .any(|key| text.contains(key))
}

fn bad(cause: &str) -> Problem {
    Problem::BadRecord(cause.to_owned())
}

impl Record<'_> {
    fn into_maze(self, line: &Line) -> Reading {
        let mut found = self.pack(line.number).map_err(|problem| problem.at(line, 0))?.finish(&[])?;
        let size = found.sheet.maze.grid.size();
        if self.rows.is_some_and(|rows| rows.0 != size.rows())
            || self.cols.is_some_and(|cols| cols.0 != size.cols())
        {
            return Err(Problem::WrongSize(size).at(line, 0));
        }
        let [start, goal] = [self.start, self.end].map(|at| at.map(|[row, col]| Position::new(row.0, col.0)));
        let maze = &mut found.sheet.maze;
        if !(self.solved.is_some() && is_told_by_openings(maze, start, goal)) {
            maze.markers = Markers { starts: Vec::from_iter(start), goals: Vec::from_iter(goal) };
        }
        maze.check_markers().map_err(|error| bad(&error.to_string()).at(line, 0))?;
        if !maze.needs_markers() {
            maze.markers = Markers::default();
        }
        if let (Some(start), Some(letters)) = (start, &self.route) {
            mark_route(&mut found, start, letters).map_err(|problem| problem.at(line, 0))?;
        }
        Ok(found)
    }

    fn pack(&self, line: usize) -> Result<CleanRows, Problem> {
        let not_clean = || bad("the rows of \"grid\" must be equally long, and hold only # and .");
        let (first, rest) = self.grid.split_first().ok_or(SizeError::Empty)?;
        Size::new(self.grid.len(), first.0.len())?;
        let mut rows = CleanRows::begin(line, first.0.as_bytes()).ok_or_else(not_clean)?;
        for row in rest {
            rows.push(row.0.as_bytes())?.then_some(()).ok_or_else(not_clean)?;
        }
        Ok(rows)
    }
}

/// Whether a solved record's ends are just the tiles of the openings that its route happened to use.
fn is_told_by_openings(maze: &Maze, start: Option<Position>, goal: Option<Position>) -> bool {
    maze.ends().is_ok_and(|ends| {
        start.is_some_and(|at| ends.starts.contains(&at))
            && goal.map_or(ends.goals.is_empty(), |at| ends.is_goal(at))
    })
}

fn mark_route(found: &mut Found, start: Position, letters: &str) -> Result<(), Problem> {
    let grid = &found.sheet.maze.grid;
    let moves = letters.bytes().map(Direction::from_letter).collect::<Option<_>>();
    let route =
        moves.map(|moves| Route { start, moves }).filter(|route| route.tiles().all(|at| grid.is_floor(at)));
    let route = route.ok_or_else(|| bad("\"route\" must be moves N, E, S and W that keep to the floor"))?;
    found.marks = Some(route.marks(grid.size()));
    Ok(())
}
