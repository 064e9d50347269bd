//! The split into training, validation and test mazes.

use std::collections::HashMap;

use maze_gen::{Algorithm, AnyRecipe, EndRule, Mask, Part, Recipe, ShapeRecipe, Stencil, batch_seed};
use maze_nav::{AnyMaze, Mesh, Shape};
use strum::VariantArray;

fn tiles(size: &str) -> AnyRecipe {
    AnyRecipe::Tiles(Recipe::new(size.parse().unwrap(), Algorithm::Wilson).unwrap())
}

#[test]
fn every_maze_keeps_its_part_for_ever() {
    let heart = Recipe::masked(Mask::from(Stencil::Heart).scaled(9).unwrap(), Algorithm::Wilson).unwrap();
    let circle = ShapeRecipe::new(Mesh::new(Shape::Circle, 4).unwrap(), Algorithm::Wilson).unwrap();
    let recipes =
        [tiles("7x7"), tiles("20x33"), tiles("301x301"), AnyRecipe::Tiles(heart), AnyRecipe::Shape(circle)];
    let parts = |recipe: AnyRecipe| {
        (0..100).map(|seed| ['.', 'v', 't'][Part::of(&recipe.generate(seed)) as usize]).collect()
    };
    insta::assert_snapshot!(recipes.map::<_, String>(parts).join("\n"));
}

#[test]
fn the_ends_and_the_algorithm_make_no_difference() {
    let ell = "##. ### ###".parse::<maze_nav::Grid>().unwrap().floor().clone().inverted();
    let mut parts = HashMap::new();
    for (&rule, algorithm) in EndRule::VARIANTS.iter().zip([Algorithm::Wilson, Algorithm::Kruskal].repeat(2))
    {
        let recipe = Recipe::masked(ell.clone(), algorithm).unwrap().with_ends_by(rule, [None; 2]).unwrap();
        for maze in (0..1000).map(|seed| recipe.generate(seed)) {
            let (walls, part) = (maze.with_doors_shut(), Part::of(&AnyMaze::Masked(maze)));
            assert_eq!(*parts.entry(walls).or_insert(part), part);
        }
    }
    assert_eq!(parts.len(), 56);
}

#[test]
fn a_batch_of_one_part_repeats_no_seed_and_each_makes_its_maze() {
    let recipe = tiles("21x21");
    let made: HashMap<_, _> =
        (0..500).map(|index| recipe.generate_in(Part::Test, batch_seed(1, index)).unwrap()).collect();
    assert_eq!(made.len(), 500);
    assert!(made.iter().all(|(&seed, maze)| Part::of(maze) == Part::Test && recipe.generate(seed) == *maze));
}

#[test]
fn a_part_with_no_maze_is_given_up() {
    let found = Part::VARIANTS.iter().map(|&part| tiles("3x301").generate_in(part, 1));
    assert_eq!(found.filter(Result::is_err).count(), 2);
}
