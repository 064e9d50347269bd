use std::{io, time::Duration};

use clap::Args;
use maze_io::{Animation, Gap, Sheet, WriteOptions, Writer, encode_frame};
use maze_nav::Ends;
use maze_solve::{Method, Walk};

use super::values::{duration, named};
use crate::{
    files::output::Output,
    report::{self, Message, no_route},
    terminal::live::{self, WalkOutcome},
};

#[derive(Args)]
pub struct WalkerArgs {
    /// How to walk
    #[arg(short, long, default_value = "right-hand", value_parser = named::<Method>())]
    method: Method,

    /// The time between moves, on a terminal or in a GIF
    #[arg(long, default_value = "80ms", value_name = "TIME", value_parser = duration)]
    delay: Duration,

    /// Print every frame in turn, even on a terminal
    #[arg(long)]
    no_animate: bool,
}

impl WalkerArgs {
    /// Shows a walk: live if that is allowed and possible, and otherwise as plain frames.
    pub fn show(
        &self,
        sheet: &Sheet,
        ends: &Ends,
        may_be_live: bool,
        output: &mut Output,
        number: u64,
    ) -> anyhow::Result<WalkOutcome> {
        output.flush()?;
        if may_be_live && !self.no_animate && live::is_possible() {
            return Ok(live::play(&sheet.maze.grid, ends, self.method, self.delay)?);
        }
        let walked =
            output.write_with(number, |writer| Ok(write_frames(sheet, ends, self.method, writer)?))?;
        output.flush()?;
        Ok(walked)
    }

    /// Writes a walk as a GIF.
    pub fn animate(
        &self,
        sheet: &Sheet,
        ends: &Ends,
        options: &WriteOptions,
        output: &mut Output,
        number: u64,
    ) -> anyhow::Result<WalkOutcome> {
        let mut walk = Walk::new(&sheet.maze.grid, ends, self.method);
        let animation = Animation::new(walk.start(), &mut walk).map_err(Message::from)?;
        output.write_with(number, |writer| {
            Ok(animation.write(sheet, options, self.delay, writer.next_entry(Gap::None)?)?)
        })?;
        Ok(WalkOutcome { moves: animation.moves(), has_arrived: walk.has_arrived(), was_quit: false })
    }

    /// Says how a walk ended, and returns the reason if it found no route.
    pub fn tell_outcome(&self, walked: &WalkOutcome, sheet: &Sheet, ends: &Ends) -> Option<Message> {
        let ending = match walked {
            WalkOutcome { has_arrived: true, .. } => "Reached the exit",
            WalkOutcome { was_quit: true, .. } => "Stopped",
            WalkOutcome { .. } => "Gave up",
        };
        report::say(format_args!(
            "{ending} after {} move{}.",
            walked.moves,
            if walked.moves == 1 { "" } else { "s" }
        ));
        (!walked.has_arrived && !walked.was_quit).then(|| no_route(&sheet.maze.grid, ends, self.method))
    }
}

/// Writes a frame with the walker on the entrance, and one more after each move.
pub fn write_frames(
    sheet: &Sheet,
    ends: &Ends,
    method: Method,
    writer: &mut Writer<impl io::Write>,
) -> io::Result<WalkOutcome> {
    let mut walk = Walk::new(&sheet.maze.grid, ends, method);
    let mut replay = walk.replay();
    loop {
        encode_frame(sheet, replay.visited(), writer.next_entry(Gap::EmptyLine)?)?;
        let Some(way) = walk.next() else {
            return Ok(WalkOutcome {
                moves: replay.moves(),
                has_arrived: walk.has_arrived(),
                was_quit: false,
            });
        };
        replay.step(way);
    }
}
