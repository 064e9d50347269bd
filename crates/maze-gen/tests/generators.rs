//! What every maze must be, and what each algorithm's mazes are like.

use std::collections::HashSet;
use strum::VariantArray;

use maze_gen::{
    Algorithm, Filter, Recipe, RecipeError, SEED_LIMIT, Share, Sieve, batch_seed,
    judging::{Promises, shrink, test_set},
};
use maze_nav::{Grid, Maze, Place, Position, Size};
use maze_solve::Stats;

fn recipe(rows: usize, cols: usize, algorithm: Algorithm) -> Recipe {
    Recipe::new(Size::new(rows, cols).unwrap(), algorithm).unwrap()
}

fn share(value: f64) -> Share {
    Share::new(value).unwrap()
}

fn perfect_algorithms() -> impl Iterator<Item = Algorithm> {
    Algorithm::VARIANTS.iter().copied().filter(|algorithm| algorithm.is_perfect())
}

fn assert_perfect(maze: &Maze) -> Stats {
    let stats = Stats::of(maze);
    assert_eq!((stats.regions, stats.loops, stats.openings), (1, 0, 2), "\n{:?}", maze.grid);
    stats
}

/// A change here changes users' mazes, and is a breaking change.
#[test]
fn a_seed_keeps_its_maze() {
    for &algorithm in Algorithm::VARIANTS {
        let large = Stats::of(&recipe(601, 530, algorithm).generate(1));
        insta::assert_snapshot!(
            algorithm.to_string(),
            format!("{:?}\n{large:?}", recipe(12, 25, algorithm).generate(1).grid)
        );
    }
    let braided = recipe(12, 25, Algorithm::Kruskal).with_braid(share(0.5)).unwrap().generate(1);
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
            let maze = recipe(rows, cols, algorithm).generate((rows * 1000 + cols) as u64);
            assert_eq!(assert_perfect(&maze).size, Size::new(rows, cols).unwrap());
        }
    }
}

#[test]
fn any_doors_that_are_allowed_work_and_others_name_one_that_is() {
    for algorithm in [Algorithm::Deitel, Algorithm::Wilson] {
        for (rows, cols) in (3..=7).flat_map(|rows| (3..=7).map(move |cols| (rows, cols))) {
            let plain = recipe(rows, cols, algorithm);
            let between = |start: Position, goal: Position| {
                plain.clone().with_ends(Some(start.into()), Some(goal.into()))
            };
            assert!(between(Position::new(0, 1), Position::new(rows - 1, cols - 2)).is_ok());
            for (start, goal) in
                plain.size().border().flat_map(|start| plain.size().border().map(move |goal| (start, goal)))
            {
                match between(start, goal) {
                    Ok(placed) => {
                        let maze = placed.generate(7);
                        let ends = maze.ends().unwrap();
                        assert_eq!((ends.starts(), ends.goals()), (&[start][..], &[goal][..]));
                        assert!(
                            if algorithm.is_perfect() { assert_perfect(&maze) } else { Stats::of(&maze) }
                                .length
                                .is_some()
                        );
                    }
                    Err(RecipeError::BadDoor { nearest, .. }) => {
                        assert!(plain.clone().with_ends(Some(nearest.into()), None).is_ok());
                    }
                    Err(RecipeError::DoorsTouch { instead }) => assert!(between(start, instead).is_ok()),
                    Err(other) => panic!("{other}"),
                }
            }
        }
    }
}

#[test]
fn a_choice_that_does_not_apply_is_refused() {
    let [scattered, perfect] = [Algorithm::Deitel, Algorithm::Prim].map(|algorithm| recipe(9, 9, algorithm));
    assert_eq!(scattered.with_braid(share(0.5)).unwrap_err(), RecipeError::NotPerfect(Algorithm::Deitel));
    assert_eq!(
        perfect.clone().with_density(share(0.5)).unwrap_err(),
        RecipeError::NotScattered(Algorithm::Prim)
    );
    assert_eq!(perfect.without_laid_route().unwrap_err(), RecipeError::NotScattered(Algorithm::Prim));
}

