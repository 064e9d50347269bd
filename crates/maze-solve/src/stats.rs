use maze_nav::{Grid, Maze, Route, Size, TileShape};

use crate::{regions, shortest_through};

/// What can be counted in a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats<Extent = Size> {
    /// Rows and columns, or the shape.
    pub size: Extent,
    /// Floor tiles.
    pub floor: usize,
    /// Runs of touching floor tiles on the border.
    pub openings: usize,
    /// Connected parts of the floor.
    pub regions: usize,
    /// Independent loops: pairs of touching floor tiles, less `floor`, plus `regions`.
    pub loops: usize,
    /// Floor tiles off the border with one floor neighbour.
    pub dead_ends: usize,
    /// Floor tiles with three or four floor neighbours.
    pub junctions: usize,
    /// Tiles on the shortest route, if the ends are known and there is one.
    pub length: Option<usize>,
    /// Junctions on that route.
    pub decisions: Option<usize>,
}

impl Stats {
    /// Measures a maze, in time linear in its tiles.
    pub fn of(maze: &Maze) -> Self {
        let (grid, size) = (&maze.grid, maze.grid.size());
        let (pairs, junctions) = (grid.floor().touching_pairs(), grid.floor().count_of(TileShape::Junction));
        let doors = size.border().filter(|&at| grid.is_floor(at) && grid.ways_out(at) == 1).count();
        let dead_ends = grid.floor().count_of(TileShape::Tip) - doors;
        let (floor, regions) = (grid.floor().len(), regions::count(grid.floor()));
        let route = shortest_through(maze);
        Self {
            size,
            floor,
            openings: grid.openings().len(),
            regions,
            loops: pairs + regions - floor,
            dead_ends,
            junctions,
            length: route.as_ref().map(Route::length),
            decisions: route.map(|route| decisions(grid, &route)),
        }
    }
}

/// The junctions on a route: how often someone who follows it could go wrong.
pub fn decisions(grid: &Grid, route: &Route) -> usize {
    route.tiles().filter(|&at| grid.ways_out(at) >= 3).count()
}
