//! Every command, as a whole process, from file to file.

use std::{env, fs, path::Path, process::Command};
use strum::VariantArray;

use maze_gen::Algorithm;

use crate::measure::{self, Cost};

const SIDES: [usize; 3] = [21, 1001, 10_001];
const FORMATS: [&str; 7] = ["spaced", "flat", "blocks", "array", "csv", "json", "png"];

/// The mazes that are solved, and the options that make them.
pub const INPUTS: [(&str, &str); 4] = [
    ("kruskal", "-a kruskal"),
    ("backtracker", "-a backtracker"),
    ("braided", "-a backtracker --braid 1"),
    ("scatter", "--density 0.65"),
];
const OTHER_JOBS: [&str; 16] = [
    "solve kruskal -m right-hand",
    "solve kruskal -m right-hand -f json",
    "solve kruskal -m tremaux",
    "solve kruskal -m bfs",
    "solve kruskal -m dfs",
    "solve kruskal -m greedy",
    "solve kruskal -m astar",
    "solve kruskal -m dead-end-filling",
    "solve kruskal --explored",
    "solve kruskal --distances -f png",
    "solve kruskal -f png",
    "solve kruskal -f svg",
    "solve kruskal -f pdf",
    "solve kruskal -f npy",
    "solve scatter -m astar",
    "stats kruskal",
];

/// A program with the words of a line, in which `SELF` stands for that program.
pub fn command(program: &Path, line: &str) -> Command {
    let mut command = Command::new(program);
    command
        .args(line.split(' ').map(|word| if word == "SELF" { program.as_os_str() } else { word.as_ref() }));
    command
}

pub fn corner_to_corner(side: usize) -> String {
    format!("generate --rows {side} --cols {side} --seed 1 --start 0,1 --end {},{}", side - 1, side - 2)
}

pub fn table(maze_cli: &Path) -> anyhow::Result<()> {
    let (command, time) = (|line: &str| command(maze_cli, line), measure::command);
    let mut rows: Vec<(String, Vec<Cost>)> = Vec::new();
    for side in SIDES {
        let mut number = 0;
        let mut record = |name: String, cost| {
            rows.resize_with(rows.len().max(number + 1), || (name.clone(), Vec::new()));
            rows[number].1.push(cost);
            number += 1;
        };
        let generate = corner_to_corner(side);
        for (name, options) in INPUTS {
            measure::once(&mut command(&format!("{generate} {options} -o {name}")))?;
        }
        measure::once(&mut command("solve kruskal -o answer"))?;

        let mut copy = Command::new(env::current_exe()?);
        copy.args(["--copy", "kruskal", "out"]);
        record("a plain copy of the file".into(), time(copy)?);
        let algorithms = Algorithm::VARIANTS.iter().map(|algorithm| format!("-a {algorithm}"));
        for options in algorithms.chain(["-a backtracker --braid 0.5".into()]) {
            record(format!("`generate {options}`"), time(command(&format!("{generate} {options} -o out")))?);
        }
        let far = format!("generate --rows {side} --cols {side} --seed 1 -a eller --ends far-doors -o out");
        record("`generate -a eller --ends far-doors`".into(), time(command(&far))?);
        for line in
            INPUTS.map(|(name, _)| format!("solve {name}")).iter().map(String::as_str).chain(OTHER_JOBS)
        {
            record(format!("`{line}`"), time(command(&format!("{line} -o out")))?);
        }
        record("`check kruskal answer`".into(), time(command("check kruskal answer"))?);
        for format in FORMATS {
            record(
                format!("`convert kruskal -f {format}`"),
                time(command(&format!("convert kruskal -f {format} -o out")))?,
            );
            fs::rename("out", "converted")?;
            record(format!("`solve` that {format} file"), time(command("solve converted -f grid -o out"))?);
        }
    }
    println!("### Commands\n\n| Job |{}", SIDES.map(|side| format!(" {side}x{side} |")).concat());
    println!("|---|{}", "--:|".repeat(SIDES.len()));
    for (name, costs) in rows {
        println!("| {name} |{}", costs.iter().map(|cost| format!(" {cost} |")).collect::<String>());
    }

    println!("\n### Batches and the other commands\n\n| Job | Cost |\n|---|--:|");
    for line in [
        "generate -r 21 -c 21 -a backtracker -n 200000 --solution -f json -o out",
        "generate -r 21 -c 21 -n 200000 -o batch",
        "solve batch -o out",
        "generate -r 31623 -c 31623 -a backtracker -o billion",
        "solve billion -o out",
        "generate --rooms 10 -n 1000000 --solution -f json -o out",
        "generate --rooms 10 -n 1000000 --solution -f npy -o out",
        "generate --rooms 10 -n 1000000 --solution -f npy --split train -o out",
        "generate -r 21 -c 21 -n 10000 -o few",
        "solve few -o answers",
        "check few answers",
        "generate --shape circle -f png -o round",
        "solve round -f png -o out",
        "generate --shape circle --rooms 100 --solution -f png -o out",
        "generate --shape hexagon --rooms 500 -o hexagon",
        "solve hexagon -o out",
        "generate --shape circle --rooms 1500 -f svg -o out",
        "generate --shape triangle --rooms 3162 -f svg -o out",
        "generate --mask heart -o out",
        "generate --mask heart --rooms 3500 -o out",
        "generate --rooms 10 -f pdf -o out",
        "generate --rooms 10 -o out.gif",
        "generate --rooms 200 -a kruskal -o out.gif",
        "trace -o out",
        "trace -o out.gif",
        "interactive",
        "book -o out",
        "book -n 1000 --shape square,circle,hexagon,triangle -o out",
        "judge -- SELF solve",
        "completions bash",
    ] {
        println!("| `{}` | {} |", line.replace("SELF", "maze-cli"), time(command(line))?);
    }
    Ok(())
}
