use std::{ops::RangeInclusive, str::FromStr};

use super::family::Family;

const YOUNGEST: usize = 3;
/// For each age, the rooms to a side of the first and the last puzzle, and the narrowest passage in millimetres.
const STAGES: [(usize, usize, f64); 14] = [
    (3, 5, 20.0),
    (4, 7, 16.0),
    (5, 9, 12.0),
    (6, 11, 10.0),
    (8, 13, 8.0),
    (9, 16, 7.0),
    (11, 19, 6.0),
    (13, 22, 5.0),
    (15, 25, 4.5),
    (17, 29, 4.0),
    (19, 33, 3.5),
    (21, 37, 3.0),
    (23, 41, 3.0),
    (25, 45, 3.0),
];

/// A child's age in years, from 3 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Age(usize);

impl Age {
    /// The sides in tiles that suit the age, less any whose passages would be too narrow for its crayon or pencil
    /// in a maze so many millimetres wide.
    pub fn sides(self, families: &[Family], millimetres: f64) -> RangeInclusive<usize> {
        let (first, last, _) = STAGES[self.0 - YOUNGEST];
        let fits = |&rooms: &usize| self.has_room(families, 2 * rooms + 1, millimetres);
        let most = (STAGES[0].0..=last).rfind(fits).unwrap_or(STAGES[0].0);
        let least = (first * most).div_ceil(last).max(STAGES[0].0);
        2 * least + 1..=2 * most + 1
    }

    /// Whether the passages are wide enough for it, in every family at this side and width.
    pub fn has_room(self, families: &[Family], side: usize, millimetres: f64) -> bool {
        families
            .iter()
            .all(|family| family.passages_across(side) * STAGES[self.0 - YOUNGEST].2 <= millimetres)
    }
}

impl FromStr for Age {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let age = text.parse().ok().filter(|age| (YOUNGEST..YOUNGEST + STAGES.len()).contains(age));
        age.map(Self).ok_or("expected an age from 3 to 16")
    }
}