#[test]
fn ends_go_where_their_places_say() {
    let words = ["top", "left", "bottom-right", "top-left", "centre", "x=1,y=0"]
        .map(|word| word.parse::<Place>().unwrap());
    for (start, goal) in words.into_iter().flat_map(|start| words.map(|goal| (start, goal))) {
        for side in 3..=8 {
            let Ok(placed) = recipe(side, side, Algorithm::Wilson).with_ends(Some(start), Some(goal)) else {
                assert!(
                    side < 7 || start == goal && !matches!(start, Place::Side(_)),
                    "{start} to {goal} at {side}"
                );
                continue;
            };
            let maze = placed.generate(side as u64);
            let (ends, stats) = (maze.ends().unwrap(), Stats::of(&maze));
            assert!(stats.length > Some(1) && stats.loops == 0, "{maze:?}");
            for (place, at) in [(start, ends.entrance()), (goal, ends.goals()[0])] {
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
fn large_mazes_have_their_texture_at_any_thread_count() {
    use Algorithm::*;
    let dead_ends_per_100_rooms = [
        (Backtracker, 10.0),
        (Kruskal, 30.6),
        (Prim, 35.6),
        (Wilson, 29.5),
        (AldousBroder, 29.5),
        (Eller, 29.4),
        (Sidewinder, 27.8),
        (BinaryTree, 25.0),
        (HuntAndKill, 9.2),
        (GrowingTree, 27.3),
        (Division, 26.9),
    ];
    assert_eq!(dead_ends_per_100_rooms.len(), perfect_algorithms().count());
    for (algorithm, expected) in dead_ends_per_100_rooms {
        let with_threads = |count| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(count)
                .build()
                .unwrap()
                .install(|| recipe(801, 801, algorithm).generate(5))
        };
        let maze = with_threads(1);
        assert_eq!(maze, with_threads(3));
        let found = assert_perfect(&maze).dead_ends as f64 / 1600.0;
        assert!((found - expected).abs() < 0.5, "{algorithm:?} has {found}");
    }
}

#[test]
fn deitel_fills_exactly_its_share_and_lays_a_route() {
    for seed in 0..200 {
        let plain = recipe(12, 12, Algorithm::Deitel);
        assert!(Stats::of(&plain.generate(seed)).length.is_some());
        assert!(Stats::of(&plain.clone().with_density(share(0.0)).unwrap().generate(seed)).length.is_some());
        let literal = plain.with_density(share(0.29)).unwrap().without_laid_route().unwrap();
        assert_eq!(Stats::of(&literal.generate(seed)).floor, 29 + 2);
    }
}

#[test]
fn braiding_opens_its_share_of_dead_ends() {
    for algorithm in perfect_algorithms() {
        let dead_ends = |value| {
            Stats::of(&recipe(60, 81, algorithm).with_braid(share(value)).unwrap().generate(3)).dead_ends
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
    let placed = recipe(7, 7, Algorithm::Wilson).with_ends("0,1".parse().ok(), "6,5".parse().ok()).unwrap();
    let placed = maze_gen::AnyRecipe::Tiles(placed);
    let filter = Filter { min_length: Some(19), unique: true };
    let mut sieve = Sieve::new(filter, &placed).unwrap();
    // Only the two snakes pass through all nine rooms.
    assert_eq!(
        (0..5000).filter(|&seed| sieve.admit(filter.grade(&placed.generate(seed))).unwrap()).count(),
        2
    );
    assert_eq!(
        Sieve::new(Filter { min_length: Some(20), ..filter }, &placed).unwrap_err(),
        maze_gen::FilterError::NoRoom(20, 19)
    );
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
        let small = shrink(recipe(25, 25, Algorithm::Prim).generate(seed).grid, promises, |grid| {
            Some(has_dead_end(grid))
        });
        assert!(has_dead_end(&small) && promises.are_kept_by(&small));
        assert!(small.size().rows() <= 5 && small.floor().len() <= 7, "\n{small:?}");
    }
}
