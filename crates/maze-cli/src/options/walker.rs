use std::{io, time::Duration};

use clap::Args;
use maze_io::{Animation, FrameMarks, Gap, Sheet, WriteOptions, Writer, encode_frame};
use maze_nav::{Ends, Film};
use maze_solve::{Method, Tracing};

use super::values::{duration, named};
use crate::{
    files::output::Output,
    report::{self, Message, counted, no_route},
    terminal::live::{self, Caption, Watched},
};

#[derive(Args)]
pub struct WalkerArgs {
    /// How to walk or search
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
    /// Shows a walk or a search: live if that is allowed and possible, and otherwise as plain frames.
    pub fn show(
        &self,
        sheet: &Sheet,
        ends: &Ends,
        may_be_live: bool,
        output: &mut Output,
        number: u64,
    ) -> anyhow::Result<Watched> {
        output.flush()?;
        if may_be_live && !self.no_animate && live::is_possible() {
            let caption = Caption { name: self.method.into(), step: self.step(), goals: ends.goals() };
            return Ok(live::play(
                &Tracing { grid: &sheet.maze.grid, ends, method: self.method },
                &caption,
                self.delay,
            )?);
        }
        let walked =
            output.write_with(number, |writer| Ok(write_frames(sheet, ends, self.method, writer)?))?;
        output.flush()?;
        Ok(walked)
    }

    /// Writes a walk or a search as a GIF.
    pub fn animate(
        &self,
        sheet: &Sheet,
        ends: &Ends,
        options: &WriteOptions,
        output: &mut Output,
        number: u64,
    ) -> anyhow::Result<Watched> {
        options.gif_pixels(sheet.maze.grid.size()).map_err(Message::from)?;
        let film = Tracing { grid: &sheet.maze.grid, ends, method: self.method };
        let animation = Animation::new(&film).map_err(Message::from)?;
        output.write_with(number, |writer| {
            Ok(animation.write(sheet, options, self.delay, writer.next_entry(Gap::None)?)?)
        })?;
        Ok(Watched { steps: animation.steps(), was_quit: false })
    }

    /// Says how it ended, and returns the reason if it found no route.
    pub fn tell_outcome(&self, watched: &Watched, sheet: &Sheet, ends: &Ends) -> Option<Message> {
        let grid = &sheet.maze.grid;
        if watched.was_quit {
            report::say(format_args!("Stopped after {}.", counted(watched.steps, self.step())));
            return None;
        }
        let solution = maze_solve::solve(grid, ends, self.method);
        let work = match solution.explored {
            Some(tiles) if self.method == Method::DeadEndFilling => {
                format!("filling {}", counted(tiles, "tile"))
            }
            Some(tiles) => format!("exploring {}", counted(tiles, "tile")),
            None => counted(watched.steps, "move"),
        };
        report::say(format_args!(
            "{} after {work}.",
            if solution.route.is_some() { "Reached the exit" } else { "Gave up" }
        ));
        solution.route.is_none().then(|| no_route(grid, ends, self.method))
    }

    fn step(&self) -> &'static str {
        if self.method.explores() { "step" } else { "move" }
    }
}

/// Writes the first frame, and one more after each step.
pub fn write_frames(
    sheet: &Sheet,
    ends: &Ends,
    method: Method,
    writer: &mut Writer<impl io::Write>,
) -> io::Result<Watched> {
    let film = Tracing { grid: &sheet.maze.grid, ends, method };
    let marks = if method.explores() { FrameMarks::Search } else { FrameMarks::Walk };
    let (mut board, mut steps) = (film.opening(), 0);
    encode_frame(sheet, &board, marks, writer.next_entry(Gap::EmptyLine)?)?;
    for step in film.steps() {
        board.apply(&step);
        encode_frame(sheet, &board, marks, writer.next_entry(Gap::EmptyLine)?)?;
        steps += 1;
    }
    Ok(Watched { steps, was_quit: false })
}
