//! The two places that are farthest apart.
//!
//! Without loops, the place farthest from any other is one of the two, and the place farthest from that is the
//! other. With loops, each search also bounds how far every place can be from the rest, and searches go on until
//! no bound leaves room for a longer way (Takes and Kosters, 2011).

use maze_nav::Graph;

use super::distances::distances;

/// With loops, the searches stop after about this many places, with the best pair so far.
const MOST_VISITS: usize = 200_000_000;
const FEWEST_SEARCHES: usize = 4;

/// The one of some places that is farthest from `from`. There must be at least one.
pub fn farthest_from(graph: &impl Graph, from: usize, among: impl Iterator<Item = usize>) -> usize {
    let steps = distances(graph, [from]);
    among.max_by_key(|&place| steps[place]).unwrap_or(from)
}

/// The two of some places that are farthest apart, in a graph that hangs together.
pub fn farthest_pair<I: Iterator<Item = usize>>(
    graph: &impl Graph,
    among: impl Fn() -> I,
    has_loops: bool,
) -> [usize; 2] {
    let mut from = farthest_from(graph, among().next().unwrap_or_default(), among());
    if !has_loops {
        return [from, farthest_from(graph, from, among())];
    }
    // For each place, the least and the most that the way to its farthest can be.
    let mut bounds = vec![[0, i32::MAX]; among().count()];
    let (mut longest, mut pair) = (0, [from; 2]);
    for search in 0..(MOST_VISITS / graph.places()).max(FEWEST_SEARCHES) {
        let steps = distances(graph, [from]);
        let far = among().max_by_key(|&place| steps[place]).unwrap_or(from);
        if steps[far] > longest {
            (longest, pair) = (steps[far], [from, far]);
        }
        for ([least, most], place) in bounds.iter_mut().zip(among()) {
            *least = (*least).max(steps[place]).max(steps[far] - steps[place]);
            *most = (*most).min(steps[far] + steps[place]);
        }
        // An outlying place may give a longer way, and a central one tightens the most bounds.
        let unsettled = bounds.iter().zip(among()).filter(|([_, most], _)| *most > longest);
        let next = unsettled.max_by_key(|([least, most], _)| if search % 2 == 0 { -least } else { *most });
        let Some((_, next)) = next else { break };
        from = next;
    }
    pair
}
