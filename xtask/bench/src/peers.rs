//! Other programs beside ours, on the same files. They are built elsewhere, and named by their paths.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, Write},
    path::Path,
    process::Command,
};

use anyhow::{Context, ensure};

use crate::{
    commands::{INPUTS, command, corner_to_corner},
    measure::{self, Cost},
};

const SIDE: usize = 10_001;
/// Each algorithm, and what Daedalus calls it.
const GENERATORS: [(&str, &str); 11] = [
    ("backtracker", "Recursive"),
    ("hunt-and-kill", "Perfect"),
    ("growing-tree", "fTreeValueIsRandomChance 1 nTreeRiverValue 1 Tree"),
    ("sidewinder", "Sidewinder"),
    ("binary-tree", "Binary"),
    ("eller", "Eller"),
    ("division", "Division"),
    ("prim", "Prim"),
    ("wilson", "Wilson"),
    ("aldous-broder", "AldousBroder"),
    ("kruskal", "Kruskal"),
];
/// Each shape with its size, and mazegenerator's number for it.
const SHAPES: [(&str, usize, &str); 3] =
    [("circle", 300, "3"), ("hexagon", 300, "2"), ("triangle", 500, "6")];

pub fn daedalus(maze_cli: &Path, peer: &Path) -> anyhow::Result<()> {
    let script = |text: &str| {
        let mut command = Command::new(peer);
        // It uses this random generator on Windows. Its other one gives only zeros for large ranges.
        command.arg(format!("fRndOld 0 nRandomSeed 1 {text} SaveText \"out\""));
        command
    };
    let dead_ends = || {
        let stats = String::from_utf8(command(maze_cli, "stats out").output()?.stdout)?;
        stats
            .lines()
            .find_map(|line| line.trim().strip_prefix("dead ends")?.trim().parse::<f64>().ok())
            .context("no maze")
    };
    let mut table = Table::new("Daedalus");
    for (algorithm, theirs) in GENERATORS {
        let mut ours =
            command(maze_cli, &format!("generate -r {SIDE} -c {SIDE} -a {algorithm} --seed 1 -o out"));
        measure::once(&mut ours)?;
        let our_dead_ends = dead_ends()?;
        table.race(
            &format!("generate {algorithm}"),
            ours,
            script(&format!("Size {SIDE} {SIDE} 0 0 {theirs}")),
        )?;
        // With numbers that are not random, some of its jobs are quicker.
        let share = dead_ends()? / our_dead_ends;
        ensure!(
            (0.7..1.4).contains(&share),
            "this Daedalus makes wrong {algorithm} mazes; see docs/performance.md"
        );
    }
    for (name, options) in INPUTS {
        measure::once(&mut command(maze_cli, &format!("{} {options} -o dots", corner_to_corner(SIDE))))?;
        // It takes only a space for floor.
        with_spaces("dots", "in")?;
        table.race(
            &format!("solve {name}"),
            command(maze_cli, "solve in -o out"),
            script("OpenText \"in\" Shortest"),
        )?;
        if name == "kruskal" {
            let ours = command(maze_cli, "solve in -m right-hand -o out");
            table.race("solve kruskal, right hand", ours, script("OpenText \"in\" FollowRight"))?;
        }
    }
    table.finish();
    Ok(())
}

pub fn mazegenerator(maze_cli: &Path, peer: &Path) -> anyhow::Result<()> {
    let mut table = Table::new("mazegenerator");
    for (shape, rooms, number) in SHAPES {
        let ours =
            command(maze_cli, &format!("generate --shape {shape} --rooms {rooms} -a kruskal -f svg -o out"));
        table.race(
            &format!("{shape} of {rooms}, Kruskal to SVG"),
            ours,
            command(peer, &format!("-m {number} -s {rooms} -o out")),
        )?;
    }
    table.finish();
    Ok(())
}

/// Copies a maze a row at a time, since a child's peak of memory starts from its parent's.
fn with_spaces(from: &str, to: &str) -> io::Result<()> {
    let mut copy = BufWriter::new(File::create(to)?);
    BufReader::new(File::open(from)?)
        .lines()
        .try_for_each(|row| writeln!(copy, "{}", row?.replace('.', " ")))?;
    copy.flush()
}

struct Table {
    leads: Vec<f64>,
}

impl Table {
    fn new(peer: &str) -> Self {
        println!("### Beside {peer}\n\n| Job | Ours | {peer} | Lead |\n|---|--:|--:|--:|");
        Self { leads: Vec::new() }
    }

    fn race(&mut self, job: &str, ours: Command, theirs: Command) -> anyhow::Result<()> {
        let (ours, theirs): (Cost, Cost) = (measure::command(ours)?, measure::command(theirs)?);
        self.leads.push(theirs.seconds / ours.seconds);
        println!("| {job} | {ours} | {theirs} | {:.1} |", theirs.seconds / ours.seconds);
        Ok(())
    }

    fn finish(self) {
        let mean = self.leads.iter().map(|lead| lead.ln()).sum::<f64>() / self.leads.len() as f64;
        println!("| **Geometric mean** | | | **{:.1}** |\n", mean.exp());
    }
}
