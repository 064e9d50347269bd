//! The libraries' calls, in memory, beside the `knossos` and `pathfinding` crates.

use std::{
    env,
    hint::black_box,
    process::Command,
    time::{Duration, Instant},
};
use strum::VariantArray;

use anyhow::{Context, bail};
use knossos::maze as knossos;
use maze_gen::{Algorithm, Mask, Part, Recipe, ShapeRecipe, Stencil};
use maze_io::{Format, ReadOptions, Reader, Sheet, WriteOptions};
use maze_nav::{AnyMaze, Film, Maze, Mesh, Position, Shape, Size};

use crate::measure::{self, Cost};

const SIDES: [usize; 2] = [21, 1001];
const SEARCHES: [&str; 3] = ["shortest", "bfs", "astar"];
const OTHER_CALLS: [&str; 11] = [
    "dfs",
    "greedy",
    "dead-end-filling",
    "distances",
    "difficulty",
    "part",
    "read",
    "write",
    "circle",
    "heart",
    "film",
];
/// A quick call is repeated for this long, and its time is the mean.
const REPEAT_FOR: Duration = Duration::from_millis(50);

pub fn table() -> anyhow::Result<()> {
    println!(
        "\n### Library calls\n\n| Call | Other crate |{}",
        SIDES.map(|side| format!(" Ours, {side}x{side} | Theirs |")).concat()
    );
    println!("|---|---|{}", "--:|".repeat(2 * SIDES.len()));
    let generators =
        Algorithm::VARIANTS.iter().map(|&it| (it.into(), knossos_algorithm(it).map(|_| "knossos")));
    for (job, other) in generators
        .chain(SEARCHES.map(|job| (job, Some("pathfinding"))))
        .chain(OTHER_CALLS.map(|job| (job, None)))
    {
        print!("| {job} | {} |", other.unwrap_or(""));
        for side in SIDES {
            for library in [Some("ours"), other] {
                let cost = library.map(|library| time(library, job, side)).transpose()?;
                let shown = cost.map(|cost| if side == SIDES[0] { cost.time() } else { cost.to_string() });
                print!(" {} |", shown.unwrap_or_default());
            }
        }
        println!();
    }
    Ok(())
}

fn time(library: &str, job: &str, side: usize) -> anyhow::Result<Cost> {
    let mut command = Command::new(env::current_exe()?);
    command.args(["--call", library, job, &side.to_string()]);
    measure::median(|| {
        let (cost, printed) = measure::once(&mut command)?;
        Ok(Cost { seconds: printed.trim().parse()?, ..cost })
    })
}

/// Makes one call again and again, and prints the seconds that it takes.
pub fn call(arguments: &[&str]) -> anyhow::Result<()> {
    let [library, job, side] = *arguments else { bail!("expected a library, a job and a side") };
    let side: usize = side.parse()?;
    let generator = |algorithm| anyhow::Ok(Recipe::new(Size::new(side, side)?, algorithm)?);
    let seconds = match (library, job.parse().ok()) {
        ("ours", Some(algorithm)) => {
            let generator = generator(algorithm)?;
            repeat(|seed| generator.generate(seed))
        }
        (_, Some(algorithm)) => repeat(|seed| {
            let builder =
                knossos::OrthogonalMazeBuilder::new().width(side / 2).height(side / 2).seed(Some(seed));
            knossos_algorithm(algorithm).map(|algorithm| builder.algorithm(algorithm).build())
        }),
        // These have about as many rooms as the square.
        (_, None) if job == "circle" => {
            let recipe = ShapeRecipe::new(Mesh::new(Shape::Circle, side / 4)?, Algorithm::Wilson)?;
            repeat(|seed| recipe.generate(seed))
        }
        (_, None) if job == "heart" => {
            let recipe = Recipe::masked(Mask::from(Stencil::Heart).scaled(side * 3 / 5)?, Algorithm::Wilson)?;
            repeat(|seed| recipe.generate(seed))
        }
        (_, None) if job == "film" => {
            let recipe = Recipe::new(Size::new(side.min(999), side.min(999))?, Algorithm::Prim)?;
            repeat(|seed| recipe.film(seed).map(|making| making.steps().count()))
        }
        // Many small mazes, so that the processor cannot learn one by heart.
        (_, None) => {
            let generator = generator(Algorithm::Kruskal)?;
            on_mazes(
                library,
                job,
                (0..(400_000 / side / side).max(3) as u64).map(|seed| generator.generate(seed)),
            )?
        }
    };
    println!("{seconds}");
    Ok(())
}

