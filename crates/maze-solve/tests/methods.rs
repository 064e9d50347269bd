//! Every method and count, against slow and plain models.

use std::collections::{HashMap, HashSet, VecDeque};
use strum::VariantArray;

use maze_nav::{Direction, Ends, Film, Grid, Maze, Position, Route, Size, TileSet};
use maze_solve::{Method, Stats, Tracing, Walk, explore, find_route, shortest, solve};
use proptest::{
    prelude::*,
    test_runner::{RngAlgorithm, RngSeed, TestRng},
};

/// A walled scatter with a door at the top and one at the bottom, each `door_width` tiles wide.
fn scatter(rows: usize, cols: usize, percent_floor: u32, door_width: usize, seed: u8) -> Maze {
    let size = Size::new(rows, cols).unwrap();
    let mut random = TestRng::from_seed(RngAlgorithm::XorShift, &[seed | 1, seed, 3, 4].repeat(4));
    let inner: Vec<_> =
        size.positions().filter(|&at| size.is_inner(at) && random.next_u32() % 100 < percent_floor).collect();
    let doors = [0, rows - 1].map(|row| {
        let first = 1 + random.next_u32() as usize % (cols - 2);
        (first..(first + door_width).min(cols - 1)).map(move |col| Position::new(row, col))
    });
    Maze::new(Grid::from_floor(TileSet::of(size, inner.into_iter().chain(doors.into_iter().flatten()))))
}

fn mazes(door_width: usize) -> impl Strategy<Value = Maze> {
    (3..16_usize, prop_oneof![3..16_usize, 62..67_usize], 55..100_u32, any::<u8>())
        .prop_map(move |(rows, cols, floor, seed)| scatter(rows, cols, floor, door_width, seed))
}

fn distances(grid: &Grid, sources: &[Position]) -> HashMap<Position, usize> {
    let mut distances: HashMap<_, _> = sources.iter().map(|&at| (at, 0)).collect();
    let mut queue: VecDeque<_> = sources.iter().copied().collect();
    while let Some(at) = queue.pop_front() {
        for near in at.neighbours() {
            if grid.is_floor(near) && !distances.contains_key(&near) {
                distances.insert(near, distances[&at] + 1);
                queue.push_back(near);
            }
        }
    }
    distances
}

fn assert_real(route: &Route, grid: &Grid, ends: &Ends) {
    assert!(ends.starts().contains(&route.start) && ends.is_goal(route.end()));
    assert!(route.tiles().all(|at| grid.is_floor(at)));
    assert_eq!(route.tiles().collect::<HashSet<_>>().len(), route.length());
}

fn assert_shortest(grid: &Grid, ends: &Ends) -> bool {
    let distances = distances(grid, ends.starts());
    let route = shortest(grid, ends).inspect(|route| assert_real(route, grid, ends));
    assert_eq!(
        route.as_ref().map(|route| route.moves.len()),
        ends.goals().iter().filter_map(|at| distances.get(at)).min().copied()
    );
    route.is_some()
}

