//! Writes a large file on a thread of its own.
//!
//! Most of the time that takes goes on finding room for it, so the thread does that while the maze is still being
//! made or solved. It then writes one part while the next is being spelled.

use std::{
    fs::File,
    io::{self, Write},
    sync::mpsc::{self, Receiver, SyncSender, TryRecvError},
    thread::{self, JoinHandle},
};

/// Room is found for so many bytes between two looks for something to write.
const BYTES_AT_ONCE: u64 = 1 << 20;
const PARTS_IN_HAND: usize = 4;

pub struct Scribe {
    /// `None` once the last part has been sent.
    parts: Option<SyncSender<Vec<u8>>>,
    written: Receiver<Vec<u8>>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Scribe {
    /// Takes over an empty file that will hold about so many bytes.
    pub fn new(mut file: File, bytes: u64) -> io::Result<Self> {
        let ((parts, to_write), (give_back, written)) =
            (mpsc::sync_channel::<Vec<u8>>(PARTS_IN_HAND), mpsc::channel());
        let work = move || {
            let (mut reserved, mut length) = (0, 0);
            let mut first = to_write.try_recv();
            while first == Err(TryRecvError::Empty) && reserved < bytes && reserve(&file, reserved) {
                (reserved, first) = (reserved + BYTES_AT_ONCE, to_write.try_recv());
            }
            for part in first.into_iter().chain(to_write) {
                file.write_all(&part)?;
                length += part.len() as u64;
                _ = give_back.send(part);
            }
            file.set_len(length)
        };
        Ok(Self { parts: Some(parts), written, thread: Some(thread::Builder::new().spawn(work)?) })
    }

    /// Sends a part to be written, and leaves an empty buffer in its place.
    pub fn send(&mut self, part: &mut Vec<u8>) -> io::Result<()> {
        let spare = self.written.try_recv().unwrap_or_else(|_| Vec::with_capacity(part.capacity()));
        let full = std::mem::replace(part, spare);
        part.clear();
        if self.parts.as_ref().is_some_and(|parts| parts.send(full).is_ok()) {
            return Ok(());
        }
        self.finish().and(Err(io::ErrorKind::WriteZero.into()))
    }

    /// Waits until all is written.
    pub fn finish(&mut self) -> io::Result<()> {
        self.parts = None;
        self.thread
            .take()
            .map_or(Ok(()), |thread| thread.join().unwrap_or_else(|_| Err(io::ErrorKind::Other.into())))
    }
}

/// Finds room for some more of a file, and tells whether the system could.
#[cfg(target_os = "linux")]
fn reserve(file: &File, from: u64) -> bool {
    rustix::fs::fallocate(file, rustix::fs::FallocateFlags::empty(), from, BYTES_AT_ONCE).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn reserve(_: &File, _: u64) -> bool {
    false
}
