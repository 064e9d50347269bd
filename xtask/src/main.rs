//! The project's chores, run as `cargo xtask`.

mod docs;

use std::path::{self, Path, PathBuf};

use clap::Parser;
use xshell::{Shell, cmd};

/// The project's chores.
#[derive(Parser)]
enum Task {
    /// Run every check that a change must pass
    Ci,
    /// Make the pictures and manual pages under docs/
    Docs {
        /// Change nothing, and fail if any is out of date
        #[arg(long)]
        check: bool,
    },
    /// Time every command and the libraries, beside other crates
    Bench {
        /// Put the tables in docs/performance.md
        #[arg(long)]
        write: bool,
        /// Also time this build of Daedalus, on the same files
        #[arg(long, value_name = "PATH")]
        daedalus: Option<PathBuf>,
        /// Also time this build of razimantv/mazegenerator
        #[arg(long, value_name = "PATH")]
        mazegenerator: Option<PathBuf>,
    },
}

/// The workspaces that are kept out of the default build.
const SIDE_MANIFESTS: [&str; 2] = ["xtask/bench/Cargo.toml", "xtask/fuzz/Cargo.toml"];

fn main() -> anyhow::Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match Task::parse() {
        Task::Ci => ci(&shell),
        Task::Docs { check } => docs::make(&shell, check),
        Task::Bench { write, daedalus, mazegenerator } => bench(&shell, write, [daedalus, mazegenerator]),
    }
}

fn ci(shell: &Shell) -> anyhow::Result<()> {
    cmd!(shell, "cargo test --workspace --locked").run()?;
    cmd!(shell, "cargo insta test --workspace --check --unreferenced reject").run()?;
    for manifest in ["Cargo.toml"].iter().chain(&SIDE_MANIFESTS) {
        cmd!(shell, "cargo fmt --all --check --manifest-path {manifest}").run()?;
        cmd!(
            shell,
            "cargo clippy --workspace --all-targets --locked --manifest-path {manifest} -- -D warnings"
        )
        .run()?;
    }
    cmd!(shell, "cargo doc --workspace --no-deps --document-private-items")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    docs::make(shell, true)
}

fn bench(shell: &Shell, write: bool, peers: [Option<PathBuf>; 2]) -> anyhow::Result<()> {
    let peers: Vec<PathBuf> = peers
        .into_iter()
        .map(|peer| peer.map_or(Ok(PathBuf::new()), path::absolute))
        .collect::<Result<_, _>>()?;
    // Installing gives the default build, at a path that does not depend on where cargo keeps its own.
    let root = shell.create_temp_dir()?;
    let (root, manifest) = (root.path(), SIDE_MANIFESTS[0]);
    cmd!(shell, "cargo install --quiet --locked --path crates/maze-cli --root {root}")
        .ignore_stderr()
        .run()?;
    let tables = cmd!(
        shell,
        "cargo run --quiet --release --locked --manifest-path {manifest} -- {root}/bin/maze-cli {peers...}"
    )
    .read()?;
    println!("{tables}");
    if write {
        const MARK: &str = "<!-- cargo xtask bench --write -->";
        let page = shell.read_file("docs/performance.md")?;
        let [before, _, after] = page.split(MARK).collect::<Vec<_>>()[..] else {
            anyhow::bail!("docs/performance.md needs `{MARK}` before and after its tables");
        };
        shell.write_file("docs/performance.md", format!("{before}{MARK}\n\n{tables}\n\n{MARK}{after}"))?;
    }
    Ok(())
}
