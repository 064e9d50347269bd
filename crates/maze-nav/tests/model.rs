//! The bit tricks, against plain lists of booleans.

use maze_nav::{Direction, Grid, Lattice, Passages, Position, Size, TileSet, TileShape, Trail, bits};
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
        let runs: Vec<_> = set.strip(0).runs().collect();
        let cols: Vec<_> = set.iter().filter(|at| at.row == 0).map(|at| at.col).collect();
        prop_assert_eq!(runs.iter().cloned().flatten().collect::<Vec<_>>(), cols);
        prop_assert!(runs.windows(2).all(|pair| pair[0].end < pair[1].start));
    }

    #[test]
    fn neighbours_are_counted_by_the_word(set in sets()) {
        for at in set.size().positions() {
            let expected = at.neighbours().map(|near| usize::from(set.contains(near)));
            prop_assert_eq!(set.around(set.size().spot(at)), expected);
        }
        let count = |is_it: fn([bool; 4]) -> bool| set.iter().filter(|at| is_it(at.neighbours().map(|near| set.contains(near)))).count();
        prop_assert_eq!(set.count_of(TileShape::Tip), count(|sides| sides.iter().filter(|&&it| it).count() == 1));
        prop_assert_eq!(set.count_of(TileShape::Junction), count(|sides| sides.iter().filter(|&&it| it).count() >= 3));
        prop_assert_eq!(set.count_of(TileShape::Upright), count(|[_, east, _, west]| !east && !west));
        prop_assert_eq!(set.count_of(TileShape::Level), count(|[north, _, south, _]| !north && !south));
        prop_assert_eq!(set.touching_pairs(), count(|sides| sides[1]) + count(|sides| sides[2]));
        let is_near = |at: &Position| set.contains(*at) || at.neighbours().iter().any(|&near| set.contains(near));
        prop_assert_eq!(set.dilated(), TileSet::of(set.size(), set.size().positions().filter(is_near)));
    }

    #[test]
    fn what_is_reachable_is_what_spreading_reaches(set in sets()) {
        let mut spread = TileSet::of(set.size(), set.iter().take(1));
        while let next = spread.dilated().without(&set.clone().inverted()) && next != spread {
            spread = next;
        }
        prop_assert_eq!(set.reachable_from(set.iter().take(1)), spread);
    }

    #[test]
    fn a_row_comes_back_from_its_bytes(set in sets()) {
        let (mut copy, mut bytes) = (set.clone().inverted(), [0; 192]);
        for row in 0..set.size().rows() {
            let count = copy.set_row_where(row, set.spell_row(row, *b"#.", &mut bytes), b'.');
            prop_assert_eq!(count + set.gaps(row).count(), set.size().cols());
        }
        prop_assert_eq!(copy, set);
    }

    #[test]
    fn agreements_are_counted_tile_by_tile(set in sets(), bytes in proptest::collection::vec(0..3_u8, 192)) {
        let cols = set.size().cols();
        for row in 0..set.size().rows() {
            let agrees = |&col: &usize| set.contains(Position::new(row, col)) == (bytes[col] == 0);
            prop_assert_eq!(set.agreements(row, &bytes[..cols], 0), (0..cols).filter(agrees).count());
        }
    }

    #[test]
    fn rooms_are_laid_tile_by_tile_and_unstretch_to_the_odd_size(set in sets(), stretch in any::<[bool; 2]>()) {
        let (rooms, mut passages) = (set.size(), Passages::none(set.size()));
        for (room, way) in set.iter().map(|room| (room, Direction::from_number(room.row + room.col / 2))) {
            if rooms.contains(room.step(way)) {
                passages.open(room, way);
            }
        }
        let lattice = |[down, across]: [bool; 2]| {
            let side = |rooms: usize, is_even: bool| 2 * rooms + 1 + usize::from(is_even && rooms > 1);
            Lattice::of(Size::new(side(rooms.rows(), down), side(rooms.cols(), across)).unwrap()).unwrap()
        };
        let (odd, stretched) = (lattice([false; 2]), lattice(stretch));
        let mut expected = Grid::solid(odd.size());
        for (room, way) in rooms.positions().flat_map(|room| Direction::ALL.map(|way| (room, way))) {
            expected.set_floor(odd.tile_of(room));
            expected.set_floor_if(passages.is_open(room, way), odd.tile_of(room).step(way));
        }
        let laid = stretched.lay(&passages, None);
        prop_assert!(stretched.size().positions().all(|at| laid.is_floor(at) == expected.is_floor(stretched.unstretched(at))));
        prop_assert_eq!(stretched.unstretch(&laid).map(std::borrow::Cow::into_owned), Some(expected));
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
