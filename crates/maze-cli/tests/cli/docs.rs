//! Runs the `console` blocks of the README and the docs, and compares what they print.

use std::fs;

use crate::{Sandbox, names_in, root};

#[test]
fn the_docs_show_real_output() {
    let pages = names_in(&root().join("docs")).into_iter().map(|name| format!("docs/{name}"));
    let mut commands = 0;
    for page in pages.chain(["README.md".to_owned()]).filter(|page| root().join(page).is_file()) {
        let (text, sandbox) = (fs::read_to_string(root().join(&page)).unwrap(), Sandbox::new());
        let blocks = text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
        for entry in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = entry.split_once('\n').unwrap_or((entry, ""));
            let trimmed =
                |text: &str| text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
            assert_eq!(trimmed(&sandbox.run(command).1), trimmed(shown), "{page}: $ {command}");
            commands += 1;
        }
    }
    assert!(commands > 10, "only {commands} commands were found");
}
