//! Breadth-first search from both ends at once, each on a thread of its own.

use maze_nav::Direction;

/// The fewest and the most places that a flood wets between two looks at whether it has arrived.
const FIRST_ROUND: usize = 32;
const LONGEST_ROUND: usize = 1 << 18;
/// Finding the runners that have met costs about as much as this many steps.
const STEPS_BETWEEN_MEETINGS: usize = 8;

/// Water poured on some places, the sources. A place's level is its distance from the nearest of them.
pub trait Flood: Send + Sync {
    type Place: Copy + Ord + Send + Sync;

    /// Wets the next level, and tells about how many places it has: 0 once the water has nowhere left to go.
    fn rise(&mut self) -> usize;

    /// The places of the highest level so far, and perhaps some of those below it.
    fn front(&self) -> impl Iterator<Item = Self::Place>;

    fn is_wet(&self, place: Self::Place) -> bool;

    /// The move from a wet place toward a source, and where it leads; `None` on a source.
    fn downhill(&self, from: Self::Place) -> Option<(Direction, Self::Place)>;

    /// Spreads by whole levels until at least so many more places are wet, and tells whether it can go on.
    fn spread(&mut self, places: usize) -> bool {
        let mut wetted = 0;
        while wetted < places {
            match self.rise() {
                0 => return false,
                more => wetted += more,
            }
        }
        true
    }

    /// The moves of a shortest way from a wet place to a source, and that source.
    fn descend(&self, mut at: Self::Place) -> (Vec<Direction>, Self::Place) {
        let mut moves = Vec::new();
        while let Some((way, lower)) = self.downhill(at) {
            moves.push(way);
            at = lower;
        }
        (moves, at)
    }

    /// The wet place of the lowest level among some.
    ///
    /// Levels are not stored, so the places race downhill. Runners that meet go on as one.
    fn lowest(&self, places: impl Iterator<Item = Self::Place>) -> Option<Self::Place> {
        let mut runners: Vec<_> =
            places.filter(|&place| self.is_wet(place)).map(|place| (place, place)).collect();
        while runners.len() > 1 {
            for _ in 0..STEPS_BETWEEN_MEETINGS {
                for (at, origin) in &mut runners {
                    match self.downhill(*at) {
                        Some((_, lower)) => *at = lower,
                        None => return Some(*origin),
                    }
                }
            }
            runners.sort_unstable();
            runners.dedup_by_key(|&mut (at, _)| at);
        }
        runners.first().map(|&(_, origin)| origin)
    }
}

/// The start and the moves of a shortest way, by floods from the starts and from the goals. The rounds are set by
/// counts, never by timing.
pub fn meet<F: Flood>(
    (mut outward, mut homeward): (F, F),
    goals: &[F::Place],
) -> Option<(F::Place, Vec<Direction>)> {
    let mut round = FIRST_ROUND;
    let meeting = loop {
        let can_go_on = rayon::join(|| outward.spread(round), || homeward.spread(round));
        // Until the outward flood passes a goal, every route crosses its front.
        if let Some(meeting) =
            outward.lowest(goals.iter().copied()).or_else(|| homeward.lowest(outward.front()))
        {
            break meeting;
        }
        if can_go_on != (true, true) {
            return None;
        }
        round = (2 * round).min(LONGEST_ROUND).max(goals.len());
    };
    let ((back, start), (onward, _)) = rayon::join(|| outward.descend(meeting), || homeward.descend(meeting));
    Some((start, back.into_iter().rev().map(Direction::back).chain(onward).collect()))
}
