use maze_nav::{AnyMaze, Graph};

use super::distances::shortest_path;
use crate::shortest_through;

/// How hard a maze is to solve with a pencil, on one scale for every shape. `None` if it has no route.
///
/// Each wrong turning off the route scores 1 if one room lies behind it, 2 if two or three do, 3 for up to seven,
/// and so on: a long blind alley misleads more than a short one, but not in proportion. Two tiles count as a room.
///
/// ```
/// let maze = maze_nav::AnyMaze::Tiles("##### ..#.# #.#.# #...# ###.#".parse()?);
/// assert_eq!(maze_solve::difficulty(&maze), Some(1));
/// # Ok::<(), maze_nav::SizeError>(())
/// ```
pub fn difficulty(maze: &AnyMaze) -> Option<usize> {
    Some(match maze {
        AnyMaze::Tiles(maze) | AnyMaze::Masked(maze) => {
            let route: Vec<_> =
                shortest_through(maze)?.tiles().map(|at| maze.grid.size().number(at)).collect();
            wrong_turnings(&maze.grid, &route, 2)
        }
        AnyMaze::Shape(maze) => wrong_turnings(&maze.graph(), &shortest_path(&maze.graph(), maze.ends)?, 1),
    })
}

fn wrong_turnings(graph: &impl Graph, route: &[usize], places_per_room: usize) -> usize {
    let mut is_counted = vec![false; graph.places()];
    for &place in route {
        is_counted[place] = true;
    }
    let mut waiting = Vec::new();
    let score = |turning: usize| {
        let mut behind = 0_usize;
        waiting.push(turning);
        while let Some(place) = waiting.pop() {
            if !std::mem::replace(&mut is_counted[place], true) {
                behind += 1;
                waiting.extend(graph.next_to(place));
            }
        }
        behind.div_ceil(places_per_room).checked_ilog2().map_or(0, |digits| digits as usize + 1)
    };
    route.iter().flat_map(|&place| graph.next_to(place)).map(score).sum()
}
