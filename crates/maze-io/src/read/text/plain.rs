//! An accelerator for batches of small mazes in nothing but `#`, `.` and `+`, which leave nothing to weigh.
//!
//! It takes only what the stages would read the same way, and leaves all else to them.

use maze_nav::{Grid, Maze, Size, TileSet};

use super::layout::flat;
use crate::read::Found;

/// The maze at the start of some text, with the number of its bytes and lines up to the next maze.
pub fn read(text: &[u8], first_line: usize) -> Option<(Found, usize, usize)> {
    let cols = memchr::memchr2(b'\n', b'\r', text)?;
    let ending = &text[cols..][..if text[cols..].starts_with(b"\r\n") { 2 } else { 1 }];
    let lines = || text.chunks_exact(cols + ending.len()).take_while(|line| line[0] != ending[0]);
    let size = Size::new(lines().count(), cols).ok().filter(|size| size.rows() > 1)?;
    // What follows may belong to the maze, unless it is an empty line and then more rows.
    let len = size.rows() * (cols + ending.len()) + ending.len();
    let is_whole =
        text[..len.min(text.len())].ends_with(ending) && matches!(text.get(len), Some(b'#' | b'.' | b'+'));
    if !is_whole || !text[..cols].contains(&b'#') || flat::folds_into_a_maze(&text[..cols]) {
        return None;
    }

    let (mut walls, mut marks) = (TileSet::new(size), TileSet::new(size));
    for (row, line) in lines().enumerate() {
        let (tiles, end) = line.split_at(cols);
        let left = cols - walls.set_row_where(row, tiles, b'#') - marks.set_row_where(row, tiles, b'.');
        if marks.set_row_where(row, if left > 0 { tiles } else { &[] }, b'+') != left
            || end[0] != ending[0]
            || end.last() != ending.last()
        {
            return None;
        }
    }
    let maze = Maze::new(Grid::from_floor(walls.inverted()));
    Some((
        Found { marks: Some(marks).filter(|it| !it.is_empty()), ..Found::plain(maze, Some(first_line)) },
        len,
        size.rows() + 1,
    ))
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

    use super::{super::TextReader, *};
    use crate::ReadOptions;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_reads_as_the_stages_do(rows in (1..11_usize).prop_flat_map(|cols| vec(vec(select(&b"####...+"[..]), cols), 2..6))) {
            let text = [&rows.join(&b'\n')[..], b"\n\n#.#\n#.#\n"].concat();
            if let Some((quick, len, lines)) = read(&text, 1) {
                let staged = TextReader::new(&text[..], ReadOptions::default()).next().unwrap().unwrap();
                prop_assert_eq!(format!("{:?}", crate::Entry::Tiles(quick)), format!("{staged:?}"));
                prop_assert_eq!((&text[len..], lines), (&b"#.#\n#.#\n"[..], rows.len() + 1));
            } else {
                prop_assert!(rows[0].len() == 9 || !rows[0].contains(&b'#'));
            }
        }
    }
}
