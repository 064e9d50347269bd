//! The options that would name a wall or an end.

use maze_nav::{End, Place};

use crate::read::{Inference, ReadOptions, Remedy, text::table::Symbol};

/// Names these walls, and says what that does to the other tiles.
pub fn walls(walls: &[&Symbol], others: &str) -> Remedy {
    let texts: Vec<&str> = walls.iter().map(|wall| wall.text.as_str()).collect();
    let named = texts.join(if walls.iter().all(|wall| wall.character.is_some()) { "" } else { "," });
    Remedy {
        options: ReadOptions::with_wall(named),
        meaning: format!("'{}' for wall{others}", texts.join("' and '")),
    }
}

/// Names these symbols as ends.
pub fn ends(ends: &[(End, &Symbol)]) -> Remedy {
    let place = |symbol: &Symbol| {
        symbol
            .character
            .map_or_else(|| Place::Tile(symbol.tiles.iter().next().unwrap_or_default()), Place::Character)
    };
    let meanings: Vec<String> =
        ends.iter().map(|&(end, symbol)| Inference::End(end, symbol.text.clone()).to_string()).collect();
    Remedy {
        options: ends
            .iter()
            .fold(ReadOptions::default(), |options, &(end, symbol)| options.with_place(end, place(symbol))),
        meaning: meanings.join(" and "),
    }
}
