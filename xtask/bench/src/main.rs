//! Prints the tables of `docs/performance.md`. Its one argument is the path of the `maze-cli` to time.

mod commands;
mod library;
mod measure;

use std::{env, path::Path};

use anyhow::bail;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        // Each job runs in a process of its own, so that it has its own peak of memory.
        ["--call", job @ ..] => library::call(job),
        ["--copy", from, to] => Ok(std::fs::copy(from, to).map(drop)?),
        [maze_cli] => {
            let maze_cli = std::fs::canonicalize(maze_cli)?;
            let in_memory = Some(Path::new("/dev/shm")).filter(|folder| folder.is_dir());
            let folder = tempfile::tempdir_in(in_memory.map_or_else(env::temp_dir, Path::to_owned))?;
            env::set_current_dir(folder.path())?;
            println!("Measured on {}.\n", measure::machine());
            commands::table(&maze_cli)?;
            library::table()
        }
        _ => bail!("run this as `cargo xtask bench`"),
    }
}
