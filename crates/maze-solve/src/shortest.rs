use maze_nav::{Ends, Grid, Maze, Route};

use crate::{
    accelerators::{LARGE_MAZE, dead_ends, room_flood::RoomMaze, tile_flood},
    queue_search,
};

/// A most direct route between the nearest pair of a start and a goal. It is the same on every run.
///
/// The ends must be those of this grid.
pub fn shortest(grid: &Grid, ends: &Ends) -> Option<Route> {
    if grid.size().tiles() < LARGE_MAZE {
        queue_search::shortest(grid, ends)
    } else if let Some(rooms) = RoomMaze::of(grid, ends) {
        rooms.shortest()
    } else {
        tile_flood::shortest(&dead_ends::fill(grid, ends), ends)
    }
}

/// The [`shortest`] route between a maze's own ends. `None` if there is none, or if the ends are unclear.
pub fn shortest_through(maze: &Maze) -> Option<Route> {
    shortest(&maze.grid, &maze.ends().ok()?)
}
