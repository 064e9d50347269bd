//! The real binary, driven through a shell as users drive it. One module per behaviour.
#![cfg(unix)]

mod commands;
mod datasets;
mod docs;
mod files;
mod fixtures;
mod judge;
mod photos;
mod searching;
mod shapes;
mod terminal;

use std::{
    env, fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_maze-cli");

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// An empty folder to work in, with `fixtures` linked into it and `maze-cli` on the path.
struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        symlink(root().join("fixtures"), folder.path().join("fixtures")).unwrap();
        Self(folder)
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn search_path() -> String {
        format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env::var("PATH").unwrap())
    }

    fn command(&self, script: &str) -> Command {
        let mut command = Command::new("sh");
        command.arg("-c").arg(format!("exec 2>&1\n{script}")).current_dir(self.path()).stdin(Stdio::null());
        command
            .env("PATH", Self::search_path())
            .env("LC_ALL", "C")
            .env_remove("CLICOLOR_FORCE")
            .env_remove("COLUMNS");
        command
    }

    /// The exit status, and stdout and stderr together.
    fn run(&self, script: &str) -> (i32, String) {
        let output = self.command(script).output().unwrap();
        (output.status.code().unwrap_or(-1), String::from_utf8_lossy_owned(output.stdout))
    }

    /// The output of a script that must succeed.
    fn output(&self, script: &str) -> String {
        let (status, output) = self.run(script);
        assert_eq!(status, 0, "{script}\n{output}");
        output
    }

    /// Each command with what it printed, and its status unless that is 0.
    fn transcript(&self, scripts: &[impl AsRef<str>]) -> String {
        let entry = |script: &str| match self.run(script) {
            (0, output) => format!("$ {script}\n{output}"),
            (status, output) => format!("$ {script}\n{output}[exit {status}]\n"),
        };
        scripts.iter().map(|script| entry(script.as_ref())).collect::<Vec<_>>().join("\n")
    }

    fn files(&self) -> Vec<String> {
        let mut names = names_in(self.path());
        names.retain(|name| name != "fixtures");
        names
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// Waits for something that another process brings about. The limit only keeps a failure from hanging.
fn eventually(mut is_so: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_mins(1);
    while !is_so() {
        if Instant::now() > deadline {
            return false;
        }
        thread::sleep(Duration::from_millis(10));
    }
    true
}
