//! The bit tricks, against plain lists of booleans.

use maze_nav::{Direction, Grid, Position, Size, TileSet, Trail, bits};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

/// Sets whose widths straddle the edges of words.
fn sets() -> impl Strategy<Value = TileSet> {
    (1..6_usize, prop_oneof![1..10_usize, 62..67_usize, 126..131_usize]).prop_flat_map(|(rows, cols)| {
        let size = Size::new(rows, cols).unwrap();
        vec(any::<bool>(), size.tiles()).prop_map(move |is_in| {
            TileSet::of(size, size.positions().zip(is_in).filter(|it| it.1).map(|it| it.0))
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn matches_compares_each_byte(bytes in vec(0..3_u8, 0..80)) {
        let expected = bytes.iter().take(64).enumerate().fold(0, |word, (at, &byte)| word | u64::from(byte == 1) << at);
        prop_assert_eq!(bits::matches(&bytes, 1), expected);
    }

    #[test]
    fn runs_cover_a_row_without_touching(set in sets()) {
        let runs: Vec<_> = bits::runs(set.row(0).iter().copied()).collect();
        let cols: Vec<_> = set.iter().filter(|at| at.row == 0).map(|at| at.col).collect();
        prop_assert_eq!(runs.iter().cloned().flatten().collect::<Vec<_>>(), cols);
        prop_assert!(runs.windows(2).all(|pair| pair[0].end < pair[1].start));
    }

    #[test]
    fn neighbours_are_counted_by_the_word(set in sets()) {
        for at in set.size().positions() {
            let expected = at.neighbours().map(|near| usize::from(set.contains(near)));
            prop_assert_eq!(set.around(set.size().spot(at)), expected);
            let (sides, count) = (set.sides(at.row, at.col / 64), expected.iter().sum::<usize>());
            let answers = [sides.exactly_one(), sides.two_or_more(), sides.three_or_more()];
            prop_assert_eq!(answers.map(|word| bits::get(&[word], at.col % 64)), [count == 1, count >= 2, count >= 3]);
        }
    }

    #[test]
    fn a_part_cropped_and_pasted_lands_where_it_was(set in sets(), corner in any::<(usize, usize)>()) {
        let size = set.size();
        let corner = Position::new(corner.0 % size.rows(), corner.1 % size.cols());
        let mut pasted = TileSet::new(size);
        pasted.paste(corner, &set.cropped(corner, size.part(size.rows() - corner.row, size.cols() - corner.col)));
        prop_assert_eq!(pasted, TileSet::of(size, set.iter().filter(|at| at.row >= corner.row && at.col >= corner.col)));
    }

    #[test]
    fn inverting_keeps_to_the_grid(set in sets()) {
        let expected = TileSet::of(set.size(), set.size().positions().filter(|&at| !set.contains(at)));
        prop_assert_eq!(set.inverted(), expected);
    }

    #[test]
    fn openings_part_the_border_floor_where_it_does_not_touch(set in sets()) {
        let size = set.size();
        let mut expected: Vec<Vec<Position>> = Vec::new();
        for door in set.iter().filter(|&at| size.on_border(at)) {
            let touching = expected.extract_if(.., |opening| door.neighbours().iter().any(|near| opening.contains(near)));
            let mut merged: Vec<_> = touching.flatten().chain([door]).collect();
            merged.sort();
            expected.push(merged);
        }
        expected.sort();
        prop_assert_eq!(Grid::from_floor(set).openings(), expected);
    }

    #[test]
    fn a_trail_erases_loops_as_they_close(ways in vec(0..4_usize, 0..200)) {
        let (size, start) = (Size::new(6, 6).unwrap(), Position::new(2, 2));
        let (mut trail, mut expected) = (Trail::new(size, start), vec![start]);
        for way in ways.into_iter().map(Direction::from_number) {
            let next = trail.position().step(way);
            if size.contains(next) {
                trail.follow(way, |_| {});
                expected.truncate(expected.iter().position(|&at| at == next).unwrap_or(expected.len()));
                expected.push(next);
            }
        }
        prop_assert_eq!(trail.marked().clone(), TileSet::of(size, expected.clone()));
        prop_assert_eq!(trail.into_route().tiles().collect::<Vec<_>>(), expected);
    }
}
