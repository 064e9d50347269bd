use crate::{Grid, Position, bits};

/// A run of touching floor tiles on the border, in reading order. It has at least one tile.
pub type Opening = Vec<Position>;

impl Grid {
    /// The openings, ordered by their first tiles.
    pub fn openings(&self) -> Vec<Opening> {
        let doors = self.border_floor();
        let mut unclaimed = vec![true; doors.len()];
        let mut openings = Vec::new();
        for first in 0..doors.len() {
            if !std::mem::take(&mut unclaimed[first]) {
                continue;
            }
            let mut opening = vec![doors[first]];
            let mut spread = 0;
            while let Some(&door) = opening.get(spread) {
                let touching =
                    door.neighbours().into_iter().filter_map(|near| doors.binary_search(&near).ok());
                opening.extend(touching.filter(|&at| std::mem::take(&mut unclaimed[at])).map(|at| doors[at]));
                spread += 1;
            }
            opening.sort_unstable();
            openings.push(opening);
        }
        openings
    }

    fn border_floor(&self) -> Vec<Position> {
        let (last_row, last_col) = (self.size().rows() - 1, self.size().cols() - 1);
        let mut doors = Vec::new();
        for row in 0..=last_row {
            let words = self.floor().row(row);
            let mut add = |col| doors.push(Position::new(row, col));
            if row == 0 || row == last_row || last_col == 0 {
                bits::ones(words.iter().copied()).for_each(&mut add);
            } else {
                [0, last_col].into_iter().filter(|&col| bits::get(words, col)).for_each(&mut add);
            }
        }
        doors
    }
}
