//! What the searches and the generators show of their work.

use crate::Sandbox;

#[test]
fn explored_tiles_distances_and_refusals() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "maze-cli solve fixtures/handouts/rowan.txt --explored --distances --format json",
        "maze-cli solve fixtures/handouts/rowan.txt --explored --method left-hand --format csv",
        "maze-cli trace fixtures/handouts/rowan.txt --method dead-end-filling",
        "maze-cli generate --shape triangle --rooms 2 --seed 1 --distances",
        "maze-cli solve fixtures/handouts/rowan.txt --explored --method shortest",
        "maze-cli solve fixtures/handouts/rowan.txt --distances",
        "maze-cli generate --distances",
        "maze-cli generate --animate",
        "maze-cli generate --animate -o m.png",
        "maze-cli generate --delay 1s",
        "maze-cli generate --shape circle -o m.gif",
        "maze-cli generate --rooms 20000 -o m.gif",
        "maze-cli play",
    ]));
}

#[test]
fn what_was_explored_reads_back_as_floor() {
    let sandbox = Sandbox::new();
    for options in ["--allow-unsolvable", "--rooms 4 --braid 0.3", "--rooms 4 --ends rooms"] {
        let mazes = sandbox.output(&format!("maze-cli generate {options} --seed 1 --count 40 | tee m.txt"));
        for method in ["bfs", "dfs", "astar", "tremaux", "dead-end-filling"] {
            for format in ["grid", "csv"] {
                let solve = format!(
                    "maze-cli solve m.txt --explored --method {method} --format {format} 2>/dev/null"
                );
                let (_, back) = sandbox.run(&format!("{solve} | maze-cli convert --format grid 2>/dev/null"));
                assert_eq!(back, mazes, "{options} {method} {format}");
            }
        }
    }
}

#[test]
fn tinted_pictures_read_back() {
    let sandbox = Sandbox::new();
    let maze = sandbox.output("maze-cli generate --rows 14 --cols 21 --algorithm prim --seed 1 | tee m.txt");
    for options in ["--distances", "--explored", "--distances --wall-width 0.3", "--explored --tile-size 1"] {
        assert_eq!(
            sandbox.output(&format!("maze-cli solve m.txt {options} -o m.png && maze-cli convert m.png")),
            maze
        );
    }
}
