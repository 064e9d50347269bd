//! Whether leftover tiles are an old route or a walker's trail, and so floor.

use maze_nav::{Ends, Markers, Position, TileSet};

/// Whether the tiles make one thin line from a start to an end. The ends themselves may show a letter instead.
pub fn make_a_trail(tiles: &TileSet, ends: &Ends, markers: &Markers) -> bool {
    let is_trail_from = |&start: &Position| {
        let (mut last, mut at, mut count) = (start, start, usize::from(tiles.contains(start)));
        loop {
            let mut onward = at.neighbours().into_iter().filter(|&near| near != last && tiles.contains(near));
            match (onward.next(), onward.next()) {
                (Some(next), None) if next != start => (last, at, count) = (at, next, count + 1),
                (None, _) => break,
                _ => return false,
            }
        }
        count == tiles.len()
            && (ends.is_goal(at) || at.neighbours().into_iter().any(|near| markers.goals.contains(&near)))
    };
    let is_tip = |&&start: &&Position| {
        (tiles.contains(start) || markers.starts.contains(&start))
            && start.neighbours().iter().filter(|&&near| tiles.contains(near)).count() <= 1
    };
    ends.starts().iter().filter(is_tip).any(is_trail_from)
}

/// Whether the tiles hang together, through markers too, and hold an opening or join the start to an end.
pub fn make_a_walk(mut tiles: TileSet, markers: impl Iterator<Item = Position>, ends: Option<&Ends>) -> bool {
    let (size, own) = (tiles.size(), tiles.clone());
    markers.for_each(|at| tiles.insert(at));
    let reached = tiles.reachable_from(own.iter().next());
    let joins = |ends: &Ends| {
        [ends.starts(), ends.goals()].iter().all(|tiles| tiles.iter().any(|&at| reached.contains(at)))
    };
    own.without(&reached).is_empty() && (size.border().any(|at| own.contains(at)) || ends.is_some_and(joins))
}

/// Whether the tiles are what dead-end filling fills: only the ends are left with under two neighbours, and no
/// more pairs of neighbours are gone than tiles.
pub fn make_a_filling(filled: &TileSet, floor: &TileSet, ends: &Ends) -> bool {
    let left = floor.without(filled);
    let is_an_end = |at| ends.is_start(at) || ends.is_goal(at);
    floor.touching_pairs() <= left.touching_pairs() + filled.len()
        && (0..left.size().rows())
            .all(|row| left.tips(row).columns().all(|col| is_an_end(Position::new(row, col))))
}
