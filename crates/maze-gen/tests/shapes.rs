//! Shapes, masks and the rules for the ends, against plain searches.

use std::collections::HashMap;

use maze_gen::{Algorithm, EndRule, Mask, MaskError, Recipe, RecipeError, ShapeRecipe, Share, Stencil};
use maze_nav::{Grid, Mesh, Position, Shape, TileSet, Topology};
use maze_solve::{Stats, distances};
use strum::VariantArray;

fn recipe(shape: Shape, size: usize, algorithm: Algorithm) -> Result<ShapeRecipe, RecipeError> {
    ShapeRecipe::new(Mesh::new(shape, size).unwrap(), algorithm)
}

fn algorithms() -> Vec<Algorithm> {
    Algorithm::VARIANTS.iter().copied().filter(|&it| recipe(Shape::Circle, 1, it).is_ok()).collect()
}

/// The cells drawn with `#`.
fn cells(text: &str) -> TileSet {
    text.parse::<Grid>().unwrap().floor().clone().inverted()
}

#[test]
fn seeds_keep_their_shapes() {
    let line = |(shape, algorithm)| {
        let maze = recipe(shape, 3, algorithm).unwrap().generate(1);
        format!("{shape} {algorithm} {:?} {:?}\n", maze.doors, maze.pairs().take(12).collect::<Vec<_>>())
    };
    let cases = Shape::VARIANTS.iter().flat_map(|&shape| algorithms().into_iter().map(move |it| (shape, it)));
    insta::assert_snapshot!(cases.map(line).collect::<String>());
}

#[test]
fn seeds_keep_their_masks() {
    let maze = |stencil| {
        Recipe::masked(Mask::from(stencil).scaled(14).unwrap(), Algorithm::Wilson).unwrap().generate(1)
    };
    insta::assert_snapshot!(format!("{}\n{}", maze(Stencil::Heart), maze(Stencil::Star)));
}

#[test]
fn seven_algorithms_make_every_shape_perfect() {
    assert_eq!(algorithms().len(), 7);
    for algorithm in algorithms() {
        for (&shape, size) in Shape::VARIANTS.iter().flat_map(|shape| [1, 2, 7, 13].map(|size| (shape, size)))
        {
            let stats = Stats::of_shape(&recipe(shape, size, algorithm).unwrap().generate(size as u64));
            assert_eq!(
                (stats.regions, stats.loops, stats.openings),
                (1, 0, 1 + usize::from(shape != Shape::Circle))
            );
        }
    }
}

#[test]
fn a_mask_is_filled_and_its_doors_are_in_the_outline() {
    let ring = cells("#####.. #..##.. #####.# .###### .#.....");
    for (algorithm, seed) in algorithms().into_iter().flat_map(|it| (0..40).map(move |seed| (it, seed))) {
        let maze = Recipe::masked(ring.clone(), algorithm).unwrap().generate(seed);
        let stats = Stats::of(&maze);
        assert_eq!((stats.regions, stats.loops, stats.floor), (1, 0, 2 * ring.len() + 1), "{maze}");
        let is_by_the_hole = |at: Position| (2..=4).contains(&at.row) && (2..=6).contains(&at.col);
        assert!(maze.markers.iter().all(|(_, at)| !is_by_the_hole(at)), "{maze}");
    }
}

#[test]
fn a_mask_that_holds_no_maze_says_why() {
    assert_eq!(Mask::new(cells("... ...")).err(), Some(MaskError::Empty));
    assert_eq!(Mask::new(cells("#.# .#.")).err(), Some(MaskError::Scraps));
    let hook =
        Mask::new(cells(&format!("{} {}", "#".repeat(40), format!("#{} ", ".".repeat(39)).repeat(39))))
            .unwrap();
    assert_eq!(hook.scaled(8).err(), Some(MaskError::TooThin(8)));
    assert_eq!(hook.scaled(80).map(|it| it.len()), Ok(4 * 79));
    assert_eq!(hook.scaled(usize::MAX).err(), Some(MaskError::TooManyRooms));
}