/// The handouts' rule, word for word, from a door at the top.
fn handout_walk(grid: &Grid, entrance: Position, hand: usize) -> Vec<Direction> {
    let (mut at, mut facing, mut walk) = (entrance, 2, Vec::new());
    while walk.is_empty() || !grid.size().on_border(at) {
        let ways = [hand, 0, 4 - hand, 2].map(|turn| Direction::from_number(facing + turn));
        let Some(way) = ways.into_iter().find(|&way| grid.can_move(at, way)) else { break };
        (at, facing) = (at.step(way), way as usize);
        walk.push(way);
    }
    walk
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn shortest_joins_the_nearest_tiles_of_wide_doors(maze in mazes(3)) {
        assert_shortest(&maze.grid, &maze.ends().unwrap());
    }

    #[test]
    fn wall_followers_walk_as_the_handouts_say(maze in mazes(1)) {
        let ends = maze.ends().unwrap();
        for (method, hand) in [(Method::LeftHand, 3), (Method::RightHand, 1)] {
            let walk: Vec<_> = Walk::new(&maze.grid, &ends, method).collect();
            prop_assert_eq!(solve(&maze.grid, &ends, method).steps, Some(walk.len() as u64));
            prop_assert_eq!(walk, handout_walk(&maze.grid, ends.entrance(), hand));
        }
    }

    #[test]
    fn between_openings_every_method_finds_a_route_if_there_is_one(maze in mazes(3)) {
        let (grid, ends) = (&maze.grid, maze.ends().unwrap());
        for &method in Method::VARIANTS {
            let route = solve(grid, &ends, method).route.inspect(|route| assert_real(route, grid, &ends));
            prop_assert_eq!(route.is_some(), shortest(grid, &ends).is_some());
        }
    }

    #[test]
    fn from_anywhere_walkers_stop_and_tremaux_arrives(maze in mazes(1), picks in any::<[usize; 2]>()) {
        let (grid, floor) = (&maze.grid, maze.grid.floor().iter().collect::<Vec<_>>());
        let [starts, goals] = picks.map(|pick| vec![floor[pick % floor.len()]]);
        let ends = Ends::new(grid, starts, goals).unwrap();
        prop_assert_eq!(solve(grid, &ends, Method::Tremaux).route.is_some(), assert_shortest(grid, &ends));
        for (method, most_uses) in [(Method::Tremaux, 2), (Method::LeftHand, 3), (Method::RightHand, 3)] {
            let (mut at, mut uses) = (ends.entrance(), HashMap::new());
            for way in Walk::new(grid, &ends, method) {
                let count = uses.entry((at.min(at.step(way)), at.max(at.step(way)))).or_insert(0);
                *count += 1;
                at = at.step(way);
                prop_assert!(*count <= most_uses && grid.is_floor(at));
            }
        }
    }

    #[test]
    fn each_search_takes_the_best_of_its_frontier(maze in mazes(3)) {
        let (grid, ends) = (&maze.grid, maze.ends().unwrap());
        let steps = distances(grid, ends.starts());
        let ahead = |at: Position| ends.goals().iter().map(|to| at.row.abs_diff(to.row) + at.col.abs_diff(to.col)).min().unwrap();
        for method in [Method::Bfs, Method::Dfs, Method::Greedy, Method::Astar] {
            let mut order = Vec::new();
            let solution = explore(grid, &ends, method, |at| order.push(at));
            prop_assert_eq!(solution.explored, Some(order.len()));
            // Each tile of the frontier, with the turn at which it was last met.
            let mut frontier: HashMap<_, _> = ends.starts().iter().map(|&at| (at, 0)).collect();
            for (turn, &at) in order.iter().enumerate() {
                let rank = |(&at, &met): (&Position, &usize)| match method {
                    Method::Bfs => steps[&at],
                    Method::Greedy => ahead(at),
                    Method::Astar => steps[&at] + ahead(at),
                    _ => usize::MAX - met,
                };
                prop_assert_eq!(frontier.get_key_value(&at).map(rank), frontier.iter().map(rank).min());
                frontier.remove(&at);
                let is_new = |near: &Position| grid.is_floor(*near) && !order[..turn].contains(near);
                frontier.extend(at.neighbours().into_iter().filter(is_new).map(|near| (near, turn + 1)));
            }
            if matches!(method, Method::Bfs | Method::Astar) {
                prop_assert_eq!(solution.route.map(|it| it.length()), shortest(grid, &ends).map(|it| it.length()));
            }
        }
    }

    #[test]
    fn filling_fills_what_repeated_sweeps_do(maze in mazes(2)) {
        let (mut left, ends) = (maze.grid.clone(), maze.ends().unwrap());
        let is_kept = |at| ends.is_start(at) || ends.is_goal(at);
        let dead_end = |grid: &Grid| grid.floor().iter().find(|&at| grid.ways_out(at) < 2 && !is_kept(at));
        while let Some(at) = dead_end(&left) {
            left.set_wall(at);
        }
        let filled = maze.grid.floor().len() - left.floor().len();
        prop_assert_eq!(solve(&maze.grid, &ends, Method::DeadEndFilling).explored, Some(filled));
    }

    #[test]
    fn a_trace_ends_on_what_solving_shows(maze in mazes(2)) {
        let (grid, ends, size) = (&maze.grid, &maze.ends().unwrap(), maze.grid.size());
        for &method in Method::VARIANTS {
            let (film, mut visited) = (Tracing { grid, ends, method }, TileSet::new(size));
            let mut board = film.opening();
            film.steps().for_each(|step| board.apply(&step));
            if let Some(route) = explore(grid, ends, method, |at| visited.insert(at)).route {
                prop_assert_eq!((board.visited(), board.trail()), (&visited, &route.marks(size)));
            }
        }
    }

    #[test]
    fn stats_count_tile_by_tile(maze in mazes(2)) {
        let (grid, stats) = (&maze.grid, Stats::of(&maze));
        let (mut unseen, mut regions): (HashSet<_>, _) = (grid.floor().iter().collect(), 0);
        while let Some(&at) = unseen.iter().next() {
            let region = distances(grid, &[at]);
            unseen.retain(|at| !region.contains_key(at));
            regions += 1;
        }
        let ways = || grid.floor().iter().map(|at| (at, grid.ways_out(at)));
        prop_assert_eq!(stats.regions, regions);
        prop_assert_eq!(stats.loops + stats.floor, ways().map(|it| it.1).sum::<usize>() / 2 + regions);
        prop_assert_eq!(stats.dead_ends, ways().filter(|&(at, ways)| ways == 1 && grid.size().is_inner(at)).count());
        prop_assert_eq!(stats.junctions, ways().filter(|it| it.1 >= 3).count());
    }
}

/// From 2^18 tiles up, dead ends are filled first and the search runs from both ends.
#[test]
fn large_mazes_give_the_same_answers() {
    let mut solved = 0;
    for (seed, floor, door_width) in
        [(0, 58, 1), (1, 61, 40), (2, 63, 1), (3, 66, 40), (4, 70, 1), (5, 80, 40), (6, 100, 1)]
    {
        let maze = scatter(515, 513, floor, door_width, seed);
        let (grid, doors) = (&maze.grid, maze.ends().unwrap());
        let tiles: Vec<_> = grid.floor().iter().step_by(20_011).collect();
        let inner = [(3, 3..4), (4, 0..3), (5, 6..7)]
            .map(|(start, goals)| Ends::new(grid, vec![tiles[start]], tiles[goals].to_vec()).unwrap());
        for ends in inner.iter().chain([&doors]) {
            solved += usize::from(assert_shortest(grid, ends));
        }
        for &method in Method::VARIANTS {
            assert_eq!(find_route(grid, &doors, method), solve(grid, &doors, method).route);
        }
        let with_threads = |count| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(count)
                .build()
                .unwrap()
                .install(|| shortest(grid, &doors))
        };
        assert_eq!(with_threads(1), with_threads(3));
    }
    assert!((10..28).contains(&solved), "both outcomes should be tried, and {solved} of 28 had a route");
}
