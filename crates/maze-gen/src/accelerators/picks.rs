//! Picks one of some ways at random by a table, which leaves no branch for the processor to guess.

use maze_nav::{Position, Room, Topology, Way, Ways};

/// Ranges of rolls that divide evenly among up to four ways, and up to six.
const ROLLS: [usize; 2] = [12, 60];

/// For each roll and set of ways, the way that is so far round the set.
const TABLE: [[u8; 64]; ROLLS[1]] = {
    let mut table = [[0; 64]; ROLLS[1]];
    let mut entry = 0;
    while entry < 63 * ROLLS[1] {
        let (roll, set) = (entry / 63, entry % 63 + 1);
        let mut rest = set;
        while set.count_ones() - rest.count_ones() < roll as u32 % set.count_ones() {
            rest &= rest - 1;
        }
        table[roll][set] = rest.trailing_zeros() as u8;
        entry += 1;
    }
    table
};

pub struct Picks {
    /// In a rectangle, the step that each pick makes, which saves a walk one look-up in every move.
    strides: [[i32; 16]; ROLLS[0]],
}

impl Picks {
    #[inline]
    pub fn new(topology: &impl Topology) -> Self {
        let steps: [i32; 4] = topology.as_rectangle().map_or([0; 4], |rooms| {
            let room = rooms.room(Position::default());
            std::array::from_fn(|way| rooms.beyond(room, way).wrapping_sub(room) as i32)
        });
        let for_roll = |roll: usize| std::array::from_fn(|set| steps[usize::from(TABLE[roll][set] % 4)]);
        Self { strides: std::array::from_fn(for_roll) }
    }

    /// The bound on a roll.
    #[inline]
    pub fn rolls(topology: &impl Topology) -> usize {
        ROLLS[usize::from(topology.ways() > 4)]
    }

    /// One of the ways, each as likely as the others.
    #[inline]
    pub fn way(ways: Ways, roll: usize) -> Way {
        TABLE[roll][usize::from(ways.0 % 64)].into()
    }

    /// The room that the [`way`](Self::way) for this roll leads to.
    #[inline]
    pub fn beyond(&self, topology: &impl Topology, from: Room, ways: Ways, roll: usize) -> Room {
        match topology.as_rectangle() {
            Some(_) => from.wrapping_add(self.strides[roll][usize::from(ways.0 % 16)] as usize),
            None => topology.beyond(from, Self::way(ways, roll)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_a_set_is_picked_as_often() {
        for (ways, rolls) in (1..64).map(|set| (Ways(set), ROLLS[usize::from(set >= 16)])) {
            let picked = |way| (0..rolls).filter(|&roll| Picks::way(ways, roll) == way).count();
            assert!(ways.iter().all(|way| picked(way) * ways.len() == rolls), "{ways:?}");
        }
    }
}
