//! The generated part of `docs/`: pictures from the program itself, and manual pages from its arguments.

use std::path::Path;
use strum::VariantArray;

use anyhow::ensure;
use clap::CommandFactory;
use maze_gen::Algorithm;
use xshell::{Shell, cmd};

const FOLDERS: [&str; 2] = ["pictures", "man"];

pub fn make(shell: &Shell, only_check: bool) -> anyhow::Result<()> {
    let fresh = shell.create_temp_dir()?;
    let [pictures, man] = FOLDERS.map(|folder| fresh.path().join(folder));
    draw(shell, &shell.create_dir(pictures)?)?;
    clap_mangen::generate_to(maze_cli::Cli::command(), shell.create_dir(man)?)?;

    for folder in FOLDERS {
        let (made, kept) = (contents(shell, &fresh.path().join(folder))?, Path::new("docs").join(folder));
        if only_check {
            ensure!(made == contents(shell, &kept)?, "docs/{folder} is out of date; run `cargo xtask docs`");
        } else {
            shell.remove_path(&kept)?;
            made.iter().try_for_each(|(name, bytes)| shell.write_file(kept.join(name), bytes))?;
        }
    }
    Ok(())
}

fn draw(shell: &Shell, folder: &Path) -> anyhow::Result<()> {
    let maze_cli = || cmd!(shell, "cargo run --quiet --package maze-cli --").quiet();
    let generate = |algorithm: &str, size: &str| {
        maze_cli()
            .args(["generate", "--seed", "2", "--start", "0,1", "--algorithm", algorithm])
            .args(size.split(' '))
    };
    for algorithm in Algorithm::VARIANTS.iter().map(Algorithm::to_string) {
        let options = "--rows 31 --cols 31 --end 30,29 --solution --tile-size 6 --output";
        generate(&algorithm, options).arg(folder.join(format!("{algorithm}.svg"))).run()?;
    }
    maze_cli()
        .args(["solve", "fixtures/photos/round.jpg", "--output"])
        .arg(folder.join("round.jpg"))
        .run()?;
    let draw = |name: &str, options: &str| {
        maze_cli()
            .args(["generate", "--seed", "3", "--output"])
            .arg(folder.join(name))
            .args(options.split(' '))
            .run()
    };
    for (name, kind, rooms) in [
        ("circle", "shape", 7),
        ("hexagon", "shape", 6),
        ("triangle", "shape", 12),
        ("heart", "mask", 16),
        ("star", "mask", 20),
    ] {
        draw(&format!("{name}.svg"), &format!("--{kind} {name} --rooms {rooms} --solution --tile-size 5"))?;
    }
    draw("distances.svg", "--shape circle --rooms 9 --solution --distances --tile-size 7")?;
    draw("making.gif", "--rooms 6x16 --tile-size 12 --delay 20ms")?;
    let loops = maze_cli()
        .args("generate --rooms 15 --seed 4 --braid 0.8 --start left --end right".split(' '))
        .read()?;
    for method in ["bfs", "dfs", "greedy", "astar"] {
        let solve =
            maze_cli().args(["solve", "--explored", "--tile-size", "6", "--method", method, "--output"]);
        solve.arg(folder.join(format!("{method}.svg"))).stdin(&loops).run()?;
    }
    let maze = generate("backtracker", "--rows 15 --cols 45 --end 14,43").read()?;
    let trace = "trace --delay 40ms --tile-size 14 --wall-width 0.3 --output".split(' ');
    Ok(maze_cli().args(trace).arg(folder.join("walk.gif")).stdin(maze).run()?)
}

/// Each file's name and bytes, in order of name.
fn contents(shell: &Shell, folder: &Path) -> anyhow::Result<Vec<(std::ffi::OsString, Vec<u8>)>> {
    let file =
        |path: &Path| Ok((path.file_name().unwrap_or_default().to_owned(), shell.read_binary_file(path)?));
    shell.read_dir(folder)?.iter().map(|path| file(path)).collect()
}
