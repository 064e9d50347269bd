//! Proposes which of many mazes some lines show, in a time that does not grow with their number.

use std::collections::{HashMap, HashSet};

use maze_nav::{Grid, Position};

use super::line::{Cut, Line, is_filler};

/// The mazes by a hash of where the walls stand in their rows.
#[derive(Default)]
pub struct Index {
    /// The hash of each maze's first row, first two rows, and so on.
    beginnings: HashSet<u64>,
    mazes: HashMap<u64, Vec<usize>>,
}

/// Adds a row to a hash. Columns count from the row's first wall, so that no margin changes it.
fn with_row(hash: u64, walls: impl Iterator<Item = usize>, pitch: usize) -> u64 {
    let mix =
        |hash: u64, value: usize| (hash ^ value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    let (mut first, mut last) = (None, None);
    let cols =
        walls.map(|at| (at - *first.get_or_insert(at)) / pitch).filter(|&col| last.replace(col) != Some(col));
    mix(cols.fold(hash, |hash, col| mix(hash, col + 1)), usize::MAX)
}

impl Index {
    pub fn add(&mut self, number: usize, grid: &Grid) {
        let mut hash = 0;
        for row in 0..grid.size().rows() {
            let walls = (0..grid.size().cols()).filter(|&col| !grid.is_floor(Position::new(row, col)));
            hash = with_row(hash, walls, 1);
            self.beginnings.insert(hash);
        }
        self.mazes.entry(hash).or_default().push(number);
    }

    /// The mazes that may begin on the first of these lines, the tallest first.
    pub fn propose(&self, lines: &[Line]) -> Vec<usize> {
        /// More mazes than this share a hash only if they have hardly any walls.
        const MOST_ALIKE: usize = 64;
        let head: Vec<char> = lines[0].text.chars().filter(|&it| !is_filler(it)).take(32).collect();
        let commonest = head.iter().max_by_key(|&it| head.iter().filter(|&other| other == it).count());
        let Some(&wall) = commonest.filter(|_| !self.mazes.is_empty()) else { return Vec::new() };
        let mut proposed = Vec::new();
        for pitch in 1..=5 {
            let mut hash = 0;
            for line in lines {
                let symbols = line.symbols(Cut::Characters);
                hash = with_row(hash, (0..symbols.len()).filter(|&at| symbols.get(at) == wall), pitch);
                if !self.beginnings.contains(&hash) {
                    break;
                }
                proposed.extend(self.mazes.get(&hash).into_iter().flatten().take(MOST_ALIKE));
            }
        }
        proposed.reverse();
        proposed
    }
}
