//! Works through a stream on all cores, and hands the results on in order, in constant memory.

use std::{collections::VecDeque, mem, ops::ControlFlow, sync::mpsc};

use anyhow::Context;
use maze_io::Entry;

use super::{
    encoding::Encoded,
    input::{InputEntries, InputEntry},
    output::Output,
};
use crate::report::{Message, Source, Status};

/// Small mazes go to a thread in parcels of about this many tiles.
const PARCEL_TILES: usize = 1 << 17;
/// What a maze costs, in tiles, however small it is.
const OVERHEAD_TILES: usize = 100;
/// A picture may be large once it is decoded, so each thread has only one in hand.
const PICTURE_TILES: usize = PARCELS_PER_THREAD * PARCEL_TILES;
/// Parcels under way for each thread, unless they are large mazes.
const PARCELS_PER_THREAD: usize = 4;
/// The first few small mazes are done at once, so that a short batch starts no threads.
const FIRST_FEW: usize = 16;

/// Whether to go on.
pub type Flow = anyhow::Result<ControlFlow<()>>;

/// Some items, and then what was made of them. It is used again and again, as fresh memory is slow.
struct Parcel<I, T> {
    items: Vec<I>,
    /// Each with the end of what it added to the bytes.
    results: Vec<(T, usize)>,
    bytes: Vec<u8>,
}

impl<I, T> Parcel<I, T> {
    fn new() -> Self {
        Self { items: Vec::new(), results: Vec::new(), bytes: Vec::new() }
    }

    fn work_on(&mut self, work: impl Fn(I, &mut Vec<u8>) -> T) {
        self.bytes.clear();
        self.results.extend(self.items.drain(..).map(|item| (work(item, &mut self.bytes), self.bytes.len())));
    }

    fn hand_on(&mut self, mut take: impl FnMut(T, &[u8]) -> Flow) -> Flow {
        let mut start = 0;
        for (result, end) in self.results.drain(..) {
            if take(result, &self.bytes[mem::replace(&mut start, end)..end])?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}

/// Gives each item to `work` on some thread, with a buffer to add to, and each result to `take` on this one,
/// with the bytes that it added.
pub fn run<I: Send, T: Send>(
    items: impl Iterator<Item = I>,
    tiles: impl Fn(&I) -> usize,
    work: impl Fn(I, &mut Vec<u8>) -> T + Sync,
    mut take: impl FnMut(T, &[u8]) -> Flow,
) -> anyhow::Result<()> {
    let (mut items, mut spare) = (items.peekable(), Parcel::new());
    for _ in 0..FIRST_FEW {
        let Some(item) = items.next_if(|item| tiles(item) < PARCEL_TILES) else { break };
        spare.items.push(item);
        spare.work_on(&work);
        if spare.hand_on(&mut take)?.is_break() {
            return Ok(());
        }
    }
    if items.peek().is_none() {
        return Ok(());
    }

    let threads = rayon::current_num_threads();
    rayon::in_place_scope_fifo(|scope| {
        let (mut under_way, mut load) = (VecDeque::new(), 0);
        loop {
            let has_room = under_way.len() < threads || load < threads * PARCELS_PER_THREAD * PARCEL_TILES;
            if has_room && items.peek().is_some() {
                let (mut parcel, mut weight) = (mem::replace(&mut spare, Parcel::new()), 0);
                while weight < PARCEL_TILES
                    && let Some(item) = items.next()
                {
                    weight += tiles(&item) + OVERHEAD_TILES;
                    parcel.items.push(item);
                }
                let ((sender, receiver), work) = (mpsc::sync_channel(1), &work);
                scope.spawn_fifo(move |_| {
                    parcel.work_on(work);
                    drop(sender.send(parcel));
                });
                under_way.push_back((receiver, weight));
                load += weight;
                continue;
            }
            let Some((receiver, weight)) = under_way.pop_front() else { return Ok(()) };
            load -= weight;
            spare = receiver.recv().context("a thread failed")?;
            if spare.hand_on(&mut take)?.is_break() {
                return Ok(());
            }
        }
    })
}

/// What a command makes of one maze: something to write, and perhaps something to say.
pub type OutputAndRemark = Result<(Encoded, Option<Message>), Message>;

/// Runs a command over what was read. A bad maze is reported in its turn, and the rest go on.
pub fn over_entries(
    items: InputEntries,
    mut output: Output,
    work: impl Fn(Entry, &Source, &mut Vec<u8>) -> OutputAndRemark + Sync,
) -> anyhow::Result<Status> {
    let tiles = |item: &Result<InputEntry, Message>| match item.as_ref().map(|item| &item.entry) {
        Ok(Entry::Tiles(found)) => found.sheet.maze.grid.size().tiles(),
        Ok(Entry::Shape { sheet, .. }) => sheet.maze.mesh.weight(),
        Ok(Entry::Picture(_)) => PICTURE_TILES,
        Err(_) => 0,
    };
    // Any note on how a maze was read, what is made of it, and any remark on that.
    let work = |item: Result<InputEntry, Message>, buffer: &mut Vec<u8>| match item {
        Ok(InputEntry { entry, source, note }) => match work(entry, &source, buffer) {
            Ok((encoded, remark)) => (note, Some(encoded), remark.map(|it| it.about(&source))),
            Err(message) => (note, None, Some(message.about(&source))),
        },
        Err(message) => (None, None, Some(message)),
    };
    let mut number = 0;
    run(items, tiles, work, |(note, encoded, remark), bytes| {
        number += 1;
        note.map_or(Ok(()), |note| output.report(&note))?;
        encoded.map_or(Ok(()), |encoded| output.write(number, encoded, bytes))?;
        remark.map_or(Ok(()), |remark| output.report(&remark))?;
        if number <= FIRST_FEW as u64 {
            output.flush()?;
        }
        Ok(ControlFlow::Continue(()))
    })?;
    output.finish()
}
