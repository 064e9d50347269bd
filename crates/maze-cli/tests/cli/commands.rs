//! Each command's output, and its refusals.

use clap::CommandFactory;

use crate::Sandbox;

const ROWAN: &str = "fixtures/handouts/rowan.txt";

fn transcript(scripts: &[&str]) -> String {
    Sandbox::new()
        .transcript(&scripts.iter().map(|script| script.replace("ROWAN", ROWAN)).collect::<Vec<_>>())
}

#[test]
fn help() {
    let cli = maze_cli::Cli::command();
    let pages = cli.get_subcommands().map(|command| format!("maze-cli {} --help", command.get_name()));
    let transcript =
        Sandbox::new().transcript(&["maze-cli".to_owned()].into_iter().chain(pages).collect::<Vec<_>>());
    assert_eq!(transcript.matches("Examples:").count(), cli.get_subcommands().count());
    assert!(transcript.contains("{n} in the name") && transcript.contains("maze-{n}.svg"));
    insta::assert_snapshot!(transcript);
}

#[test]
fn the_rowan_program() {
    insta::assert_snapshot!(Sandbox::new().output("maze-cli solve"));
}

#[test]
fn every_text_format() {
    let formats = ["grid", "spaced", "flat", "blocks", "array", "csv", "json"];
    let scripts =
        formats.map(|format| format!("maze-cli solve {ROWAN} --start 1,1 --end 1,3 --format {format}"));
    insta::assert_snapshot!(Sandbox::new().transcript(&scripts));
}

/// Snapshots ignore trailing spaces and final empty lines.
#[test]
fn exact_bytes() {
    let output = |script| Sandbox::new().output(script);
    assert_eq!(
        output("printf '###...###\\nTitle\\n###...###' | maze-cli solve"),
        "###\n+++\n###\n\n###\n+++\n###\n"
    );
    assert_eq!(output("echo '###...###' | maze-cli convert -f blocks"), "██████\n      \n██████\n");
    assert_eq!(output("echo '###...###' | maze-cli convert -f spaced"), "# # #\n. . .\n# # #\n");
}

#[test]
fn input() {
    insta::assert_snapshot!(transcript(&[
        "printf '' | maze-cli solve",
        "maze-cli stats",
        "maze-cli solve /dev/zero",
        "yes '#.#' | maze-cli solve",
        "{ cat ROWAN; echo; cat fixtures/refused/short-row.txt; echo; cat ROWAN; } | maze-cli solve - absent.txt",
        "maze-cli solve ROWAN --start 0,0",
        "maze-cli solve ROWAN --end 9,9",
        "maze-cli solve ROWAN --wall 1",
        "maze-cli solve ROWAN --start bottom --end top-right",
        "maze-cli solve ROWAN --start x=1,y=1 --end centre",
        "maze-cli solve ROWAN --start top",
        "maze-cli solve ROWAN --end q",
        "maze-cli solve ROWAN --end middle",
        "maze-cli solve fixtures/mazes/wide-doors.txt --start bottom | maze-cli solve -f json",
        "maze-cli convert ROWAN --tile-size 10 -o m.png; maze-cli solve m.png --start x=19,y=8 --end x=35,y=15",
        "maze-cli solve m.png --start x=500,y=15",
        "printf '...\\n#.#\\n###\\n' | maze-cli convert -f blocks",
        "tr '\\0' '#' < /dev/zero | maze-cli solve",
        "maze-cli solve fixtures/refused/three-openings.txt --start 1,0",
        "maze-cli solve fixtures/refused/two-starts.txt --start 1,5",
        "maze-cli solve fixtures/refused/unclear-wall.txt --wall 1",
        "maze-cli solve fixtures/refused/lone-x.txt --end 2,3",
        "maze-cli solve fixtures/refused/open-field.csv --input-format csv",
        "maze-cli convert fixtures/forms/markers-ab.txt --format grid",
    ]));
}

