//! Where the results of a batch go: one destination, or a file for each maze.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use maze_io::{WriteOptions, Writer};

use super::{destination::Destination, encoding::Encoded, input::InputFiles};
use crate::report::{self, Message, Status};

/// Stands for a maze's number in the name of its own file.
const NUMBER: &str = "{n}";

/// What will be written.
#[derive(Default)]
pub struct Content {
    /// The kind of file, if it is one that holds a single maze.
    pub holds_one: Option<&'static str>,
    pub is_binary: bool,
    /// Whether its header must be put right once the mazes have been counted.
    pub is_counted_last: bool,
    pub options: WriteOptions,
}

/// Takes a batch's results and messages, in order, and keeps its status.
pub struct Output {
    path: Option<PathBuf>,
    content: Content,
    inputs: InputFiles,
    /// The one destination, unless each maze has its own.
    shared: Option<Writer<Destination>>,
    /// Says so, if the command ends without writing its file.
    unwritten: Option<Unwritten>,
    is_terminal: bool,
    written: u64,
    status: Status,
}

struct Unwritten(Option<PathBuf>);

impl Drop for Unwritten {
    fn drop(&mut self) {
        if let Some(path) = &self.0 {
            report::say(Message::note(format_args!("nothing was written to {}", path.display())));
        }
    }
}

/// What was made before a failure still reaches a stream.
impl Drop for Output {
    fn drop(&mut self) {
        _ = self.flush();
    }
}

impl Output {
    pub fn open(path: Option<&Path>, content: Content, inputs: InputFiles) -> anyhow::Result<Self> {
        let shared = match path {
            Some(path) if path.to_str().is_some_and(|name| name.contains(NUMBER)) => None,
            Some(path) => Some(Destination::open(path, &inputs)?),
            None => Some(Destination::open(Path::new("-"), &inputs)?),
        };
        let is_terminal = shared.as_ref().is_some_and(Destination::is_terminal);
        if is_terminal && content.is_binary {
            return Err(Message::error("this format is binary, and would garble the terminal")
                .help("name a file with --output")
                .into());
        }
        let path = path.map(Path::to_owned);
        let unwritten =
            shared.as_ref().is_some_and(Destination::is_all_or_nothing).then(|| Unwritten(path.clone()));
        let shared =
            shared.map(|it| if content.is_counted_last { it.rewindable() } else { Ok(it) }).transpose()?;
        let shared = shared.map(|destination| Writer::new(destination, content.options.clone()));
        Ok(Self { path, content, inputs, shared, unwritten, is_terminal, written: 0, status: Status::Done })
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Says how many mazes will come, and checks that they have somewhere to go.
    pub fn announce(&mut self, mazes: u64) -> Result<(), Message> {
        self.shared.iter_mut().for_each(|writer| writer.announce(mazes));
        self.check_room(mazes)
    }

    /// Says that about so many bytes will come, which lets room be found for them meanwhile.
    pub fn expect(&mut self, bytes: u64) {
        if let Some(writer) = self.shared.as_mut().filter(|_| !self.content.is_binary) {
            writer.get_mut().expect(bytes);
        }
    }

    fn check_room(&self, mazes: u64) -> Result<(), Message> {
        match self.content.holds_one {
            Some(kind) if mazes > 1 && self.shared.is_some() => {
                let other_way = if kind == "json" { ", or write .jsonl" } else { "" };
                Err(Message::error(format_args!("a .{kind} file holds one maze, and there are more"))
                    .help(format_args!("put {NUMBER} in the name for a file each, as in --output 'maze-{NUMBER}.{kind}'{other_way}")))
            }
            _ => Ok(()),
        }
    }

    /// Writes the results for the maze that has this number in its batch, from 1.
    pub fn write_with<T>(
        &mut self,
        number: u64,
        write: impl FnOnce(&mut Writer<Destination>) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        self.written += 1;
        self.check_room(self.written)?;
        if let Some(writer) = &mut self.shared {
            return write(writer);
        }
        let name = self
            .path
            .as_deref()
            .unwrap_or(Path::new(NUMBER))
            .to_string_lossy()
            .replace(NUMBER, &format!("{number:04}"));
        let mut writer =
            Writer::new(Destination::open(Path::new(&name), &self.inputs)?, self.content.options.clone());
        let result = write(&mut writer)?;
        writer.finish()?.commit()?;
        Ok(result)
    }

    /// Writes what [`Encoding::encode`](super::encoding::Encoding::encode) made, with the bytes that it added to its buffer.
    pub fn write(&mut self, number: u64, encoded: Encoded, bytes: &[u8]) -> anyhow::Result<()> {
        self.write_with(number, |writer| match encoded {
            Encoded::Bytes(gap) => Ok(writer.next_entry(gap)?.write_all(bytes)?),
            Encoded::Layer(layer) => Ok(writer.next_layer(layer).map_err(Message::from)?.write_all(bytes)?),
            Encoded::Later(sheet) => Ok(writer.write_any(&sheet)?),
        })
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.shared.as_mut().map_or(Ok(()), Writer::flush)
    }

    /// Prints a message after the results that came before it, and counts it toward the status.
    pub fn report(&mut self, message: &Message) -> io::Result<()> {
        self.flush()?;
        self.status = self.status.max(message.status());
        message.print();
        Ok(())
    }

    /// Puts the file in place, unless something failed.
    pub fn finish(mut self) -> anyhow::Result<Status> {
        if let Some(mut writer) =
            self.shared.take_if(|_| self.status != Status::Failed || self.unwritten.is_none())
        {
            writer.recount()?;
            writer.finish()?.commit()?;
            if let Some(unwritten) = &mut self.unwritten {
                unwritten.0 = None;
            }
        }
        Ok(self.status)
    }
}
