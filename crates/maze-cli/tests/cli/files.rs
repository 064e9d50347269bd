//! No file is harmed, and none is left behind.

use std::fs;

use crate::{Sandbox, eventually};

const ENDLESS: &str = "maze-cli generate --count 1000000000000 --seed 1";

#[test]
fn files_are_replaced_whole_or_not_at_all() {
    let sandbox = Sandbox::new();
    insta::assert_snapshot!(sandbox.transcript(&[
        "cp fixtures/handouts/rowan.txt real.txt; chmod 640 real.txt; ln -s real.txt link.txt",
        "maze-cli solve real.txt -o link.txt",
        "maze-cli solve -o real.txt < real.txt",
        "maze-cli solve fixtures/mazes/loop.txt fixtures/refused/short-row.txt -o link.txt",
        "cat real.txt",
        "maze-cli solve fixtures/handouts/rowan.txt -o link.txt; ls -l link.txt | cut -c1; ls -l real.txt | cut -c1-10; cat real.txt",
        "umask 022; ln -s new.txt dangling.txt; maze-cli solve -o dangling.txt; ls -l new.txt | cut -c1-10",
        "mkfifo pipe; maze-cli solve real.txt -o pipe & cat pipe; wait; test -p pipe",
        "echo kept > log; maze-cli convert real.txt -f flat -o /dev/stdout >> log; cat log",
        "maze-cli generate --count 2 --skip 9 --seed 1 -o 'maze-{n}.svg'",
        "maze-cli solve -o three.json",
        "maze-cli solve real.txt >> link.txt; maze-cli solve < real.txt >> real.txt; wc -l < real.txt",
        "maze-cli generate --seed 1 -o m.jsonl.gz",
        "maze-cli generate --seed 1 -f pdf | maze-cli solve",
        "maze-cli solve maze-0010.svg",
        "gzip < real.txt | maze-cli solve",
        "name=$(printf 'a\\033[2Jb'); cp real.txt $name; maze-cli stats $name | head -1; rm $name; maze-cli solve $name",
        "CLICOLOR_FORCE=1 maze-cli convert real.txt | head -1 | tr '\\033' '^'",
    ]));
    let expected =
        ["dangling.txt", "link.txt", "log", "maze-0010.svg", "maze-0011.svg", "new.txt", "pipe", "real.txt"];
    assert_eq!(sandbox.files(), expected);
}

#[test]
fn a_signal_leaves_the_old_file_and_no_other() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path().join("m.txt"), "old").unwrap();
    let mut child = sandbox.command(&format!("exec {ENDLESS} -o m.txt")).spawn().unwrap();
    assert!(eventually(|| sandbox.files().len() == 2));
    sandbox.output(&format!("kill -TERM {}", child.id()));
    assert_eq!(child.wait().unwrap().code(), None);
    assert_eq!((sandbox.files(), sandbox.output("cat m.txt")), (vec!["m.txt".into()], "old".into()));
}

#[test]
fn a_closed_pipe_is_quiet() {
    for command in [
        ENDLESS,
        "maze-cli generate -r 3001 -c 3001 --seed 1 -f png",
        "maze-cli generate -r 999 -c 999 --seed 1 -f pdf",
    ] {
        assert_eq!(
            Sandbox::new().output(&format!(
                "{{ {command} 2>&3; echo $? >&3; }} 3>said | head -c1 >/dev/null; cat said"
            )),
            "0\n"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_for_every_command() {
    let rowan = "fixtures/handouts/rowan.txt";
    let commands = format!(
        "solve,solve {rowan} -f png,solve -f pdf,trace,generate,convert {rowan},stats {rowan},check {rowan} {rowan},book -o -,\
         judge -n 1 -- true,completions bash"
    );
    for command in commands.split(',') {
        let (status, said) = Sandbox::new().run(&format!("maze-cli {command} >/dev/full"));
        assert!(status == 2 && said.contains("No space left"), "{command}: {said}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_or_of_file_size_gets_a_message() {
    let sandbox = Sandbox::new();
    let (status, said) =
        sandbox.run("ulimit -v 500000; maze-cli generate -r 60000 -c 60000 -a prim --seed 1 -j 1 -o m.txt");
    assert!(status == 2 && said.contains("does not fit in the memory"), "{said}");
    let (status, said) = sandbox.run("ulimit -f 10; maze-cli generate -r 999 -c 999 --seed 1 -o m.txt");
    assert!(status == 2 && said.contains("nothing was written"), "{said}");
    assert_eq!(sandbox.files(), [""; 0]);
}
