use std::{collections::VecDeque, iter};

use maze_nav::Graph;

/// The distance of a place that no steps lead to.
pub const UNREACHED: i32 = -1;

/// For each place, the fewest steps to it from any of the sources.
///
/// ```
/// let grid: maze_nav::Grid = "..# #.. ..#".parse()?;
/// assert_eq!(maze_solve::distances(&grid, [0]), [0, 1, -1, -1, 2, 3, 4, 3, -1]);
/// # Ok::<(), maze_nav::SizeError>(())
/// ```
pub fn distances(graph: &impl Graph, sources: impl IntoIterator<Item = usize>) -> Vec<i32> {
    let mut distances = vec![UNREACHED; graph.places()];
    let mut queue: VecDeque<usize> = sources.into_iter().collect();
    for &source in &queue {
        distances[source] = 0;
    }
    while let Some(place) = queue.pop_front() {
        let onward = distances[place] + 1;
        for next in graph.next_to(place) {
            if distances[next] == UNREACHED {
                distances[next] = onward;
                queue.push_back(next);
            }
        }
    }
    distances
}

/// The places along a most direct way between two, both included.
pub fn shortest_path(graph: &impl Graph, [start, goal]: [usize; 2]) -> Option<Vec<usize>> {
    let to_goal = distances(graph, [goal]);
    let nearer = |&place: &usize| graph.next_to(place).find(|&next| to_goal[next] < to_goal[place]);
    (to_goal[start] != UNREACHED).then(|| iter::successors(Some(start), nearer).collect())
}
