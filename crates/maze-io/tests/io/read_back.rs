//! All that is written as text, JSON or PNG reads back to the same mazes and ends.

use maze_io::{Format, InputFormat, ReadOptions, Sheet, WriteError, WriteOptions, Writer};
use maze_nav::{End, Grid, Maze, Position, Size, Solution, TileSet};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{read_all, seeded};

const FORMATS: [Format; 8] = [
    Format::Grid,
    Format::Spaced,
    Format::Flat,
    Format::Blocks,
    Format::Array,
    Format::Csv,
    Format::Json,
    Format::Png,
];

prop_compose! {
    /// Scattered floor, inside an outer wall with two doors or with no border at all, and up to four markers.
    fn maze(size: Size, is_walled: bool)(
        is_floor in vec(proptest::bool::weighted(0.65), size.tiles()),
        doors in any::<[usize; 2]>(),
        markers in vec(any::<usize>(), 0..=4),
        has_start in any::<bool>(),
    ) -> Maze {
        let scattered = size.positions().zip(is_floor).filter(|&(at, is_floor)| is_floor && (!is_walled || size.is_inner(at)));
        let mut grid = Grid::from_floor(TileSet::of(size, scattered.map(|it| it.0)));
        if is_walled {
            grid.set_floor(Position::new(0, 1 + doors[0] % (size.cols() - 2)));
            grid.set_floor(Position::new(1 + doors[1] % (size.rows() - 2), size.cols() - 1));
        }
        let mut floor: Vec<Position> = grid.floor().iter().collect();
        let mut maze = Maze::new(grid);
        for (count, roll) in markers.into_iter().take(floor.len() / 2).enumerate() {
            maze.markers.add(if count == 0 && has_start { End::Start } else { End::Goal }, floor.swap_remove(roll % floor.len()));
        }
        maze.markers.goals.sort_unstable();
        maze
    }
}

fn batches(sides: std::ops::Range<usize>, is_walled: bool) -> impl Strategy<Value = Vec<Maze>> {
    (sides.clone(), sides, any::<bool>(), select(&[1, 1, 2, 3, 4, 9, 25][..])).prop_flat_map(
        move |(rows, cols, is_square, count)| {
            vec(maze(Size::new(rows, if is_square { rows } else { cols }).unwrap(), is_walled), count)
        },
    )
}

fn check(
    mut mazes: Vec<Maze>,
    format: Format,
    is_solved: bool,
    options: ReadOptions,
) -> Result<(), TestCaseError> {
    mazes.truncate(if format == Format::Png { 1 } else { usize::MAX });
    let mut writer = Writer::new(Vec::new(), WriteOptions { tile_size: Some(2), ..WriteOptions::default() });
    for maze in &mazes {
        let solved = maze
            .ends()
            .ok()
            .filter(|_| is_solved)
            .map(|ends| Solution::from(maze_solve::shortest(&maze.grid, &ends)));
        match writer.write(&Sheet { solution: solved, ..Sheet::new(maze.clone(), format) }) {
            Err(WriteError::NotSquare(_) | WriteError::OneColumn | WriteError::BlankSide(_)) => return Ok(()),
            written => written.unwrap(),
        }
    }
    let bytes = writer.finish().unwrap();
    let facts = |maze: &Maze| (maze.grid.clone(), maze.ends());
    let read: Result<Vec<_>, _> =
        read_all(&bytes, options).map(|found| found.iter().map(|it| facts(&it.sheet.maze)).collect());
    prop_assert_eq!(
        read,
        Ok(mazes.iter().map(facts).collect::<Vec<_>>()),
        "\n{}",
        String::from_utf8_lossy(&bytes)
    );
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn walled_mazes(mazes in batches(3..12, true), format in select(&FORMATS[..]), is_solved in any::<bool>()) {
        check(mazes, format, is_solved, ReadOptions::default())?;
    }

    #[test]
    fn open_fields_with_their_wall_named(mazes in batches(1..10, false), format in select(&FORMATS[..]), is_solved in any::<bool>()) {
        let wall = (format == Format::Csv).then(|| "1".to_owned());
        // Lines that fold into open fields could as well be the rows of one.
        let layout = (format == Format::Flat && mazes.len() > 1).then_some(InputFormat::Flat);
        check(mazes, format, is_solved, ReadOptions { wall, format: layout, ..ReadOptions::default() })?;
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(2) })]

    /// Past its first rows, a maze is packed as it comes.
    #[test]
    fn long_mazes(maze in maze(Size::new(390, 390).unwrap(), true), is_solved in any::<bool>()) {
        FORMATS.into_iter().try_for_each(|format| check(vec![maze.clone(); 2], format, is_solved, ReadOptions::default()))?;
    }

    #[test]
    fn long_batches(mazes in vec(maze(Size::new(3, 3).unwrap(), true), 20_000)) {
        [Format::Grid, Format::Flat].into_iter().try_for_each(|format| check(mazes.clone(), format, false, ReadOptions::default()))?;
    }
}
