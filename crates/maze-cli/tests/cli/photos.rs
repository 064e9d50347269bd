//! Pictures that have no lattice, or that come back with a route on them.

use std::fs;

use image::{Rgb, RgbImage};
use maze_gen::{Algorithm, Recipe};
use maze_nav::{Grid, Position, Size};

use crate::Sandbox;

const TILE: f32 = 14.0;
const SIDE: u32 = 520;

/// The tile under a pixel, in a picture that is turned by this angle. Outside the maze there is none.
fn tile_under(grid: &Grid, degrees: f32, [x, y]: [f32; 2]) -> Option<Position> {
    let ((sin, cos), [x, y]) = (degrees.to_radians().sin_cos(), [x, y].map(|it| it - SIDE as f32 / 2.0));
    let [col, row] =
        [x * cos - y * sin, x * sin + y * cos].map(|it| it / TILE + grid.size().rows() as f32 / 2.0);
    Some(Position::new(row as usize, col as usize))
        .filter(|&at| row >= 0.0 && col >= 0.0 && grid.size().contains(at))
}

fn photograph(grid: &Grid, degrees: f32) -> RgbImage {
    RgbImage::from_fn(SIDE, SIDE, |x, y| {
        let is_wall = tile_under(grid, degrees, [x as f32, y as f32]).is_some_and(|at| !grid.is_floor(at));
        let light = 250 - x / 6 - (x * y * 31 + y) % 13;
        Rgb([(if is_wall { light / 4 } else { light }) as u8; 3])
    })
}

#[test]
fn a_tilted_and_shaded_maze_gets_its_route_and_a_blocked_one_gets_none() {
    let sandbox = Sandbox::new();
    for (seed, degrees) in [(1, 3.0), (2, 17.0), (3, 44.0)] {
        let mut maze = Recipe::new(Size::new(23, 23).unwrap(), Algorithm::Wilson).unwrap().generate(seed);
        let route: Vec<_> = maze_solve::shortest_through(&maze).unwrap().tiles().collect();
        photograph(&maze.grid, degrees).save(sandbox.path().join("m.jpg")).unwrap();
        let record: serde_json::Value =
            serde_json::from_str(&sandbox.output("maze-cli solve m.jpg -f json")).unwrap();
        let points: Vec<[f32; 2]> = serde_json::from_value(record["points"].clone()).unwrap();
        let along = |pair: &[[f32; 2]]| -> [[f32; 2]; 200] {
            std::array::from_fn(|at| {
                [0, 1].map(|it| pair[0][it] + (pair[1][it] - pair[0][it]) * at as f32 / 199.0)
            })
        };
        let passed: Vec<_> =
            points.windows(2).flat_map(along).filter_map(|it| tile_under(&maze.grid, degrees, it)).collect();
        assert!(passed.iter().all(|tile| route.contains(tile)), "seed {seed} strays");
        assert!(
            route[1..route.len() - 1].iter().all(|tile| passed.contains(tile)),
            "seed {seed} falls short"
        );

        maze.grid.set_wall(route[route.len() / 2]);
        photograph(&maze.grid, degrees).save(sandbox.path().join("m.jpg")).unwrap();
        let (status, said) = sandbox.run("maze-cli solve m.jpg -f json");
        assert!(status == 2 && said.contains("--start x="), "seed {seed}: {said}");
    }
}

#[test]
fn doors_on_one_side_are_two() {
    let sandbox = Sandbox::new();
    let mut grid = Recipe::new(Size::new(23, 23).unwrap(), Algorithm::Backtracker).unwrap().generate(1).grid;
    grid.size().border().for_each(|at| grid.set_wall(at));
    for door in [7, 13] {
        grid.set_floor(Position::new(22, door));
    }
    photograph(&grid, 4.0).save(sandbox.path().join("m.png")).unwrap();
    assert!(sandbox.output("maze-cli solve m.png -f json").contains(r#""solved":true"#));
}

#[test]
fn a_picture_comes_back_as_itself() {
    let sandbox = Sandbox::new();
    let maze = Recipe::new(Size::new(23, 23).unwrap(), Algorithm::Prim).unwrap().generate(1);
    let picture = photograph(&maze.grid, 9.0);
    for name in ["m.png", "m.bmp", "m.webp"] {
        picture.save(sandbox.path().join(name)).unwrap();
        sandbox.output(&format!("maze-cli solve {name} -o out.png"));
        let solved = image::open(sandbox.path().join("out.png")).unwrap().into_rgb8();
        let changed: Vec<_> = solved.pixels().zip(picture.pixels()).filter(|(new, old)| new != old).collect();
        assert!((500..10_000).contains(&changed.len()), "{name}: {}", changed.len());
        assert!(
            changed.iter().all(|(new, old)| *new == changed[0].0 && old[0] > 100),
            "{name}: ink is painted over"
        );
    }
}

#[test]
fn what_follows_a_jpeg_is_ignored() {
    let sandbox = Sandbox::new();
    let photo = fs::read(sandbox.path().join("fixtures/photos/round.jpg")).unwrap();
    fs::write(sandbox.path().join("motion.jpg"), [&photo[..], b"video\xff\xda\0\0"].concat()).unwrap();
    let points = |name: &str| sandbox.output(&format!("maze-cli solve {name} -f json"));
    assert_eq!(points("motion.jpg"), points("fixtures/photos/round.jpg"));
}

#[test]
fn messages() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "cp fixtures/photos/round.jpg .; maze-cli solve round.jpg",
        "maze-cli solve round.jpg -o out.svg",
        "maze-cli solve round.jpg --start top -o out.png",
        "maze-cli solve round.jpg --start x=5,y=5 --end x=9999,y=5 -o out.png",
        "maze-cli solve round.jpg -m left-hand -o out.png",
        "maze-cli stats round.jpg",
        "maze-cli solve fixtures/handouts/rowan.txt -o out.jpg",
        "maze-cli convert fixtures/handouts/rowan.txt --tile-size 10 -o m.png; maze-cli solve m.png -f json",
        "maze-cli solve m.png fixtures/handouts/rowan.txt",
        "maze-cli solve round.jpg m.png -o 'out{n}.jpg'; ls out*",
    ]));
}
