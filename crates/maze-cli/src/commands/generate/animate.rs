//! Shows a maze being made, on the terminal or as a GIF.

use std::time::Duration;

use maze_gen::Recipe;
use maze_io::{Animation, Format, Gap, Sheet, WriteOptions};

use crate::{
    files::output::Output,
    report::Message,
    terminal::live::{self, Caption},
};

/// Plays the making of a maze, and tells whether the user let it finish.
pub fn live(recipe: &Recipe, seed: u64, delay: Duration) -> anyhow::Result<bool> {
    let making = recipe.film(seed).map_err(Message::from)?;
    let caption = Caption { name: recipe.algorithm().into(), step: "step", goals: &[] };
    Ok(!live::play(&making, &caption, delay)?.was_quit)
}

pub fn gif(
    recipe: &Recipe,
    seed: u64,
    delay: Duration,
    options: &WriteOptions,
    output: &mut Output,
    number: u64,
) -> anyhow::Result<()> {
    options.gif_pixels(recipe.size()).map_err(Message::from)?;
    let making = recipe.film(seed).map_err(Message::from)?;
    let sheet = Sheet { is_masked: recipe.has_mask(), ..Sheet::new(making.maze().clone(), Format::Png) };
    output.write_with(number, |writer| {
        Ok(Animation::condensed(&making).write(&sheet, options, delay, writer.next_entry(Gap::None)?)?)
    })
}
