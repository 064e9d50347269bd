//! Splits all mazes into three parts for ever, so that a training set and a test set can share none.

use maze_nav::{AnyMaze, Grid};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{AnyRecipe, batch_seed};

/// The search for a maze of a part makes about this many tiles, within these counts of mazes. If a tenth of the
/// mazes would do, the chance of missing them all is under 1 in 10^13.
const SEARCH_TILES: usize = 10_000_000;
const TRIES: [usize; 2] = [300, 100_000];

/// A part of all mazes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    /// Eight tenths.
    Train,
    /// One tenth.
    Validation,
    /// One tenth.
    Test,
}

/// No maze of one part was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("none of {tries} such mazes is in the {part} part: there are too few different ones to split")]
pub struct EmptyPart {
    part: Part,
    tries: usize,
}

impl Part {
    /// The part that a maze belongs to, by the last decimal digit of the CRC-32 of its inner walls. Changing this
    /// would let data sets leak, so it never may.
    ///
    /// ```
    /// use maze_gen::Part;
    /// use maze_nav::AnyMaze;
    ///
    /// let part = |text: &str| text.parse().map(|maze| Part::of(&AnyMaze::Tiles(maze)));
    /// assert_eq!(part("##### ..#.# #.#.# #...# ###.#")?, part("#.### #.#.# #.#.. #...# #####")?);
    /// # Ok::<(), maze_nav::SizeError>(())
    /// ```
    pub fn of(maze: &AnyMaze) -> Self {
        let checksum = match maze {
            AnyMaze::Tiles(maze) => of_inner_rows(&maze.grid),
            AnyMaze::Masked(maze) => of_inner_rows(&maze.with_doors_shut()),
            AnyMaze::Shape(maze) => crc32fast::hash(
                &maze.pairs().flatten().flat_map(|room| (room as u32).to_le_bytes()).collect::<Vec<_>>(),
            ),
        };
        match checksum % 10 {
            0..8 => Self::Train,
            8 => Self::Validation,
            _ => Self::Test,
        }
    }
}

/// The checksum of the rows inside the border, in `#` and `.`, each followed by a line feed.
fn of_inner_rows(grid: &Grid) -> u32 {
    /// The checksum is far quicker on many short rows at once.
    const BYTES_AT_ONCE: usize = 1 << 16;
    let (mut hasher, size) = (crc32fast::Hasher::new(), grid.size());
    let mut row_bytes = vec![0; size.cols().next_multiple_of(64)];
    let mut text = Vec::with_capacity(size.tiles().min(BYTES_AT_ONCE));
    for row in 1..size.rows() - 1 {
        let tiles = grid.floor().spell_row(row, *b"#.", &mut row_bytes);
        tiles[size.cols() - 1] = b'\n';
        text.extend_from_slice(&tiles[1..]);
        if text.len() >= BYTES_AT_ONCE {
            hasher.update(&text);
            text.clear();
        }
    }
    hasher.update(&text);
    hasher.finalize()
}

impl AnyRecipe {
    /// The maze for this seed if it is in the part, or else the first that is among some seeds of its own; and
    /// the seed that makes that maze.
    pub fn generate_in(&self, part: Part, seed: u64) -> Result<(u64, AnyMaze), EmptyPart> {
        let tries = (SEARCH_TILES / self.weight()).clamp(TRIES[0], TRIES[1]);
        // The seed's own batch would be the mazes that follow it.
        let seeds = [seed].into_iter().chain((1..tries as u64).map(|index| batch_seed(!seed, index)));
        let mut mazes = seeds.map(|seed| (seed, self.generate(seed)));
        mazes.find(|(_, maze)| Part::of(maze) == part).ok_or(EmptyPart { part, tries })
    }
}
