//! Reading and writing, one module per behaviour.

mod drawing;
mod fixtures;
mod forms;
mod pictures;
mod read_back;
mod regressions;

use maze_io::{Found, ReadOptions, Reader, Sheet, WriteOptions, encode};
use maze_nav::{Grid, Maze, Position, Size};
use proptest::{prelude::*, test_runner::RngSeed};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Mazes of rooms with a door on the left and one at the bottom. Each room opens north or west, or both.
fn mazes(rooms: std::ops::Range<usize>) -> impl Strategy<Value = Maze> {
    (rooms.clone(), rooms, proptest::collection::vec(0..9_usize, 400)).prop_map(|(down, across, rolls)| {
        let size = Size::new(2 * down + 1, 2 * across + 1).unwrap();
        let mut grid = Grid::solid(size);
        for (Position { row, col }, roll) in
            size.positions().filter(|at| at.row % 2 == 1 && at.col % 2 == 1).zip(&rolls)
        {
            grid.set_floor(Position::new(row, col));
            grid.set_floor_if(row > 1 && (*roll <= 4 || col == 1), Position::new(row - 1, col));
            grid.set_floor_if(col > 1 && (*roll >= 4 || row == 1), Position::new(row, col - 1));
        }
        grid.set_floor(Position::new(rolls[0] % down * 2 + 1, 0));
        grid.set_floor(Position::new(2 * down, rolls[1] % across * 2 + 1));
        Maze::new(grid)
    })
}

fn read_all(bytes: &[u8], options: ReadOptions) -> Result<Vec<Found>, String> {
    Reader::new(bytes, options).collect::<Result<_, _>>().map_err(|error| error.to_string())
}

fn read_mazes(bytes: &[u8]) -> Result<Vec<Maze>, String> {
    Ok(read_all(bytes, ReadOptions::default())?.into_iter().map(|found| found.sheet.maze).collect())
}

fn written(sheet: &Sheet, options: &WriteOptions) -> Vec<u8> {
    let mut bytes = Vec::new();
    encode(sheet, options, &mut bytes).unwrap();
    bytes
}
