//! What every maze must be, and what each algorithm's mazes are like.

use std::collections::{HashMap, HashSet};

use maze_gen::{
    Algorithm, Filter, Generator, Recipe, SEED_LIMIT, Share, Sieve, batch_seed, graded_set,
    judging::{Promises, shrink, test_set},
};
use maze_nav::{Grid, Maze, Named, Place, Position, Size};
use maze_solve::Stats;

fn recipe(rows: usize, cols: usize, algorithm: Algorithm) -> Recipe {
    Recipe::new(Size::new(rows, cols).unwrap(), algorithm)
}

fn make(recipe: Recipe, seed: u64) -> Maze {
    Generator::new(recipe).unwrap().generate(seed)
}

fn perfect_algorithms() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.iter().copied().filter(|algorithm| algorithm.is_perfect())
}

fn assert_perfect(maze: &Maze) -> Stats {
    let stats = Stats::of(maze);
    assert_eq!((stats.regions, stats.loops, stats.openings), (1, 0, 2), "\n{:?}", maze.grid);
    stats
}

/// The inner tiles of many mazes of 3 by 3 rooms, and how often each came up.
fn tally_of_small_mazes(algorithm: Algorithm, count: u64) -> HashMap<Vec<Position>, f64> {
    let mut tally = HashMap::new();
    for seed in 0..count {
        let grid = make(recipe(7, 7, algorithm), seed).grid;
        *tally.entry(grid.floor().iter().filter(|&at| grid.size().is_inner(at)).collect()).or_default() +=
            1.0;
    }
    tally
}

/// A change here changes users' mazes, and is a breaking change.
#[test]
fn a_seed_keeps_its_maze() {
    for &algorithm in Algorithm::ALL {
        let large = Stats::of(&make(recipe(601, 530, algorithm), 1));
        insta::assert_snapshot!(
            algorithm.name(),
            format!("{:?}\n{large:?}", make(recipe(12, 25, algorithm), 1).grid)
        );
    }
    let braided = make(Recipe { braid: Share::new(0.5), ..recipe(12, 25, Algorithm::Kruskal) }, 1);
    let seeds: Vec<_> = (0..4).map(|index| batch_seed(1, index)).collect();
    insta::assert_snapshot!("braid and batch", format!("{:?}\n{seeds:?}", braided.grid));
}

#[test]
fn perfect_at_every_small_size_and_across_words() {
    let sides = (3..=12).chain([63, 64, 65, 66, 127, 128, 129, 130, 258, 259]);
    for (algorithm, rows, cols) in perfect_algorithms()
        .flat_map(|it| (3..=12).map(move |rows| (it, rows)))
        .flat_map(|(it, rows)| sides.clone().map(move |cols| (it, rows, cols)))
    {
        for (rows, cols) in [(rows, cols), (cols, rows)] {
            let maze = make(recipe(rows, cols, algorithm), (rows * 1000 + cols) as u64);
            assert_eq!(assert_perfect(&maze).size, Size::new(rows, cols).unwrap());
        }
    }
}

#[test]
fn any_doors_that_are_allowed_work_and_others_name_one_that_is() {
    for algorithm in [Algorithm::Deitel, Algorithm::Wilson] {
        for (rows, cols) in (3..=7).flat_map(|rows| (3..=7).map(move |cols| (rows, cols))) {
            let plain = recipe(rows, cols, algorithm);
            assert!(
                Generator::new(Recipe {
                    start: Some(Position::new(0, 1).into()),
                    goal: Some(Position::new(rows - 1, cols - 2).into()),
                    ..plain
                })
                .is_ok()
            );
            for (start, goal) in
                plain.size.border().flat_map(|start| plain.size.border().map(move |goal| (start, goal)))
            {
                let placed = Recipe { start: Some(start.into()), goal: Some(goal.into()), ..plain };
                match Generator::new(placed) {
                    Ok(generator) => {
                        let maze = generator.generate(7);
                        let ends = maze.ends().unwrap();
                        assert_eq!((ends.starts, ends.goals), (vec![start], vec![goal]));
                        assert!(
                            if algorithm.is_perfect() { assert_perfect(&maze) } else { Stats::of(&maze) }
                                .length
                                .is_some()
                        );
                    }
                    Err(maze_gen::RecipeError::BadDoor { nearest, .. }) => {
                        assert!(Generator::new(Recipe { start: Some(nearest.into()), ..plain }).is_ok());
                    }
                    Err(maze_gen::RecipeError::DoorsTouch { instead }) => {
                        assert!(Generator::new(Recipe { goal: Some(instead.into()), ..placed }).is_ok());
                    }
                    Err(other) => panic!("{other}"),
                }
            }
        }
    }
}

