//! Counts the edges of the ink, and tests them against a ruler.

use maze_nav::{Position, TileSet};

use super::ruler::Ruler;

/// The most lines of pixels whose edges are counted.
const SAMPLED_LINES: usize = 4096;
/// The share of edges that may be off the lattice, as specks.
const SPECKS: f64 = 0.03;

/// Where ink begins and ends along one side, summed over the other.
pub struct Edges {
    length: usize,
    /// The outer wall's thickness.
    thickness: f64,
    /// Each place that has an edge, most common first: its pixel, whether ink ends there, and how many it has.
    places: Vec<(usize, bool, usize)>,
    total: usize,
}

fn sampled(lines: usize) -> impl Iterator<Item = usize> {
    (0..lines).step_by(lines.div_ceil(SAMPLED_LINES) | 1)
}

impl Edges {
    pub fn across(ink: &TileSet, unreliable: &TileSet) -> Self {
        let mut counts = vec![[0; 2]; ink.size().cols() + 1];
        for row in sampled(ink.size().rows()) {
            for run in ink.strip(row).runs() {
                counts[run.start][0] += usize::from(!unreliable.contains(Position::new(row, run.start)));
                counts[run.end][1] += usize::from(!unreliable.contains(Position::new(row, run.end)));
            }
        }
        Self::from_counts(&counts)
    }

    pub fn down(ink: &TileSet, unreliable: &TileSet) -> Self {
        let count = |row: usize| {
            let begins = ink.strip(row).without(ink.strip_above(row)).without(unreliable.strip(row));
            let ends = ink.strip_above(row).without(ink.strip(row)).without(unreliable.strip(row));
            [begins.count(), ends.count()]
        };
        Self::from_counts(&(0..=ink.size().rows()).map(count).collect::<Vec<_>>())
    }

    /// From the number of edges at each pixel where ink begins, and where it ends.
    fn from_counts(counts: &[[usize; 2]]) -> Self {
        let length = counts.len() - 1;
        // The outer wall ends at the first place where a good part of what began at the rim does.
        let inner_face = |counts: &mut dyn Iterator<Item = usize>, rim: usize| {
            let mut so_far = 0;
            let is_face = |&(_, count): &(usize, usize)| {
                so_far += count;
                8 * so_far >= rim.max(1)
            };
            counts.enumerate().find(is_face).map(|(at, _)| at)
        };
        let near = inner_face(&mut counts.iter().map(|count| count[1]), counts[0][0]).unwrap_or(length);
        let far =
            inner_face(&mut counts.iter().rev().map(|count| count[0]), counts[length][1]).unwrap_or(length);
        let thickness =
            if near.abs_diff(far) <= 1 { (near + far) as f64 / 2.0 } else { near.min(far) as f64 };

        let places =
            counts.iter().enumerate().flat_map(|(at, count)| [(at, false, count[0]), (at, true, count[1])]);
        let mut places: Vec<_> = places.filter(|place| place.2 > 0).collect();
        places.sort_by_key(|place| std::cmp::Reverse(place.2));
        Self { length, thickness, total: places.iter().map(|place| place.2).sum(), places }
    }

    /// The ruler whose pitch is nearest to this one.
    pub fn ruler_near(&self, pitch: f64) -> Option<Ruler> {
        self.ruler(((self.length as f64 - self.thickness) / pitch).round() as usize)
    }

    pub fn ruler(&self, pitches: usize) -> Option<Ruler> {
        let pitch = (self.length as f64 - self.thickness) / pitches as f64;
        (pitches > 0 && pitch >= 1.0).then_some(Ruler { pitch, thickness: self.thickness, pitches })
    }

    /// Whether only specks are off the lattice. An edge as long as a wall is thick is no speck.
    pub fn lie_on(&self, ruler: Ruler) -> bool {
        let mut strays = 0;
        self.places.iter().all(|&(at, is_end, count)| {
            let along = (at as f64 - if is_end { ruler.thickness } else { 0.0 }) / ruler.pitch;
            if (along - along.round()).abs() * ruler.pitch <= ruler.tolerance() {
                return true;
            }
            strays += count;
            (count as f64) < ruler.thickness.min(ruler.pitch) && strays as f64 <= SPECKS * self.total as f64
        })
    }
}
