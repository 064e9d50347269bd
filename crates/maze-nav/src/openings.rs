use crate::{Direction, DisjointSets, Grid, Position, bits};

/// A run of touching floor tiles on the border, in reading order. It has at least one tile.
pub type Opening = Vec<Position>;

impl Grid {
    /// The openings, ordered by their first tiles.
    pub fn openings(&self) -> Vec<Opening> {
        let doors = self.border_floor();
        let mut sets = DisjointSets::new(doors.len());
        for (number, &door) in (0..).zip(&doors) {
            for later in [door.step(Direction::East), door.step(Direction::South)] {
                if let Ok(other) = doors.binary_search(&later) {
                    sets.join(number, other as u32);
                }
            }
        }
        let mut openings: Vec<Opening> = Vec::new();
        for (number, &door) in (0..).zip(&doors) {
            let first = doors[sets.find(number) as usize];
            match openings.binary_search_by_key(&first, |opening| opening[0]) {
                Ok(known) => openings[known].push(door),
                Err(_) => openings.push(vec![door]),
            }
        }
        openings
    }

    /// Whether at least three quarters of the border is wall.
    pub fn has_outer_wall(&self) -> bool {
        4 * self.border_floor().len() <= self.size().border().count()
    }

    fn border_floor(&self) -> Vec<Position> {
        let (last_row, last_col) = (self.size().rows() - 1, self.size().cols() - 1);
        let mut doors = Vec::new();
        for row in 0..=last_row {
            let words = self.floor().words_of(row);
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
