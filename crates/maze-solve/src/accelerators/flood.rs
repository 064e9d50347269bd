//! Breadth-first search that spreads a level at a time and keeps three bits per tile.

use maze_nav::{Direction, Position, Spot, TileSet};

/// Water poured on some tiles, the sources. A tile's level is its distance from the nearest of them.
pub struct Flood<'a> {
    floor: &'a TileSet,
    dry: TileSet,
    /// The wet tiles whose level is 1 and 2, modulo 3. Touching tiles are at most a level apart, so this
    /// is enough to tell which neighbours lie toward a source.
    stripes: [TileSet; 2],
    /// The level of the front.
    level: usize,
    /// The tiles reached last are `front[..front_len]`. Both buffers only grow.
    front: Vec<Spot>,
    front_len: usize,
    spare: Vec<Spot>,
}

impl<'a> Flood<'a> {
    pub fn new(floor: &'a TileSet, sources: &[Position]) -> Self {
        let size = floor.size();
        let mut dry = floor.clone();
        let front: Vec<_> =
            sources.iter().map(|&at| size.spot(at)).filter(|&spot| dry.remove_spot(spot)).collect();
        let stripes = [TileSet::new(size), TileSet::new(size)];
        Self { floor, dry, stripes, level: 0, front_len: front.len(), front, spare: Vec::new() }
    }

    /// The tiles at the highest level so far; none once the water has nowhere left to go.
    pub fn front(&self) -> &[Spot] {
        &self.front[..self.front_len]
    }

    pub fn is_wet(&self, spot: Spot) -> bool {
        self.floor.contains_spot(spot) && !self.dry.contains_spot(spot)
    }

    /// Spreads by whole levels until at least `tiles` more are wet, or no more can be.
    pub fn spread(&mut self, tiles: usize) {
        let mut wetted = 0;
        while wetted < tiles && self.front_len > 0 {
            self.rise();
            wetted += self.front_len;
        }
    }

    /// Neither loop has a branch for the processor to guess: each writes a tile first, and counts it after.
    #[inline]
    fn rise(&mut self) {
        if self.spare.len() < 4 * self.front_len {
            self.spare.resize(8 * self.front_len.max(8), Spot::default());
            self.front.resize(self.spare.len(), Spot::default());
        }
        let (size, front, touched) = (self.floor.size(), &mut self.front[..], &mut self.spare[..]);
        let mut count = 0;
        for &spot in &front[..self.front_len] {
            for (way, is_dry) in Direction::ALL.into_iter().zip(self.dry.around(spot)) {
                touched[count] = size.step(spot, way);
                count += is_dry;
            }
        }
        self.level += 1;
        let mut stripe = self.stripes.get_mut((self.level % 3).wrapping_sub(1));
        let mut wetted = 0;
        for &spot in &touched[..count] {
            front[wetted] = spot;
            wetted += usize::from(self.dry.remove_spot(spot));
            if let Some(stripe) = &mut stripe {
                stripe.insert_spot(spot);
            }
        }
        self.front_len = wetted;
    }

    /// The level of a wet tile, modulo 3.
    #[inline]
    fn stripe(&self, spot: Spot) -> usize {
        usize::from(self.stripes[0].contains_spot(spot))
            + 2 * usize::from(self.stripes[1].contains_spot(spot))
    }

    /// The move from a wet tile of this stripe toward a source; `None` on a source.
    #[inline]
    fn downhill(&self, from: Spot, stripe: usize) -> Option<Direction> {
        let ways = |set: &TileSet| set.around(from).into_iter().rev().fold(0, |ways, way| ways << 1 | way);
        let [ones, twos] = &self.stripes;
        let lower = match stripe {
            0 => ways(twos),
            1 => ways(self.floor) & !(ways(&self.dry) | ways(ones) | ways(twos)),
            _ => ways(ones),
        };
        (lower != 0).then(|| Direction::from_number(lower.trailing_zeros() as usize))
    }

    /// The moves of a shortest way from a wet tile to a source, and that source.
    pub fn descend(&self, mut at: Spot) -> (Vec<Direction>, Spot) {
        let (mut moves, mut stripe) = (Vec::with_capacity(self.level), self.stripe(at));
        while let Some(way) = self.downhill(at, stripe) {
            moves.push(way);
            (at, stripe) = (self.floor.size().step(at, way), (stripe + 2) % 3);
        }
        (moves, at)
    }

    /// The wet tile of the lowest level among `tiles`.
    ///
    /// Levels are not stored, so the tiles race downhill. Runners that meet go on as one.
    pub fn lowest(&self, tiles: impl Iterator<Item = Spot>) -> Option<Spot> {
        let mut runners: Vec<_> = tiles.filter(|&spot| self.is_wet(spot)).map(|spot| (spot, spot)).collect();
        while runners.len() > 1 {
            for (at, origin) in &mut runners {
                match self.downhill(*at, self.stripe(*at)) {
                    Some(way) => *at = self.floor.size().step(*at, way),
                    None => return Some(*origin),
                }
            }
            runners.sort_unstable();
            runners.dedup_by_key(|&mut (at, _)| at);
        }
        runners.first().map(|&(_, origin)| origin)
    }
}
