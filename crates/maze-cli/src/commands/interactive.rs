use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    ops::RangeInclusive,
};

use anyhow::bail;
use clap::Args;
use maze_gen::batch_seed;
use maze_io::{Format, Sheet, WriteOptions};
use maze_nav::Size;

use crate::{
    files::{
        input::InputFiles,
        output::{Content, Output},
    },
    options::{algorithm::AlgorithmArgs, seed::SeedArg, walker::WalkerArgs},
    report::{self, Status},
    terminal::stdout_takes_colour,
};

const SIDES: RangeInclusive<usize> = 3..=25;
/// Input that is not a person's replies must not keep the program asking for ever.
const MOST_BAD_REPLIES: usize = 100;
const LONGEST_REPLY: u64 = 1024;

/// Ask for a size, make a maze, walk it, and go again
#[derive(Args)]
#[command(after_help = "\
Examples:
  maze-cli interactive
  maze-cli interactive --allow-unsolvable --method left-hand")]
pub struct Interactive {
    #[command(flatten)]
    algorithm: AlgorithmArgs,

    #[command(flatten)]
    seed: SeedArg,

    #[command(flatten)]
    walker: WalkerArgs,
}

impl Interactive {
    pub fn run(self) -> anyhow::Result<Status> {
        // Options that do not go together are refused before the first question.
        self.algorithm.recipe(Size::new(*SIDES.start(), *SIDES.start())?)?;
        let seed = self.seed.given_or_drawn()?;
        let options = WriteOptions { colour: stdout_takes_colour(), ..WriteOptions::default() };
        let mut output =
            Output::open(None, Content { options, ..Content::default() }, InputFiles::default())?;

        for round in 0.. {
            let Some(size) = ask_size()? else { break };
            let maze = self.algorithm.recipe(size)?.generate(batch_seed(seed, round));
            let (ends, sheet) = (maze.ends()?, Sheet::new(maze, Format::Spaced));
            output.write_with(round, |writer| Ok(writer.write(&sheet)?))?;
            output.flush()?;
            report::say("");
            let walked = self.walker.show(&sheet, &ends, true, &mut output, round)?;
            self.walker.tell_outcome(&walked, &sheet, &ends).inspect(report::Message::print);
            if ask("Another maze? (y/n) ", "Please answer y or n.", yes_or_no)? != Some(true) {
                break;
            }
        }
        output.finish()
    }
}

/// `None` at the end of input.
fn ask_size() -> anyhow::Result<Option<Size>> {
    let (least, most) = (SIDES.start(), SIDES.end());
    let hint = format!("Please give a whole number from {least} to {most}.");
    let one_or_two = |reply: &str| sides(reply).filter(|sides| matches!(sides.len(), 1 | 2));
    let Some(mut given) = ask(&format!("Rows ({least}-{most}), or both as in 10x14: "), &hint, one_or_two)?
    else {
        return Ok(None);
    };
    if given.len() == 1 {
        let one = |reply: &str| sides(reply).filter(|sides| sides.len() == 1);
        let Some(cols) = ask(&format!("Columns ({least}-{most}): "), &hint, one)? else { return Ok(None) };
        given.extend(cols);
    }
    Ok(Some(Size::new(given[0], given[1])?))
}

fn sides(reply: &str) -> Option<Vec<usize>> {
    let parts = reply.split([' ', '\t', ',', 'x', 'X', '×']).filter(|part| !part.is_empty());
    parts.map(|part| part.parse().ok().filter(|side| SIDES.contains(side))).collect()
}

fn yes_or_no(reply: &str) -> Option<bool> {
    match reply.to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" | "q" | "quit" => Some(false),
        _ => None,
    }
}

/// Asks until a reply is understood. `None` at the end of input.
fn ask<T>(prompt: &str, hint: &str, understand: impl Fn(&str) -> Option<T>) -> anyhow::Result<Option<T>> {
    for _ in 0..MOST_BAD_REPLIES {
        _ = write!(io::stderr(), "{prompt}");
        let mut reply = Vec::new();
        let is_over = io::stdin().lock().take(LONGEST_REPLY).read_until(b'\n', &mut reply)? == 0;
        if is_over || !io::stdin().is_terminal() {
            report::say("");
        }
        if is_over {
            return Ok(None);
        }
        match understand(
            String::from_utf8_lossy(&reply).trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}'),
        ) {
            None => report::say(hint),
            understood => return Ok(understood),
        }
    }
    bail!("none of the last {MOST_BAD_REPLIES} replies was understood")
}
