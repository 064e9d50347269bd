//! Sets of puzzles for books.

use std::{collections::HashSet, ops::RangeInclusive};

use maze_gen::{Age, Algorithm, Course, Family, GradedError, GradedMaze, Stencil};
use maze_nav::{AnyMaze, Shape};
use strum::VariantArray;

fn puzzles(
    families: &[Family],
    algorithm: Algorithm,
    sides: RangeInclusive<usize>,
    count: usize,
) -> Vec<GradedMaze> {
    let set = Course { families: families.to_vec(), algorithm, sides, count }.puzzles(1).unwrap();
    assert!(set.is_sorted_by_key(|puzzle| maze_solve::difficulty(&puzzle.maze).unwrap()));
    assert_eq!(set.iter().map(|puzzle| &puzzle.maze).collect::<HashSet<_>>().len(), count);
    set
}

fn name(puzzle: &GradedMaze) -> String {
    match &puzzle.maze {
        AnyMaze::Tiles(maze) => maze.grid.size().rows().to_string(),
        AnyMaze::Masked(_) => "mask".into(),
        AnyMaze::Shape(maze) => maze.mesh.shape().to_string(),
    }
}

#[test]
fn a_set_never_gets_easier_and_repeats_nothing() {
    for &algorithm in Algorithm::VARIANTS {
        for (sides, count) in [(15..=51, 12), (10..=14, 40), (21..=21, 30), (5..=31, 300)] {
            puzzles(&[Family::Square], algorithm, sides, count);
        }
    }
}

#[test]
fn sides_grow_from_the_least_to_the_most() {
    let sides: Vec<_> = puzzles(&[Family::Square], Algorithm::Wilson, 15..=51, 7).iter().map(name).collect();
    assert_eq!(sides, ["15", "21", "27", "33", "39", "45", "51"]);
}

#[test]
fn families_take_turns() {
    let families =
        [Family::Shape(Shape::Triangle), Family::Masked(Stencil::Star.into()), Family::Shape(Shape::Circle)];
    let names: Vec<_> = puzzles(&families, Algorithm::Wilson, 15..=35, 60).iter().map(name).collect();
    assert_eq!(names, ["triangle", "mask", "circle"].repeat(20));
}

#[test]
fn every_maze_that_exists_can_be_had_and_no_more() {
    puzzles(&[Family::Square], Algorithm::Wilson, 7..=7, 192);
    let course =
        Course { families: vec![Family::Square], algorithm: Algorithm::Wilson, sides: 5..=5, count: 5 };
    assert_eq!(course.puzzles(1).err(), Some(GradedError::TooFew(4)));
}

#[test]
fn a_small_page_gets_fewer_rooms_for_an_age() {
    let age: Age = "6".parse().unwrap();
    assert_eq!([175.0, 90.0].map(|width| age.sides(&[Family::Square], width)), [13..=23, 11..=17]);
}