#[test]
fn ends_go_where_their_places_say() {
    let words = ["top", "left", "bottom-right", "top-left", "centre", "x=1,y=0"]
        .map(|word| word.parse::<Place>().unwrap());
    for (start, goal) in words.into_iter().flat_map(|start| words.map(|goal| (start, goal))) {
        for side in 3..=8 {
            let placed =
                Recipe { start: Some(start), goal: Some(goal), ..recipe(side, side, Algorithm::Wilson) };
            let Ok(generator) = Generator::new(placed) else {
                assert!(
                    side < 7 || start == goal && !matches!(start, Place::Side(_)),
                    "{start} to {goal} at {side}"
                );
                continue;
            };
            let maze = generator.generate(side as u64);
            let (ends, stats) = (maze.ends().unwrap(), Stats::of(&maze));
            assert!(stats.length > Some(1) && stats.loops == 0, "{maze:?}");
            for (place, at) in [(start, ends.starts[0]), (goal, ends.goals[0])] {
                assert!(
                    match place {
                        Place::Side(side) => side.holds(at, stats.size),
                        Place::Centre => at.row.abs_diff(side / 2) <= 2 && at.col.abs_diff(side / 2) <= 2,
                        _ => side == 4 || place.find(&maze.grid).unwrap() == [at],
                    },
                    "{place} in {maze:?}"
                );
            }
        }
    }
}

#[test]
fn wilson_and_aldous_broder_are_uniform() {
    for algorithm in [Algorithm::Wilson, Algorithm::AldousBroder] {
        let tally = tally_of_small_mazes(algorithm, 19_200);
        let chi_squared: f64 = tally.values().map(|count| (count - 100.0).powi(2) / 100.0).sum();
        // With 191 degrees of freedom, chance passes 260 less than once in a thousand.
        assert!(
            tally.len() == 192 && chi_squared < 260.0,
            "{} mazes, chi-squared {chi_squared}",
            tally.len()
        );
    }
}

#[test]
fn the_simplest_algorithms_reach_just_the_mazes_that_they_should() {
    // Four coins; and for each of two rows, 1 + 2 + 2 + 3 ways to cut it into runs and open them north.
    assert_eq!(tally_of_small_mazes(Algorithm::BinaryTree, 2000).len(), 16);
    assert_eq!(tally_of_small_mazes(Algorithm::Sidewinder, 5000).len(), 64);
    assert_eq!(tally_of_small_mazes(Algorithm::Kruskal, 10_000).len(), 192);
}

#[test]
fn large_mazes_have_their_texture_at_any_thread_count() {
    let dead_ends_per_100_rooms = [10.0, 30.6, 35.6, 29.5, 29.5, 29.4, 27.8, 25.0, 9.2, 27.3, 26.9];
    for (algorithm, expected) in perfect_algorithms().zip(dead_ends_per_100_rooms) {
        let with_threads = |count| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(count)
                .build()
                .unwrap()
                .install(|| make(recipe(801, 801, algorithm), 5))
        };
        let maze = with_threads(1);
        assert!(maze == with_threads(3));
        let found = assert_perfect(&maze).dead_ends as f64 / 1600.0;
        assert!((found - expected).abs() < 0.5, "{algorithm:?} has {found}");
    }
}

#[test]
fn deitel_fills_exactly_its_share_and_lays_a_route() {
    for seed in 0..200 {
        let plain = recipe(12, 12, Algorithm::Deitel);
        assert!(Stats::of(&make(plain, seed)).length.is_some());
        assert!(Stats::of(&make(Recipe { density: Share::new(0.0), ..plain }, seed)).length.is_some());
        let literal = Recipe { density: Share::new(0.29), allow_unsolvable: true, ..plain };
        assert_eq!(Stats::of(&make(literal, seed)).floor, 29 + 2);
    }
}

