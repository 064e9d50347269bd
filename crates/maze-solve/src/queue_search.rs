//! Breadth-first search: take the oldest tile from a queue and add its unseen neighbours, until one is the tile
//! sought. Each remembers where it was reached from, and the way back is a shortest route.
//!
//! It is the quickest on a small maze, but takes some twenty times the memory of a flood.

use maze_nav::{Ends, Grid, Route};

use crate::accelerators::visits::Visits;

/// Searches from the goals, which leaves the way back in the right order.
pub fn shortest(grid: &Grid, ends: &Ends) -> Option<Route> {
    if let Some(&goal) = ends.goals().iter().find(|&&goal| ends.is_start(goal)) {
        return Some(Route { start: goal, moves: Vec::new() });
    }
    let mut visits = Visits::of_goals(grid, ends);
    let start = loop {
        let oldest = visits.take_oldest()?;
        if let Some(start) = visits.add_neighbours(oldest) {
            break start;
        }
    };
    let (mut at, mut moves) = (start, Vec::with_capacity(grid.size().tiles() / 2));
    while let Some((way, earlier)) = visits.way_back(at) {
        moves.push(way);
        at = earlier;
    }
    Some(Route { start: visits.position(start), moves })
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use maze_nav::{Direction, Position, Size, TileSet};
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    fn with_a_plain_queue(grid: &Grid, ends: &Ends) -> Option<Route> {
        let mut way_back: HashMap<_, _> = ends.goals().iter().map(|&goal| (goal, None)).collect();
        let mut queue: VecDeque<Position> = ends.goals().iter().copied().collect();
        while let Some(at) = queue.pop_front() {
            if ends.is_start(at) {
                let steps = std::iter::successors(
                    way_back[&at].map(|way| (at, way)),
                    |&(from, way): &(Position, Direction)| Some((from.step(way), way_back[&from.step(way)]?)),
                );
                return Some(Route { start: at, moves: steps.map(|(_, way)| way).collect() });
            }
            for way in Direction::ALL.into_iter().filter(|&way| grid.can_move(at, way)) {
                way_back.entry(at.step(way)).or_insert_with(|| {
                    queue.push_back(at.step(way));
                    Some(way.back())
                });
            }
        }
        None
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_finds_the_very_route_that_a_plain_queue_does(is_floor in vec(proptest::bool::weighted(0.75), 72), picks in any::<[usize; 4]>()) {
            let size = Size::new(9, 8).unwrap();
            let floor: Vec<Position> = size.positions().zip(is_floor).filter(|it| it.1).map(|it| it.0).collect();
            let grid = Grid::from_floor(TileSet::of(size, floor.clone()));
            let tiles = picks.map(|pick| floor[pick % floor.len()]);
            let ends = Ends::new(&grid, tiles[..2].to_vec(), tiles[2..].to_vec()).unwrap();
            prop_assert_eq!(shortest(&grid, &ends), with_a_plain_queue(&grid, &ends));
        }
    }
}