fn on_mazes(library: &str, job: &str, mazes: impl Iterator<Item = Maze>) -> anyhow::Result<f64> {
    let write = |sheet: &Sheet| {
        let mut text = Vec::new();
        maze_io::encode(sheet, &WriteOptions::default(), &mut text).map(|()| text)
    };
    let prepare = |maze: Maze| {
        let (ends, sheet) = (maze.ends()?, Sheet::new(maze, Format::Grid));
        anyhow::Ok((write(&sheet)?, ends, sheet))
    };
    let cases = mazes.map(prepare).collect::<Result<Vec<_>, _>>()?;
    let case = |number: u64| &cases[number as usize % cases.len()];
    let mazes: Vec<_> = cases.iter().map(|case| AnyMaze::Tiles(case.2.maze.clone())).collect();
    let any = |number: u64| &mazes[number as usize % mazes.len()];
    let seconds = match (library, job) {
        ("ours", "distances") => Some(repeat(|number| {
            let (_, ends, Sheet { maze, .. }) = case(number);
            maze_solve::distances(&maze.grid, [maze.grid.size().number(ends.entrance())])
        })),
        ("ours", "difficulty") => Some(repeat(|number| maze_solve::difficulty(any(number)))),
        ("ours", "part") => Some(repeat(|number| Part::of(any(number)))),
        ("ours", "read") => {
            Some(repeat(|number| Reader::new(&case(number).0[..], ReadOptions::default()).next()))
        }
        ("ours", "write") => Some(repeat(|number| write(&case(number).2))),
        ("ours", method) => method.parse().ok().map(|method| {
            repeat(|number| maze_solve::find_route(&case(number).2.maze.grid, &case(number).1, method))
        }),
        ("pathfinding", "astar") => Some(repeat(|number| {
            let (_, ends, Sheet { maze, .. }) = case(number);
            let goal = ends.goals()[0];
            let onward = |at: &Position| {
                at.neighbours().into_iter().filter(|&near| maze.grid.is_floor(near)).map(|near| (near, 1))
            };
            let ahead = |at: &Position| at.row.abs_diff(goal.row) + at.col.abs_diff(goal.col);
            pathfinding::prelude::astar(&ends.entrance(), onward, ahead, |&at| at == goal)
        })),
        ("pathfinding", _) => Some(repeat(|number| {
            let (_, ends, Sheet { maze, .. }) = case(number);
            let onward = |at: &Position| at.neighbours().into_iter().filter(|&near| maze.grid.is_floor(near));
            pathfinding::prelude::bfs(&ends.entrance(), onward, |&at| at == ends.goals()[0])
        })),
        _ => None,
    };
    seconds.context("no such job")
}

fn repeat<T>(mut call: impl FnMut(u64) -> T) -> f64 {
    let (began, mut calls) = (Instant::now(), 0);
    while calls == 0 || began.elapsed() < REPEAT_FOR {
        black_box(call(calls));
        calls += 1;
    }
    began.elapsed().as_secs_f64() / calls as f64
}

/// The same algorithm in `knossos`, if it has it.
fn knossos_algorithm(algorithm: Algorithm) -> Option<Box<dyn knossos::Algorithm>> {
    Some(match algorithm {
        // Its own backtracker recurses, and overflows the stack at the larger size. This makes the same mazes.
        Algorithm::Backtracker => Box::new(knossos::GrowingTree::new(knossos::Method::Newest)),
        Algorithm::Kruskal => Box::new(knossos::Kruskal),
        Algorithm::Prim => Box::new(knossos::Prim::new()),
        Algorithm::AldousBroder => Box::new(knossos::AldousBroder),
        Algorithm::Eller => Box::new(knossos::Eller),
        Algorithm::Sidewinder => Box::new(knossos::Sidewinder),
        Algorithm::BinaryTree => Box::new(knossos::BinaryTree::new(knossos::Bias::NorthEast)),
        Algorithm::HuntAndKill => Box::new(knossos::HuntAndKill::new()),
        Algorithm::GrowingTree => Box::new(knossos::GrowingTree::new(knossos::Method::Newest50Random50)),
        Algorithm::Division => Box::new(knossos::RecursiveDivision),
        Algorithm::Deitel | Algorithm::Wilson => return None,
    })
}