#[test]
fn braiding_opens_its_share_of_dead_ends() {
    for algorithm in perfect_algorithms() {
        let dead_ends = |share| {
            Stats::of(&make(Recipe { braid: Share::new(share), ..recipe(60, 81, algorithm) }, 3)).dead_ends
        };
        assert!(dead_ends(0.75).abs_diff(dead_ends(0.0) / 4) <= 2, "{algorithm:?}");
        assert_eq!(dead_ends(1.0), 0);
    }
}

#[test]
fn batches_with_nearby_seeds_share_none() {
    let seeds: HashSet<_> =
        (0..50).flat_map(|seed| (0..2000).map(move |index| batch_seed(seed, index))).collect();
    assert!(seeds.len() == 100_000 && seeds.iter().all(|&seed| seed < SEED_LIMIT));
    assert_eq!(batch_seed(u64::MAX, 0), u64::MAX);
}

#[test]
fn a_sieve_keeps_each_long_maze_once() {
    let placed = Recipe {
        start: Some(Position::new(0, 1).into()),
        goal: Some(Position::new(6, 5).into()),
        ..recipe(7, 7, Algorithm::Wilson)
    };
    let (generator, filter) =
        (Generator::new(placed).unwrap(), Filter { min_length: Some(19), unique: true });
    let mut sieve = Sieve::new(filter, &generator).unwrap();
    // Only the two snakes pass through all nine rooms.
    assert_eq!(
        (0..5000).filter(|&seed| sieve.admit(filter.grade(&generator.generate(seed))).unwrap()).count(),
        2
    );
    assert!(Sieve::new(Filter { min_length: Some(20), ..filter }, &generator).is_err());
}

#[test]
fn a_graded_set_never_gets_easier() {
    for &algorithm in Algorithm::ALL {
        for (least, most, count) in [(15, 51, 12), (10, 14, 40), (21, 21, 30)] {
            let set = graded_set(algorithm, least..=most, count, 1).unwrap();
            let sides: Vec<_> = set.iter().map(|puzzle| puzzle.maze.grid.size().rows()).collect();
            assert!(set.is_sorted_by_key(|puzzle| puzzle.decisions) && sides.is_sorted());
            assert_eq!((sides.len(), sides[0], sides[count - 1]), (count, least, most));
        }
    }
}

#[test]
fn a_test_set_keeps_its_promises_and_covers_the_edges() {
    let promises = Promises { max_side: 13, hard: false };
    let set: Vec<Grid> = test_set(promises, 1).take(100).collect();
    let sides_of_doors = |grid: &Grid| {
        let mut sides: Vec<_> =
            grid.openings().iter().map(|door| grid.size().inward(door[0]).unwrap() as u8).collect();
        sides.sort_unstable();
        sides
    };
    assert!(
        set.iter().all(|grid| assert_perfect(&Maze::new(grid.clone())).size.rows() == grid.size().cols())
    );
    assert_eq!(set.iter().collect::<HashSet<_>>().len(), 100);
    assert_eq!(set[..20].iter().map(sides_of_doors).collect::<HashSet<_>>().len(), 10);
    assert_eq!(test_set(Promises { max_side: 3, ..promises }, 1).count(), 6);

    let hard: Vec<_> = test_set(Promises { hard: true, ..promises }, 1)
        .take(30)
        .map(|grid| Stats::of(&Maze::new(grid)))
        .collect();
    assert!(hard.iter().any(|it| it.loops > 0) && hard.iter().any(|it| it.length.is_none()));
    assert!(hard.iter().any(|it| it.size.rows() != it.size.cols()));
}

#[test]
fn shrinking_leaves_little_but_the_cause() {
    let promises = Promises { max_side: 25, hard: false };
    let has_dead_end = |grid: &Grid| Stats::of(&Maze::new(grid.clone())).dead_ends > 0;
    for seed in 0..10 {
        let small = shrink(make(recipe(25, 25, Algorithm::Prim), seed).grid, promises, |grid| {
            Some(has_dead_end(grid))
        });
        assert!(has_dead_end(&small) && promises.are_kept_by(&small));
        assert!(small.size().rows() <= 5 && small.floor().len() <= 7, "\n{small:?}");
    }
}
