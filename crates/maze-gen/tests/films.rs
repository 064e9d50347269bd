//! Watching an algorithm shows the steps that made its maze.

use maze_gen::{Algorithm, FilmError, Mask, Recipe, Share, Stencil};
use maze_nav::{Board, Film, Look, Size};
use strum::VariantArray;

fn recipe(size: &str, algorithm: Algorithm) -> Recipe {
    Recipe::new(size.parse().unwrap(), algorithm).unwrap()
}

fn sketch(board: &Board) -> Vec<String> {
    let tiles: Vec<_> =
        board.size().positions().map(|at| ['#', '.', 'o', 'x', 'x', '+'][board.look(at) as usize]).collect();
    tiles.chunks(board.size().cols()).map(String::from_iter).collect()
}

#[test]
fn the_steps_build_the_seeds_maze_and_leave_only_its_doors_for_last() {
    let heart = Mask::from(Stencil::Heart).scaled(9).unwrap();
    for &algorithm in Algorithm::VARIANTS {
        let sizes = ["4x4", "3x9", "12x16", "21x25", "271x262"].map(|size| recipe(size, algorithm));
        let braided = recipe("14x15", algorithm).with_braid(Share::new(0.5).unwrap());
        for recipe in sizes.into_iter().chain(braided).chain(Recipe::masked(heart.clone(), algorithm)) {
            let (making, size): (_, Size) = (recipe.film(3).unwrap(), recipe.size());
            let (mut board, mut last) = (making.opening(), 0);
            for step in making.steps() {
                board.apply(&step);
                last = step.changes.len();
            }
            assert_eq!(board.grid(), &recipe.generate(3).grid, "{algorithm} {size}");
            assert!(last <= if size.rows() == 4 { 5 } else { 2 }, "{algorithm} {size}");
            assert!(size.positions().all(|at| matches!(board.look(at), Look::Wall | Look::Floor)));
        }
    }
}

#[test]
fn wilsons_walk_prims_frontier_and_divisions_walls_show() {
    let strip = |algorithm| {
        let making = recipe("7x9", algorithm).film(5).unwrap();
        let mut board = making.opening();
        let frames: Vec<_> = making
            .steps()
            .take(11)
            .map(|step| {
                board.apply(&step);
                sketch(&board)
            })
            .collect();
        (0..7)
            .map(|row| frames.iter().map(|it| &*it[row]).collect::<Vec<_>>().join(" ") + "\n")
            .collect::<String>()
    };
    insta::assert_snapshot!([Algorithm::Wilson, Algorithm::Prim, Algorithm::Division].map(strip).join("\n"));
}

#[test]
fn a_large_maze_is_refused_before_it_is_made() {
    assert_eq!(recipe("60000x60000", Algorithm::Prim).film(1).err(), Some(FilmError::TooManyTiles));
}