#[test]
fn generate() {
    insta::assert_snapshot!(transcript(&[
        "maze-cli generate --rows 10 --cols 14 --seed 1",
        "maze-cli generate -r 5 -c 6 --seed 1 --count 2 --solution -f json",
        "maze-cli generate -r 5 -c 7 -a prim --braid 1 --seed 1 --start 4,5 --end 0,1",
        "maze-cli generate -r 7 -c 7 -a wilson --seed 1 --start left --end centre",
        "maze-cli generate --start centre",
        "maze-cli generate --rows 2",
        "maze-cli generate --rows 1000001",
        "maze-cli generate --density 1.5",
        "maze-cli generate -a wilson --rows 65536",
        "maze-cli generate -a prim --density 0.5",
        "maze-cli generate --braid 0.5",
        "maze-cli generate -a prim --start 0,2",
        "maze-cli generate --skip 3",
        "maze-cli generate --min-length 5000",
        "maze-cli generate -r 3 -c 3 --unique --count 3 --seed 1",
        "maze-cli generate -r 5 -c 7 --format flat",
        "maze-cli generate --tile-size 4",
        "maze-cli generate --tile-size 10000 -o m.png",
        "maze-cli generate --count 2 -o m.png",
        "maze-cli generate -o m.jpg",
    ]));
}

#[test]
fn a_batch_is_the_same_however_it_is_split() {
    let sandbox = Sandbox::new();
    let batch = |options: &str| {
        sandbox
            .output(&format!("maze-cli generate -r 21 -c 21 -a wilson --seed 7 --solution -f json {options}"))
    };
    let whole = batch("--count 3000 --jobs 1");
    assert_eq!(whole, batch("--count 3000 --jobs 5"));
    assert_eq!(whole, batch("--count 1000") + &batch("--skip 1000 --count 2000"));
    assert_eq!(
        batch("--count 500 --min-length 40 --unique --jobs 1"),
        batch("--count 500 --min-length 40 --unique --jobs 4")
    );
}

#[test]
fn a_drawn_seed_is_shown_and_repeats_its_maze() {
    let sandbox = Sandbox::new();
    let output = sandbox.output("maze-cli generate");
    let (seed, maze) = output.strip_prefix("seed: ").unwrap().split_once('\n').unwrap();
    assert_eq!(sandbox.output(&format!("maze-cli generate --seed {seed}")), maze);
}

#[test]
fn trace_and_interactive() {
    insta::assert_snapshot!(transcript(&[
        "maze-cli trace ROWAN",
        "echo '###..####' | maze-cli trace --format spaced",
        "printf '26\\nten\\n3\\n4\\nmaybe\\ny\\n3x3\\nn\\n' | maze-cli interactive --seed 1",
        "printf '' | maze-cli interactive --seed 1",
    ]));
}

#[test]
fn check() {
    insta::assert_snapshot!(transcript(&[
        "maze-cli solve | maze-cli check ROWAN -",
        "maze-cli solve | grep . | maze-cli check fixtures/handouts/deitel.txt -",
        "maze-cli trace 2>/dev/null | maze-cli check fixtures/handouts/deitel.txt - --trace",
        "maze-cli trace ROWAN -m left-hand 2>/dev/null | maze-cli check ROWAN - --trace",
        "maze-cli solve -m left-hand fixtures/mazes/loop.txt | maze-cli check fixtures/mazes/loop.txt -",
        "cat ROWAN fixtures/mazes/blocked.txt | maze-cli check ROWAN -",
        "maze-cli solve ROWAN | tr + o | maze-cli check ROWAN -",
        "maze-cli solve ROWAN | maze-cli check fixtures/mazes/blocked.txt -",
        "tr . o < fixtures/mazes/blocked.txt | sed s/ooo/.../ | maze-cli check fixtures/mazes/blocked.txt -",
        "tr '#' + < ROWAN > plus.txt; maze-cli solve plus.txt 2>/dev/null | maze-cli check plus.txt -",
        "echo Impossible | maze-cli check fixtures/mazes/blocked.txt -",
        "maze-cli check fixtures/mazes/blocked.txt /dev/null",
        "maze-cli check fixtures/refused/no-opening.txt /dev/null",
        "maze-cli solve ROWAN | maze-cli check --icpc ROWAN unused . ; echo $?; cat judgemessage.txt",
        "echo Hello | maze-cli check --icpc ROWAN unused . ; echo $?; cat judgemessage.txt",
    ]));
}

#[test]
fn book() {
    insta::assert_snapshot!(transcript(&[
        "maze-cli book --seed 4 -o a.pdf && maze-cli book --seed 4 -o b.pdf && cmp a.pdf b.pdf && grep -a /Count a.pdf",
        "maze-cli book -o a.pdf --title 迷路",
        "maze-cli book -o a.pdf --min-size 21 --max-size 11",
    ]));
}

#[test]
fn completions_know_the_choices() {
    assert!(Sandbox::new().output("maze-cli completions bash").contains("hunt-and-kill"));
}
