//! Counts the connected parts of the floor in one pass, remembering a single row.

use std::ops::Range;

use maze_nav::{DisjointSets, TileSet};

/// A stretch of floor in one row, and the number of the part that it is known to belong to.
type Run = (Range<usize>, u32);

pub fn count(floor: &TileSet) -> usize {
    let (mut above, mut here): (Vec<Run>, Vec<Run>) = (Vec::new(), Vec::new());
    let mut parts = DisjointSets::new(0);
    let mut first_in_part = Vec::new();
    let mut regions = 0;
    for row in 0..floor.size().rows() {
        // Parts are numbered afresh for each row: those above come first, then each new run.
        here.clear();
        here.extend(floor.strip(row).runs().zip(above.len() as u32..));
        parts.reset(above.len() + here.len());
        regions += here.len();

        let (mut upper, mut lower) = (0, 0);
        while let (Some((top, top_part)), Some((bottom, bottom_part))) = (above.get(upper), here.get(lower)) {
            if top.start < bottom.end && bottom.start < top.end {
                regions -= usize::from(parts.join(*top_part, *bottom_part));
            }
            upper += usize::from(top.end <= bottom.end);
            lower += usize::from(bottom.end <= top.end);
        }

        first_in_part.clear();
        first_in_part.resize(above.len() + here.len(), None);
        for (number, (_, part)) in (0..).zip(&mut here) {
            *part = *first_in_part[parts.find(*part) as usize].get_or_insert(number);
        }
        std::mem::swap(&mut above, &mut here);
    }
    regions
}
