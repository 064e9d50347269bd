//! Our own JSON records: one to a line, spread over lines, or in an array.

use std::borrow::Cow;

use maze_nav::{Direction, Grid, Markers, Maze, Position, Route, Size, TileSet};

use super::shape_record;
use crate::{
    Keys,
    keys::{Object, Text},
    read::{
        Entry, Excerpt, Found, Problem, ReadError,
        text::{conventions::end_named, lines::Line},
    },
    record::{Tile, Whole, markers_meant},
};

/// Keys of ours that describe an old solution.
const STALE: [&str; 7] = ["solved", "length", "steps", "explored", "visited", "distances", "points"];
const OF_THE_MAZE: [&str; 9] = ["rows", "cols", "start", "end", "starts", "ends", "grid", "masked", "route"];

/// The mazes of some JSON that is our records; `None` if it is anything else, or if more of it may be to come.
pub fn read(lines: &[Line], is_whole: bool) -> Option<Vec<Result<Entry, ReadError>>> {
    let (text, line) = (joined(lines), lines[0].number);
    let refusal = |problem: Problem| problem.at(Excerpt::new(line, &lines[0].text, 0..0));
    let is_array = text.trim_start().starts_with('[');
    let objects =
        if is_array { serde_json::from_str(&text) } else { serde_json::from_str(&text).map(|it| vec![it]) };
    let objects: Vec<Object> = match objects {
        Ok(objects) => objects,
        Err(error) if (is_whole || !error.is_eof()) && shape_record::begins(&text) => {
            return Some(vec![Err(refusal(Problem::BadRecord(format!(
                "the shape's record is damaged: {error}"
            ))))]);
        }
        Err(_) => return None,
    };
    let entry = |object: Object| {
        let entry = if shape_record::is_one(&object) {
            shape_record::read(object).map(|sheet| Entry::Shape { sheet, line }).map_err(Problem::BadRecord)
        } else {
            Record::of(object)?.found(line).map(Entry::Tiles)
        };
        Some(entry.map_err(refusal))
    };
    objects.into_iter().map(entry).collect()
}

/// The keys of another program's object, but for the longest, which holds its maze, and those that we write.
pub fn foreign_keys(lines: &[Line]) -> Option<Keys> {
    let text = joined(lines);
    let mut object: Object = serde_json::from_str(&text).ok()?;
    let lists = object.0.iter().enumerate().filter(|(_, (_, value))| value.get().starts_with(['[', '{']));
    let maze = lists.max_by_key(|(_, (_, value))| value.get().len())?.0;
    object.0.remove(maze);
    Some(object.rest(&[&STALE[..], &OF_THE_MAZE].concat()))
}

fn joined(lines: &[Line]) -> Cow<'_, str> {
    match lines {
        [line] => Cow::Borrowed(line.text.as_str()),
        _ => Cow::Owned(lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")),
    }
}

struct Record {
    grid: Grid,
    size: [Option<Whole>; 2],
    ends: [Option<Tile>; 2],
    lists: [Option<Vec<Tile>>; 2],
    is_masked: bool,
    is_solved: bool,
    route: Option<String>,
    keys: Keys,
}

impl Record {
    /// `None` unless every key of ours holds what ours does.
    fn of(mut object: Object) -> Option<Self> {
        let size = [object.take("rows").ok()?, object.take("cols").ok()?];
        let ends = [object.take("start").ok()?, object.take("end").ok()?];
        let lists = [object.take("starts").ok()?, object.take("ends").ok()?];
        // Ours give the ends under those keys only, so a record without them may give them under others.
        if size[0].is_none() && ends[1].is_none() && object.0.iter().any(|(key, _)| end_named(key).is_some())
        {
            return None;
        }
        Some(Self {
            grid: grid(&object.take::<Vec<Text>>("grid").ok()??)?,
            size,
            ends,
            lists,
            is_masked: object.take("masked").ok().flatten() == Some(true),
            is_solved: object.take::<bool>("solved").ok()?.is_some(),
            route: object.take("route").ok()?,
            keys: object.rest(&STALE),
        })
    }

    fn found(self, line: usize) -> Result<Found, Problem> {
        let (grid, size) = (self.grid, self.size);
        if size
            .into_iter()
            .zip([grid.size().rows(), grid.size().cols()])
            .any(|(said, is)| said.is_some_and(|it| it.0 != is))
        {
            return Err(Problem::WrongSize(grid.size()));
        }
        let ends @ [start, goal] = self.ends.map(|tile| tile.map(Position::from));
        let markers = if self.lists.iter().any(Option::is_some) {
            let [starts, goals] = self.lists.map(|tiles| {
                let mut tiles: Vec<Position> = tiles.into_iter().flatten().map(Position::from).collect();
                tiles.sort_unstable();
                tiles
            });
            Markers { starts, goals }
        } else if self.is_masked {
            Markers { starts: Vec::from_iter(start), goals: Vec::from_iter(goal) }
        } else {
            markers_meant(&grid, ends, self.is_solved)
        };
        let mut found = Found::plain(Maze { grid, markers }, Some(line));
        (found.sheet.is_masked, found.sheet.keys) = (self.is_masked, self.keys);
        let maze = &found.sheet.maze;
        maze.check_markers().map_err(|error| Problem::BadRecord(error.to_string()))?;
        if let (Some(start), Some(letters)) = (start, self.route) {
            let moves = letters.bytes().map(Direction::from_letter).collect::<Option<_>>();
            let route = moves
                .map(|moves| Route { start, moves })
                .filter(|it| it.tiles().all(|at| maze.grid.is_floor(at)));
            let bad =
                || Problem::BadRecord("\"route\" must be moves N, E, S and W that keep to the floor".into());
            found.marks = Some(route.ok_or_else(bad)?.marks(maze.grid.size()));
        }
        Ok(found)
    }
}

/// The grid, if its rows are equally long and hold only `#` and `.`.
fn grid(rows: &[Text]) -> Option<Grid> {
    let size = Size::new(rows.len(), rows.first()?.0.len()).ok()?;
    rows.iter().all(|row| row.0.len() == size.cols()).then_some(())?;
    let mut floor = TileSet::new(size);
    let mut is_clean = |(at, row): (usize, &Text)| {
        floor.set_row_where(at, row.0.as_bytes(), b'#') + floor.set_row_where(at, row.0.as_bytes(), b'.')
            == size.cols()
    };
    rows.iter().enumerate().all(&mut is_clean).then(|| Grid::from_floor(floor))
}
