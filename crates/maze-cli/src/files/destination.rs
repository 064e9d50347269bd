//! One place that bytes go. A regular file is replaced whole or not at all.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, ErrorKind, IsTerminal, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use tempfile::NamedTempFile;

use super::{input::InputFiles, scribe::Scribe};
use crate::{report::Message, system::cleanup};

const BUFFER_BYTES: usize = 1 << 17;
/// A file of this many bytes repays a thread.
const LARGE_FILE: u64 = 1 << 23;
const MAX_SYMLINKS: usize = 40;

pub struct Destination {
    name: String,
    sink: Sink,
    buffer: Vec<u8>,
    /// Present if the bytes go to the sink by way of another thread.
    scribe: Option<Scribe>,
}

enum Sink {
    Stdout(io::Stdout),
    /// A device or FIFO, which cannot be replaced.
    Direct(File),
    /// A nameless file, whose bytes go on to a stream at the end.
    Spooling(File, Box<Sink>),
    /// A new file beside the target, to be renamed over it.
    Replacing {
        temporary: NamedTempFile,
        target: PathBuf,
        _registered: cleanup::Guard,
    },
}

impl Destination {
    fn stdout() -> Self {
        Self::new("the output".into(), Sink::Stdout(io::stdout()))
    }

    /// Opens a path, or stdout for `-`, unless that is one of the inputs.
    pub fn open(path: &Path, inputs: &InputFiles) -> anyhow::Result<Self> {
        let is_stdout = path.as_os_str() == "-";
        if inputs.include(path) {
            let cause = if is_stdout {
                "the output goes to a file that is also an input".to_owned()
            } else {
                format!("{} is also an input, and its title or comments would be lost", path.display())
            };
            return Err(Message::error(cause).help("write to another file").into());
        }
        if is_stdout {
            return Ok(Self::stdout());
        }
        let sink = Sink::open(path).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self::new(path.display().to_string(), sink))
    }

    /// Writes a whole file, or stdout.
    pub fn write_whole(
        path: Option<&Path>,
        write: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let mut destination =
            path.map_or_else(|| Ok(Self::stdout()), |path| Self::open(path, &InputFiles::default()))?;
        write(&mut destination)?;
        Ok(destination.commit()?)
    }

    fn new(name: String, sink: Sink) -> Self {
        Self { name, sink, buffer: Vec::with_capacity(BUFFER_BYTES), scribe: None }
    }

    /// Says that about so many bytes will come, before any has, and that there will be no going back over them.
    pub fn expect(&mut self, bytes: u64) {
        if let Sink::Replacing { temporary, .. } = &self.sink
            && bytes >= LARGE_FILE
        {
            // Without the thread, the file is written all the same.
            self.scribe = temporary.as_file().try_clone().and_then(|file| Scribe::new(file, bytes)).ok();
        }
    }

    /// Passes on the buffer and then some bytes that did not fit in it.
    #[cold]
    fn spill(&mut self, bytes: &[u8]) -> io::Result<()> {
        let spilled = match &mut self.scribe {
            Some(scribe) => scribe.send(&mut self.buffer).map(|()| self.buffer.extend_from_slice(bytes)),
            None if bytes.len() > BUFFER_BYTES => self
                .sink
                .write_all(&self.buffer)
                .and_then(|()| self.sink.write_all(bytes))
                .map(|()| self.buffer.clear()),
            None => self.sink.write_all(&self.buffer).map(|()| bytes.clone_into(&mut self.buffer)),
        };
        spilled.map_err(|error| naming(&self.name, &error))
    }

    /// The same destination, in which one can [`Seek`].
    pub fn rewindable(self) -> io::Result<Self> {
        if self.is_all_or_nothing() {
            return Ok(self);
        }
        Ok(Self::new(self.name, Sink::Spooling(tempfile::tempfile()?, Box::new(self.sink))))
    }

    pub fn is_terminal(&self) -> bool {
        match &self.sink {
            Sink::Stdout(stdout) => stdout.is_terminal(),
            Sink::Direct(file) => file.is_terminal(),
            Sink::Spooling(..) | Sink::Replacing { .. } => false,
        }
    }

    /// Whether nothing shows until [`commit`](Self::commit).
    pub fn is_all_or_nothing(&self) -> bool {
        matches!(self.sink, Sink::Replacing { .. })
    }

    /// Finishes the writing. Without this, a regular file is left as it was.
    pub fn commit(mut self) -> io::Result<()> {
        self.flush()?;
        self.scribe.as_mut().map_or(Ok(()), Scribe::finish).map_err(|error| naming(&self.name, &error))?;
        match self.sink {
            Sink::Replacing { temporary, target, _registered } => {
                temporary.persist(target).map(drop).map_err(|failed| naming(&self.name, &failed.error))
            }
            Sink::Spooling(mut spool, mut stream) => {
                spool.rewind()?;
                io::copy(&mut spool, &mut stream)
                    .and_then(|_| stream.flush())
                    .map_err(|error| naming(&self.name, &error))
            }
            _ => Ok(()),
        }
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            metadata => Some(metadata?),
        };
        // These name a stream that is open already, even when there is a regular file behind it.
        let is_stream =
            ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|it| path.starts_with(it));
        if let Some(existing) = &existing {
            // Opening it also proves that we may write to it, which a rename would not ask.
            let file = OpenOptions::new().write(true).append(is_stream).open(path)?;
            if is_stream || !existing.is_file() {
                return Ok(Self::Direct(file));
            }
        }
        let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let target = std::iter::successors(Some(path.to_owned()), follow)
            .take(MAX_SYMLINKS)
            .last()
            .unwrap_or_default();
        let (temporary, guard) = cleanup::temporary_file(|| {
            // Unlike the crate's own, a file made this way has the mode that any new file would.
            let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
            tempfile::Builder::new()
                .prefix(".maze-cli-")
                .make_in(target.parent().unwrap_or(Path::new(".")), create)
        })?;
        existing.map_or(Ok(()), |existing| temporary.as_file().set_permissions(existing.permissions()))?;
        Ok(Self::Replacing { temporary, target, _registered: guard })
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(stdout) => stdout,
            Self::Direct(file) | Self::Spooling(file, _) => file,
            Self::Replacing { temporary, .. } => temporary.as_file_mut(),
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.buffer.len() + bytes.len() > BUFFER_BYTES {
            return self.spill(bytes);
        }
        self.buffer.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.spill(&[])?;
        self.sink.flush().map_err(|error| naming(&self.name, &error))
    }
}

impl Seek for Destination {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.flush()?;
        match &mut self.sink {
            Sink::Spooling(file, _) => file.seek(to),
            Sink::Replacing { temporary, .. } => temporary.seek(to),
            Sink::Stdout(_) | Sink::Direct(_) => Err(naming(&self.name, &ErrorKind::NotSeekable.into())),
        }
    }
}

/// The same kind of error, saying what could not be written.
#[cold]
fn naming(name: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}
