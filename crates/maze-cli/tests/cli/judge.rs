//! The judge, on a real C entry with the classic mistakes, and on programs that misbehave.

use crate::{Sandbox, eventually};

fn judged(macros: &str, options: &str) -> (i32, String) {
    Sandbox::new().run(&format!(
        "cc {macros} -o entry fixtures/entries/solver.c && maze-cli judge --seed 1 {options} -- ./entry"
    ))
}

fn caught(macros: &str, options: &str) -> String {
    let (status, said) = judged(macros, options);
    assert_eq!(status, 1, "{said}");
    said
}

#[test]
fn a_right_entry_passes() {
    assert_eq!(judged("", ""), (0, "Passed all 100 mazes.\n".into()));
    for options in ["--hard --header", "--hard --input-format flat", "--input-format spaced"] {
        assert!(
            Sandbox::new()
                .output(&format!("maze-cli judge --seed 1 -n 40 {options} -- maze-cli solve"))
                .starts_with("Passed")
        );
    }
    assert!(
        Sandbox::new()
            .output("maze-cli judge --seed 1 -n 40 --hard --trace -- maze-cli trace")
            .starts_with("Passed")
    );
}

#[test]
fn dead_ends_left_marked() {
    insta::assert_snapshot!(caught("-DKEEPS_DEAD_ENDS", "--keep-going --save failed.txt"));
}

#[test]
fn the_exit_left_unmarked() {
    insta::assert_snapshot!(caught("-DLEAVES_EXIT_UNMARKED", ""));
}

#[test]
fn rows_and_columns_swapped() {
    insta::assert_snapshot!(caught("-DSWAPS_ROWS_AND_COLUMNS", ""));
}

#[test]
fn the_entrance_sought_on_one_side_only() {
    insta::assert_snapshot!(caught("-DLOOKS_ON_THE_LEFT_ONLY", ""));
}

#[test]
fn the_mark_and_unmark_rule_on_a_loop() {
    // The handout's rule also leaves the entrance marked where there is no route, so that case is set aside.
    let sandbox = Sandbox::new();
    let entry = "sh -c 'cat > in; maze-cli solve in > /dev/null && ./entry < in || echo None'";
    let script = format!(
        "cc -o entry fixtures/entries/solver.c; maze-cli judge --seed 1 --hard --method left-hand -- {entry}"
    );
    let (status, said) = sandbox.run(&script);
    assert_eq!(status, 1);
    insta::assert_snapshot!(said);
}

#[test]
fn unruly_programs_get_a_verdict() {
    for (program, options, status, verdict) in [
        ("sleep 300", "--timeout 50ms", 1, "Timeout"),
        ("yes", "--timeout 1m", 1, "Flood"),
        ("sh -c 'yes >&2'", "--timeout 1m", 1, "Flood"),
        ("sh -c 'kill -SEGV $$'", "", 1, "SIGSEGV"),
        ("sh -c 'maze-cli solve; exit 3'", "", 1, "Crash"),
        ("true", "", 1, "no output"),
        ("./absent", "", 2, "cannot start ./absent"),
    ] {
        let said = Sandbox::new().run(&format!("maze-cli judge --seed 1 {options} -- {program}"));
        assert!(said.0 == status && said.1.contains(verdict), "{program}: {said:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_outlives_the_run() {
    let spawner = "sleep 300 & echo $! >> children; setsid sleep 300 & echo $! >> children";
    let survivors = |sandbox: &Sandbox| {
        sandbox.output("for child in $(cat children); do ls -d /proc/$child 2>/dev/null; done; true")
    };

    let sandbox = Sandbox::new();
    sandbox.output(&format!("maze-cli judge --seed 1 -n 3 -- sh -c '{spawner}; maze-cli solve'"));
    assert_eq!(survivors(&sandbox), "");

    let sandbox = Sandbox::new();
    let script =
        format!("exec maze-cli judge --seed 1 --timeout 5m -- sh -c '{spawner}; touch ready; sleep 300'");
    let mut judge = sandbox.command(&script).spawn().unwrap();
    assert!(eventually(|| sandbox.path().join("ready").exists()));
    sandbox.output(&format!("kill -TERM {}", judge.id()));
    judge.wait().unwrap();
    assert_eq!(survivors(&sandbox), "");
}

#[test]
fn a_child_that_the_judge_inherits_is_spared() {
    let script = "mkfifo pipe; cat < pipe & exec maze-cli judge --seed 1 -n 2 -- maze-cli solve > pipe";
    assert_eq!(Sandbox::new().output(script), "Passed all 2 mazes.\n");
}

#[test]
fn exported_answers_pass_the_check() {
    for (export, check) in [("--hard --header", ""), ("--trace --input-format spaced", "--trace")] {
        let sandbox = Sandbox::new();
        sandbox.output(&format!("maze-cli judge --seed 1 -n 30 {export} --export set"));
        let verdicts = sandbox
            .output(&format!("for maze in set/*.in; do maze-cli check $maze ${{maze%in}}ans {check}; done"));
        assert_eq!(verdicts, "Right.\n".repeat(30));
        assert_eq!(sandbox.run("maze-cli judge --seed 2 -n 5 --export set").0, 2, "two sets were mixed");
    }
}

#[test]
fn files_fixed_words_and_json() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "maze-cli judge --seed 1 -n 20 -- maze-cli solve {}",
        "maze-cli judge --seed 1 -n 20 --answer length -- sh -c 'maze-cli solve | tr -cd + | wc -c'",
        "maze-cli judge --seed 1 -n 40 --hard --keep-going -- sh -c 'echo Gave up after $$ steps' | tail -1",
        "maze-cli judge --seed 1 -n 2 --format json -- cat",
        "maze-cli judge --seed 1 -n 9 --like fixtures/handouts/deitel.txt --hard -m left-hand -- maze-cli solve -m left-hand {}",
        "maze-cli judge --seed 1 -n 30 --like fixtures/handouts/deitel.txt --hard -m left-hand -- maze-cli solve -m right-hand {} | grep -c ^Wrong",
        "maze-cli judge --seed 1 -n 1 --like fixtures/handouts/rowan.txt -- cat {}",
        "maze-cli convert fixtures/handouts/rowan.txt -o m.png; maze-cli judge --like m.png -- cat",
        "mkdir set; echo mine > set/002.ans; maze-cli judge --seed 1 --export set; ls set",
    ]));
}

#[test]
fn programs_that_share_a_file_get_the_same_verdict_on_any_number_of_cores() {
    for jobs in [1, 8] {
        let script =
            format!("maze-cli judge --seed 1 -n 30 -j {jobs} -- sh -c 'cat > in; maze-cli solve in'");
        assert_eq!(Sandbox::new().output(&script), "Passed all 30 mazes.\n");
    }
}
