//! A right answer passes in every style, and any damage to it is found and placed.

use maze_gen::{Algorithm, Recipe};
use maze_io::{Format, Sheet};
use maze_nav::{Position, Route, Size};
use maze_solve::check::{Demand, Fault, RouteKind};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::{faults, styles::STYLES};

const SHORTEST: Demand = Demand::Route(RouteKind::Shortest);

fn solved(rooms: [usize; 2], seed: u64) -> (Sheet, Route) {
    let size = Size::new(2 * rooms[0] + 1, 2 * rooms[1] + 1).unwrap();
    let maze = Recipe::new(size, Algorithm::Wilson).unwrap().generate(seed);
    let route = maze_solve::shortest_through(&maze).unwrap();
    (Sheet::new(maze_nav::Maze::new(maze.grid), Format::Grid), route)
}

fn rows(sheet: &Sheet, route: &Route) -> Vec<String> {
    let mut rows: Vec<String> = sheet.maze.grid.to_string().lines().map(String::from).collect();
    for at in route.tiles() {
        rows[at.row].replace_range(at.col..=at.col, "+");
    }
    rows
}

fn spellings(route: &Route) -> [String; 2] {
    let tiles: Vec<_> = route.tiles().map(|at| (at.row, at.col)).collect();
    [format!("Route: {route}\n"), format!("{tiles:?}\n")]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn one_changed_tile_is_named(
        rooms in [2..7_usize, 2..7], seed: u64, (name, print) in select(STYLES), tile: Index, glyph: Index,
        kind in select(&[RouteKind::Shortest, RouteKind::Any, RouteKind::LeftHand][..]),
    ) {
        let (sheet, route) = solved(rooms, seed);
        let (mut rows, size) = (rows(&sheet, &route), sheet.maze.grid.size());
        let fault = |rows: &[String]| {
            faults(std::slice::from_ref(&sheet), &format!("Solved:\n{}Bye!\n", print(rows)), Demand::Route(kind)).remove(0)
        };
        prop_assert_eq!(fault(&rows), None, "{}\n{}", name, print(&rows));

        let tile = tile.index(size.tiles());
        let at = Position::new(tile / size.cols(), tile % size.cols());
        let others = "#.+".replace(&rows[at.row][at.col..=at.col], "");
        rows[at.row].replace_range(at.col..=at.col, &others[glyph.index(2)..][..1]);
        let found = fault(&rows);
        prop_assert_eq!(found.as_ref().and_then(Fault::position), Some(at), "{}: {:?}\n{}", name, found, print(&rows));
    }

    #[test]
    fn a_spelled_route_may_not_lose_gain_or_turn_a_move(rooms in [2..7_usize, 2..7], seed: u64, place: Index, damage in 0..3) {
        let (sheet, mut route) = solved(rooms, seed);
        let fault = |output: String| faults(std::slice::from_ref(&sheet), &output, SHORTEST).remove(0);
        prop_assert_eq!(spellings(&route).map(fault), [None, None]);
        let place = place.index(route.moves.len());
        match damage {
            0 => drop(route.moves.remove(place)),
            1 => route.moves.insert(place, route.moves[place]),
            _ => route.moves[place] = route.moves[place].left(),
        }
        for output in spellings(&route) {
            prop_assert!(fault(output.clone()).is_some_and(|it| it.position().is_some()), "{}", output);
        }
    }

    #[test]
    fn a_batch_has_each_answer_once_and_in_order(seed: u32, style in 0..STYLES.len() + 2, place in 0..5_usize, damage in 0..3) {
        let (sheets, routes): (Vec<_>, Vec<_>) = (0..6).map(|at| solved([5, 6], u64::from(seed) + at)).unzip();
        prop_assume!(routes[place].moves != routes[place + 1].moves);
        let answer = |(sheet, route)| match STYLES.get(style) {
            Some((_, print)) => print(&rows(sheet, route)),
            None => spellings(route)[style - STYLES.len()].clone(),
        };
        let mut answers: Vec<_> = sheets.iter().zip(&routes).map(answer).collect();
        let wrong = |answers: &[String]| -> Vec<usize> {
            let faults = faults(&sheets, &answers.join("Next maze\n"), SHORTEST);
            (0..faults.len()).filter(|&at| faults[at].is_some()).collect()
        };
        prop_assert!(wrong(&answers).is_empty(), "{}", answers.concat());
        match damage {
            0 => answers.swap(place, place + 1),
            1 => answers[place] = answers[place + 1].clone(),
            _ => answers[place].clear(),
        }
        let wrong = wrong(&answers);
        prop_assert!(wrong.first().is_some_and(|first| [place, place + 1].contains(first)), "{:?}", wrong);
    }
}

#[test]
fn every_tile_of_a_wide_answer_is_read() {
    let (sheet, route) = solved([2, 40], 1);
    let right = rows(&sheet, &route);
    let fault = |rows: &[String]| faults(std::slice::from_ref(&sheet), &rows.join("\n"), SHORTEST).remove(0);
    assert_eq!(fault(&right), None);
    for at in sheet.maze.grid.size().positions() {
        for other in "#.+".replace(&right[at.row][at.col..=at.col], "").chars() {
            let mut rows = right.clone();
            rows[at.row].replace_range(at.col..=at.col, &other.to_string());
            assert_eq!(fault(&rows).as_ref().and_then(Fault::position), Some(at), "{}", rows.join("\n"));
        }
    }
}

#[test]
fn answers_are_found_after_a_long_gap() {
    let (sheets, routes): (Vec<_>, Vec<_>) = (0..40).map(|seed| solved([5, 6], seed)).unzip();
    for (name, print) in &STYLES[..5] {
        let output: String = (30..40).map(|at| print(&rows(&sheets[at], &routes[at]))).collect();
        let faults = faults(&sheets, &output, SHORTEST);
        assert_eq!(faults, [vec![Some(Fault::Missing); 30], vec![None; 10]].concat(), "{name}");
    }
}
