//! Prints the tables of `docs/performance.md`. Run it as `cargo xtask bench`, which explains the options.

mod commands;
mod library;
mod measure;
mod peers;

use std::{env, fs, path::Path};

use anyhow::bail;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        // Each job runs in a process of its own, so that it has its own peak of memory.
        ["--call", job @ ..] => library::call(job),
        ["--copy", from, to] => Ok(fs::copy(from, to).map(drop)?),
        // The path of a peer that was not named is empty.
        [maze_cli, daedalus, mazegenerator] => {
            let in_memory = Some(Path::new("/dev/shm")).filter(|folder| folder.is_dir());
            let folder = tempfile::tempdir_in(in_memory.map_or_else(env::temp_dir, Path::to_owned))?;
            env::set_current_dir(folder.path())?;
            println!("Measured on {}.\n", measure::machine());
            if !daedalus.is_empty() {
                peers::daedalus(maze_cli.as_ref(), daedalus.as_ref())?;
            }
            if !mazegenerator.is_empty() {
                peers::mazegenerator(maze_cli.as_ref(), mazegenerator.as_ref())?;
            }
            commands::table(maze_cli.as_ref())?;
            library::table()
        }
        _ => bail!("run this as `cargo xtask bench`"),
    }
}
