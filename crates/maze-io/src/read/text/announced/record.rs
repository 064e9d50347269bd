//! Our own JSON records: one to a line, spread over lines, or in an array.

use std::{borrow::Cow, collections::BTreeMap};

use maze_nav::{Direction, Grid, Markers, Maze, Position, Route, Size, TileSet};
use serde::{Deserialize, de::IgnoredAny};

use crate::{
    read::{
        Excerpt, Found, Problem,
        found::Reading,
        text::{conventions::end_named, lines::Line},
    },
    record::{self, Tile, markers_meant},
};

type Record<'a> = record::Record<Vec<Text<'a>>, String>;

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// The mazes of some JSON that is our records; `None` if it is anything else.
pub fn read(lines: &[Line]) -> Option<Vec<Reading>> {
    let text = match lines {
        [line] => Cow::Borrowed(line.text.as_str()),
        _ => Cow::Owned(lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")),
    };
    let is_array = text.trim_start().starts_with('[');
    let records: Vec<Record> =
        if is_array { serde_json::from_str(&text).ok()? } else { vec![serde_json::from_str(&text).ok()?] };
    // Ours give the ends under two keys only, so a record without those may give them under others.
    let names_other_ends = || {
        let keys = serde_json::from_str::<BTreeMap<String, Option<IgnoredAny>>>(&text).unwrap_or_default();
        keys.keys().any(|key| {
            !["start", "end", "starts", "ends"].contains(&key.as_str()) && end_named(key).is_some()
        })
    };
    if records.iter().any(|record| record.rows.is_none() && record.end.is_none()) && names_other_ends() {
        return None;
    }
    let at = || Excerpt::new(lines[0].number, &lines[0].text, 0..0);
    records
        .iter()
        .map(|record| Some(record.found(record.grid()?, lines[0].number).map_err(|problem| problem.at(at()))))
        .collect()
}

impl Record<'_> {
    /// The grid, if its rows are equally long and hold only `#` and `.`.
    fn grid(&self) -> Option<Grid> {
        let size = Size::new(self.grid.len(), self.grid.first()?.0.len()).ok()?;
        self.grid.iter().all(|row| row.0.len() == size.cols()).then_some(())?;
        let mut floor = TileSet::new(size);
        let mut is_clean = |(at, row): (usize, &Text)| {
            floor.set_row_where(at, row.0.as_bytes(), b'#') + floor.set_row_where(at, row.0.as_bytes(), b'.')
                == size.cols()
        };
        self.grid.iter().enumerate().all(&mut is_clean).then(|| Grid::from_floor(floor))
    }

    fn found(&self, grid: Grid, line: usize) -> Result<Found, Problem> {
        let size = grid.size();
        if self.rows.is_some_and(|rows| rows.0 != size.rows())
            || self.cols.is_some_and(|cols| cols.0 != size.cols())
        {
            return Err(Problem::WrongSize(size));
        }
        let listed = |tiles: &Option<Vec<Tile>>| {
            let mut tiles: Vec<Position> = tiles.iter().flatten().map(|&tile| tile.into()).collect();
            tiles.sort_unstable();
            tiles
        };
        let markers = if self.starts.is_some() || self.ends.is_some() {
            Markers { starts: listed(&self.starts), goals: listed(&self.ends) }
        } else {
            markers_meant(
                &grid,
                [self.start, self.end].map(|tile| tile.map(Position::from)),
                self.solved.is_some(),
            )
        };
        let mut found = Found::plain(Maze { grid, markers }, Some(line));
        found.sheet.maze.check_markers().map_err(|error| Problem::BadRecord(error.to_string()))?;
        if let (Some(start), Some(Some(letters))) = (self.start, &self.route) {
            let moves = letters.bytes().map(Direction::from_letter).collect::<Option<_>>();
            let route = moves
                .map(|moves| Route { start: start.into(), moves })
                .filter(|it| it.tiles().all(|at| found.sheet.maze.grid.is_floor(at)));
            let bad =
                || Problem::BadRecord("\"route\" must be moves N, E, S and W that keep to the floor".into());
            found.marks = Some(route.ok_or_else(bad)?.marks(size));
        }
        Ok(found)
    }
}
