//! What `solve`, `generate` and `book` share: working out what a sheet is to show.

use maze_io::{AnySheet, Format, ShapeSheet, Sheet, Visited};
use maze_nav::TileSet;
use maze_solve::Method;

use crate::report::{Message, no_route};

/// A distance takes four bytes, where a tile takes a bit.
const MAX_DISTANCES: usize = 1_000_000_000;

#[derive(Clone, Copy, Default)]
pub struct Solving {
    /// How to find the route, if one is wanted.
    pub method: Option<Method>,
    /// The format to be written, where that is not the sheet's own.
    pub format: Option<Format>,
    pub shows_explored: bool,
    pub shows_distances: bool,
}

impl Solving {
    /// Refuses to work out what would not be shown.
    pub fn checked(self) -> Result<Self, Message> {
        if self.shows_explored && self.method == Some(Method::Shortest) {
            let cause = "the shortest method takes short cuts, and keeps no record of what it explores";
            return Err(Message::error(cause).help("--method bfs finds a route that is as short"));
        }
        if self.shows_distances && self.format.is_some_and(Format::is_text) {
            return Err(distances_need_room());
        }
        if self.shows_distances && self.shows_explored && self.format == Some(Format::Npy) {
            return Err(
                Message::error("an array holds either --distances or --explored").help("write one for each")
            );
        }
        Ok(self)
    }

    /// Adds it all to a sheet, and gives the reason if there is no route.
    pub fn apply(self, sheet: &mut AnySheet) -> Result<Option<Message>, Message> {
        match sheet {
            AnySheet::Tiles(sheet) => self.tiles(sheet),
            AnySheet::Shape(sheet) => self.shape(sheet),
        }
    }

    pub fn tiles(self, sheet: &mut Sheet) -> Result<Option<Message>, Message> {
        if self.method.is_none() && !self.shows_distances {
            return Ok(None);
        }
        let (grid, size, ends) = (&sheet.maze.grid, sheet.maze.grid.size(), sheet.maze.ends()?);
        if self.shows_distances {
            self.format.ok_or_else(distances_need_room)?;
            if size.tiles() > MAX_DISTANCES {
                return Err(Message::error(
                    "the maze is past the limit of 1,000,000,000 tiles for --distances",
                ));
            }
            sheet.distances =
                Some(maze_solve::distances(grid, ends.starts().iter().map(|&at| size.number(at))));
        }
        let Some(method) = self.method else { return Ok(None) };
        // Only JSON shows the counts and the order, which take time and memory.
        let is_json = self.format == Some(Format::Json);
        let solution = if self.shows_explored {
            let visited = sheet.visited.insert(Visited { tiles: TileSet::new(size), order: Vec::new() });
            maze_solve::explore(grid, &ends, method, |at| {
                visited.tiles.insert(at);
                visited.order.extend(is_json.then_some(at));
            })
        } else if is_json {
            maze_solve::solve(grid, &ends, method)
        } else {
            maze_solve::find_route(grid, &ends, method).into()
        };
        let remark = solution.route.is_none().then(|| no_route(grid, &ends, method));
        sheet.solution = Some(solution);
        Ok(remark)
    }

    fn shape(self, sheet: &mut ShapeSheet) -> Result<Option<Message>, Message> {
        let (maze, [start, goal]) = (&sheet.maze, sheet.maze.ends);
        if let Some(method) = self.method.filter(|&method| method != Method::Shortest) {
            let cause = format_args!("{method} needs tiles, and a {} has none", maze.mesh.shape());
            return Err(Message::error(cause).help("leave out --method and --explored"));
        }
        sheet.distances = self.shows_distances.then(|| maze_solve::distances(&maze.graph(), [start]));
        sheet.path = self.method.map(|_| maze_solve::shortest_path(&maze.graph(), maze.ends));
        let remark = || Message::no_route(format_args!("walls cut room {start} off from room {goal}"));
        Ok((sheet.path == Some(None)).then(remark))
    }
}

fn distances_need_room() -> Message {
    Message::error("text has no room for --distances")
        .help("use --format json, or name a picture or a .npy file with --output")
}
