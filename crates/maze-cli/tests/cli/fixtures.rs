//! What users see for every file under `fixtures/`.

use crate::{Sandbox, names_in, root};

fn transcript(folder: &str, commands: &[&str]) -> String {
    let names = names_in(&root().join("fixtures").join(folder));
    let scripts = names.iter().flat_map(|name| {
        commands.iter().map(move |command| format!("maze-cli {command} fixtures/{folder}/{name}"))
    });
    Sandbox::new().transcript(&scripts.collect::<Vec<_>>())
}

#[test]
fn handouts() {
    insta::assert_snapshot!(transcript(
        "handouts",
        &["solve", "solve -m left-hand -f json", "solve -m right-hand -f json", "stats"]
    ));
}

#[test]
fn mazes() {
    insta::assert_snapshot!(transcript(
        "mazes",
        &["solve", "solve -m left-hand", "solve -m tremaux -f json", "stats -f json"]
    ));
}

#[test]
fn forms() {
    let transcript = transcript("forms", &["solve"]);
    assert!(!transcript.contains("[exit"), "{transcript}");
    insta::assert_snapshot!(transcript);
}

#[test]
fn pictures() {
    insta::assert_snapshot!(transcript("pictures", &["solve"]));
}

#[test]
fn refused() {
    let transcript = transcript("refused", &["solve"]);
    assert_eq!(
        transcript.matches("[exit 2]").count(),
        transcript.matches("$ maze-cli").count(),
        "{transcript}"
    );
    insta::assert_snapshot!(transcript);
}

#[test]
fn every_suggested_flag_works_when_pasted() {
    let (sandbox, mut readings) = (Sandbox::new(), Vec::new());
    for name in names_in(&root().join("fixtures/refused")) {
        let command = format!("maze-cli solve fixtures/refused/{name}");
        let refusal = sandbox.run(&command).1;
        let offers =
            refusal.lines().filter_map(|line| line.split_once("help: to take ")?.1.split_once(": --"));
        readings.extend(offers.map(|(_, flags)| format!("{command} --{flags}")));
    }
    let transcript = sandbox.transcript(&readings);
    assert!(readings.len() > 15 && !transcript.contains("[exit 2]"), "{transcript}");
    insta::assert_snapshot!(transcript);
}
