//! Goes down an output, and finds each place where it shows one of the mazes.

use std::{collections::HashMap, ops::Range};

use maze_nav::Grid;

use super::{
    fit::{Fit, Likeness, Pattern},
    index::Index,
    layout::Layout,
    line::Line,
};

/// How many mazes after the last one seen are expected next. The index finds any other, if it is undamaged.
const EXPECTED: usize = 3;
/// A frame or a title may look nearly like a top row, so a near fit is compared with those this far below it.
const RIVAL_LINES: usize = 2;

/// A maze that the output shows.
pub struct Sighting {
    /// Its place in the list of mazes.
    pub maze: usize,
    pub fit: Fit,
}

/// The mazes to look for.
pub struct Search<'a> {
    patterns: Vec<Pattern<'a>>,
    /// For each maze, the first with the same walls.
    pub firsts: Vec<usize>,
    /// For each of those, all that have its walls.
    twins: Vec<Vec<usize>>,
    index: Index,
}

impl<'a> Search<'a> {
    pub fn new(grids: impl IntoIterator<Item = &'a Grid>) -> Self {
        let patterns: Vec<_> = grids.into_iter().map(Pattern::new).collect();
        let (mut seen, mut index, mut firsts) = (HashMap::new(), Index::default(), Vec::new());
        let mut twins = vec![Vec::new(); patterns.len()];
        for (number, pattern) in patterns.iter().enumerate() {
            let first = *seen.entry(pattern.grid).or_insert(number);
            if first == number && patterns.len() > EXPECTED {
                index.add(number, pattern.grid);
            }
            firsts.push(first);
            twins[first].push(number);
        }
        Self { patterns, firsts, twins, index }
    }

    pub fn grid(&self, maze: usize) -> &'a Grid {
        self.patterns[maze].grid
    }

    /// The exact copies, and then the near ones in the lines that are left between them.
    pub fn sightings(&self, lines: &[Line]) -> Vec<Sighting> {
        let (mut all, mut from) = (Vec::<Sighting>::new(), 0);
        let exact = self.scan(lines, 0..lines.len(), Likeness::Exact, None);
        for next in exact.into_iter().map(Some).chain([None]) {
            let until = next.as_ref().map_or(lines.len(), |it| it.fit.rows[0].0);
            all.extend(self.scan(lines, from..until, Likeness::Near, all.last().map(|it| it.maze)));
            from = next.as_ref().map_or(until, |it| it.fit.end());
            all.extend(next);
        }
        all
    }

    fn scan(
        &self,
        lines: &[Line],
        range: Range<usize>,
        likeness: Likeness,
        last: Option<usize>,
    ) -> Vec<Sighting> {
        let (lines, mut top, mut found) = (&lines[..range.end], range.start, Vec::<Sighting>::new());
        while top < lines.len() {
            let (maze, layout) = found.last().map_or((last, None), |it| (Some(it.maze), Some(it.fit.layout)));
            let at = |top| self.sighting_at(lines, top, likeness, maze, layout);
            let Some(mut best) = at(top) else {
                top += 1;
                continue;
            };
            if likeness == Likeness::Near {
                for rival in (top + 1..best.fit.end()).take(RIVAL_LINES).filter_map(at) {
                    best = if rival.fit.errors < best.fit.errors { rival } else { best };
                }
            }
            top = best.fit.end();
            found.push(best);
        }
        found
    }

    fn sighting_at(
        &self,
        lines: &[Line],
        top: usize,
        likeness: Likeness,
        last: Option<usize>,
        layout: Option<Layout>,
    ) -> Option<Sighting> {
        let (count, next) = (self.patterns.len(), last.map_or(0, |last| last + 1));
        let later = (next..next + EXPECTED.min(count)).map(|maze| maze % count);
        let expected = later.chain(last.filter(|_| count > EXPECTED));
        let sight = |maze: usize| {
            Some(Sighting { maze, fit: self.patterns[maze].fit(lines, top, likeness, layout)? })
        };
        if likeness == Likeness::Near {
            return expected.filter_map(sight).min_by_key(|it| it.fit.errors);
        }
        let next_twin = |first: usize| {
            let twins = &self.twins[first];
            twins.get(twins.partition_point(|&twin| twin < next)).copied().unwrap_or(first)
        };
        { expected }
            .find_map(sight)
            .or_else(|| self.index.propose(&lines[top..]).into_iter().map(next_twin).find_map(sight))
    }
}
