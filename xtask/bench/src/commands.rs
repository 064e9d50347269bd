//! Every command, as a whole process, from file to file.

use std::{env, fs, path::Path, process::Command};
use strum::VariantArray;

use maze_gen::Algorithm;

use crate::measure::{self, Cost};

const SIDES: [usize; 3] = [21, 1001, 10_001];
const FORMATS: [&str; 7] = ["spaced", "flat", "blocks", "array", "csv", "json", "png"];

pub fn table(maze_cli: &Path) -> anyhow::Result<()> {
    let command = |line: &str| {
        let mut command = Command::new(maze_cli);
        command.args(
            line.split(' ').map(|word| if word == "SELF" { maze_cli.as_os_str() } else { word.as_ref() }),
        );
        command
    };
    let time = |mut command: Command| measure::median(|| Ok(measure::once(&mut command)?.0));

    let mut rows: Vec<(String, Vec<Cost>)> = Vec::new();
    for side in SIDES {
        let mut number = 0;
        let mut record = |name: String, cost| {
            rows.resize_with(rows.len().max(number + 1), || (name.clone(), Vec::new()));
            rows[number].1.push(cost);
            number += 1;
        };
        let generate = format!(
            "generate --rows {side} --cols {side} --seed 1 --start 0,1 --end {},{}",
            side - 1,
            side - 2
        );
        let inputs = [
            ("kruskal", "-a kruskal"),
            ("backtracker", "-a backtracker"),
            ("braided", "-a backtracker --braid 1"),
            ("scatter", "--density 0.65"),
        ];
        for (name, options) in inputs {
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
        let solves = inputs.map(|(name, _)| format!("solve {name}"));
        let others = [
            "solve kruskal -m right-hand",
            "solve kruskal -m right-hand -f json",
            "solve kruskal -m tremaux",
            "stats kruskal",
        ];
        let drawings = ["png", "svg", "pdf"].map(|format| format!("solve kruskal -f {format}"));
        for line in solves.iter().map(String::as_str).chain(others).chain(drawings.iter().map(String::as_str))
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
        "trace -o out",
        "trace -o out.gif",
        "interactive",
        "book -o out",
        "judge -- SELF solve",
        "completions bash",
    ] {
        println!("| `{}` | {} |", line.replace("SELF", "maze-cli"), time(command(line))?);
    }
    Ok(())
}
