//! Writes a test set as files, for a contest system.

use std::{fs, io::Write, path::Path};

use anyhow::Context;
use maze_nav::Grid;

use super::protocol::Protocol;
use crate::{
    files::destination::Destination,
    report::{Message, Status},
};

pub fn export(mazes: &[Grid], protocol: &Protocol, folder: &Path) -> anyhow::Result<Status> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let digits = mazes.len().to_string().len().max(3);
    let is_left_over = |name: &str| {
        let stem = name.strip_suffix(".in").unwrap_or("");
        stem.parse().is_ok_and(|number: usize| number > mazes.len() || stem.len() != digits)
    };
    if let Some(entry) =
        fs::read_dir(folder)?.flatten().find(|entry| entry.file_name().to_str().is_some_and(is_left_over))
    {
        let path = entry.path();
        let cause = format_args!("{} is from another set, and would be mixed with this one", path.display());
        return Err(Message::error(cause).help("export to an empty folder").into());
    }
    let files = || {
        (1..).zip(mazes).flat_map(|(number, grid)| {
            [("in", protocol.input(grid)), ("ans", protocol.model_answer(grid))]
                .map(|(extension, bytes)| (folder.join(format!("{number:0digits$}.{extension}")), bytes))
        })
    };
    for (path, bytes) in files() {
        if path.symlink_metadata().is_ok() && (!path.is_file() || fs::read(&path).ok() != Some(bytes?)) {
            let cause = format_args!("{} exists with other content, so nothing was written", path.display());
            return Err(Message::error(cause).help("export to an empty folder").into());
        }
    }
    for (path, bytes) in files() {
        let bytes = bytes?;
        Destination::write_whole(Some(&path), |out| out.write_all(&bytes))?;
    }
    Message::note(format_args!("wrote {} mazes and their answers to {}", mazes.len(), folder.display()))
        .print();
    Ok(Status::Done)
}
