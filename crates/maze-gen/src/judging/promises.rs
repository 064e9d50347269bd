use maze_nav::{Grid, Maze};
use maze_solve::Stats;

/// What a program under test may rely on. Every maze has two one-tile openings, and none in a corner.
#[derive(Clone, Copy, Debug)]
pub struct Promises {
    /// The longest side, from 3 up.
    pub max_side: usize,
    /// If false, mazes are square, loop-free and solvable, as the Rowan handout promises.
    pub hard: bool,
}

impl Promises {
    /// Whether a grid keeps them.
    pub fn are_kept_by(self, grid: &Grid) -> bool {
        let size = grid.size();
        let is_door = |opening: &Vec<_>| match opening[..] {
            [door] => size.is_inner(crate::doors::doorstep(size, door)),
            _ => false,
        };
        let openings = grid.openings();
        let is_easy = || {
            let stats = Stats::of(&Maze::new(grid.clone()));
            size.rows() == size.cols() && stats.loops == 0 && stats.length.is_some()
        };
        size.rows().max(size.cols()) <= self.max_side
            && openings.len() == 2
            && openings.iter().all(is_door)
            && (self.hard || is_easy())
    }
}
