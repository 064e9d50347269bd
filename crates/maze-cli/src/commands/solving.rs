//! What `solve`, `generate` and `book` share: working out what a sheet is to show.

use maze_io::{AnySheet, Format, ShapeSheet, Sheet};
use maze_solve::Method;

use crate::report::{Message, no_route};

#[derive(Clone, Copy)]
pub struct Solving {
    /// How to find the route, if one is wanted.
    pub method: Option<Method>,
    /// The format to be written, where that is not the sheet's own.
    pub format: Option<Format>,
}

impl Solving {
    /// Adds it all to a sheet, and gives the reason if there is no route.
    pub fn apply(self, sheet: &mut AnySheet) -> Result<Option<Message>, Message> {
        match sheet {
            AnySheet::Tiles(sheet) => self.tiles(sheet),
            AnySheet::Shape(sheet) => self.shape(sheet),
        }
    }

    pub fn tiles(self, sheet: &mut Sheet) -> Result<Option<Message>, Message> {
        let Some(method) = self.method else { return Ok(None) };
        let (grid, ends) = (&sheet.maze.grid, sheet.maze.ends()?);
        // Only JSON shows the steps, which take time to count.
        let solution = if self.format == Some(Format::Json) {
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
        sheet.path = self.method.map(|_| maze_solve::shortest_path(&maze.graph(), maze.ends));
        let remark = || Message::no_route(format_args!("walls cut room {start} off from room {goal}"));
        Ok((sheet.path == Some(None)).then(remark))
    }
}