#[test]
fn the_uniform_algorithms_are_uniform_on_a_wheel() {
    for algorithm in [Algorithm::Wilson, Algorithm::AldousBroder] {
        let (wheel, mut counts) = (recipe(Shape::Circle, 1, algorithm).unwrap(), HashMap::new());
        (0..16_000).for_each(|seed| *counts.entry(wheel.generate(seed).passages).or_insert(0.0) += 1.0);
        // With 319 degrees of freedom, chi-squared is 319 give or take 25.
        let chi_squared: f64 = counts.values().map(|count: &f64| (count - 50.0).powi(2) / 50.0).sum();
        assert!(counts.len() == 320 && chi_squared < 420.0, "{algorithm}: {chi_squared}");
    }
}

#[test]
fn far_ends_are_the_farthest_of_all_pairs() {
    for (&shape, seed) in Shape::VARIANTS.iter().flat_map(|shape| (0..30).map(move |seed| (shape, seed))) {
        for rule in [EndRule::FarRooms, EndRule::FarDoors] {
            let mut far =
                recipe(shape, 5, Algorithm::Kruskal).unwrap().with_ends_by(Some(rule), [None; 2]).unwrap();
            if seed % 2 == 0 {
                far = far.with_braid(Share::new(0.7).unwrap());
            }
            let maze = far.generate(seed);
            let among: Vec<_> = match rule {
                EndRule::FarRooms => maze.mesh.rooms().collect(),
                _ => maze.mesh.doorways().iter().map(|it| it.room).collect(),
            };
            let steps = |from: usize, to: usize| distances(&maze.graph(), [from])[to];
            let longest = among.iter().flat_map(|&from| among.iter().map(move |&to| steps(from, to))).max();
            assert_eq!(Some(steps(maze.ends[0], maze.ends[1])), longest, "{shape} {rule} {seed}");
        }
    }
}

#[test]
fn every_rule_and_pair_of_places_gives_two_ends_or_a_reason() {
    let places = ["", "top", "left", "bottom-right", "centre", "1,1", "0,1"].map(|word| word.parse().ok());
    for (&rule, size) in
        EndRule::VARIANTS.iter().flat_map(|rule| ["3x3", "4x6", "7x9"].map(|size| (rule, size)))
    {
        for ends in places.into_iter().flat_map(|start| places.map(|goal| [start, goal])) {
            let plain = Recipe::new(size.parse().unwrap(), Algorithm::Prim).unwrap();
            let masked = Recipe::masked(cells("### .#. ##."), Algorithm::Prim).unwrap();
            for placed in [plain, masked].into_iter().filter_map(|it| it.with_ends_by(rule, ends).ok()) {
                assert!(Stats::of(&placed.generate(3)).length > Some(1), "{rule} {size} {ends:?}");
            }
        }
    }
}

#[test]
fn a_door_keeps_away_from_an_end_that_is_placed() {
    let corner = ["bottom-right".parse().ok(), None];
    let square = Recipe::new("21x21".parse().unwrap(), Algorithm::Wilson)
        .unwrap()
        .with_ends_by(EndRule::Doors, corner)
        .unwrap();
    assert!((0..200).all(|seed| Stats::of(&square.generate(seed)).length > Some(18)));
    for &shape in Shape::VARIANTS {
        let placed =
            recipe(shape, 6, Algorithm::Wilson).unwrap().with_ends_by(Some(EndRule::Doors), corner).unwrap();
        assert!((0..200).all(|seed| Stats::of_shape(&placed.generate(seed)).length > Some(6)), "{shape}");
    }
}

#[test]
fn a_winding_mask_is_too_long_for_a_random_walk() {
    let (row, gap) = ("#".repeat(300), ".".repeat(299));
    let snake = cells(&format!("{row} {gap}# {row} #{gap} ").repeat(60));
    assert_eq!(
        Recipe::masked(snake.clone(), Algorithm::Wilson).err(),
        Some(RecipeError::TooLongToWalk(Algorithm::Wilson))
    );
    assert!(Recipe::masked(snake, Algorithm::Kruskal).is_ok());
}
