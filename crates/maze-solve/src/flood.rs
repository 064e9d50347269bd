//! Breadth-first search that spreads a level at a time and keeps three bits per tile.

use std::{iter, mem};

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
        let front: Vec<_> = sources.iter().map(|&at| size.spot(at)).filter(|&spot| dry.take(spot)).collect();
        let stripes = [TileSet::new(size), TileSet::new(size)];
        Self { floor, dry, stripes, level: 0, front_len: front.len(), front, spare: Vec::new() }
    }

    /// The tiles at the highest level so far; none once the water has nowhere left to go.
    pub fn front(&self) -> &[Spot] {
        &self.front[..self.front_len]
    }

    pub fn is_wet(&self, spot: Spot) -> bool {
        self.floor.has(spot) && !self.dry.has(spot)
    }

    /// Spreads by whole levels until at least `tiles` more are wet, or no more can be.
    pub fn spread(&mut self, tiles: usize) {
        let mut wetted = 0;
        while wetted < tiles && self.front_len > 0 {
            self.rise();
            wetted += self.front_len;
        }
    }

    #[inline]
    fn rise(&mut self) {
        if self.spare.len() < 4 * self.front_len {
            self.spare.resize(8 * self.front_len.max(8), Spot::default());
        }
        let (size, next) = (self.floor.size(), &mut self.spare[..]);
        let mut count = 0;
        for &spot in &self.front[..self.front_len] {
            for way in Direction::ALL {
                // Writing first and counting after leaves no branch for the processor to guess.
                next[count] = size.step(spot, way);
                count += usize::from(self.dry.take(next[count]));
            }
        }
        self.level += 1;
        if let Some(stripe) = (self.level % 3).checked_sub(1) {
            next[..count].iter().for_each(|&spot| self.stripes[stripe].put(spot));
        }
        mem::swap(&mut self.front, &mut self.spare);
        self.front_len = count;
    }

    /// The level of a wet tile, modulo 3.
    #[inline]
    fn stripe(&self, spot: Spot) -> usize {
        usize::from(self.stripes[0].has(spot)) + 2 * usize::from(self.stripes[1].has(spot))
    }

    /// The move from a wet tile toward a source, and where it leads; `None` on a source.
    #[inline]
    fn downhill(&self, from: Spot) -> Option<(Direction, Spot)> {
        let lower = (self.stripe(from) + 2) % 3;
        let is_lower = |to| {
            if lower == 0 { self.is_wet(to) && self.stripe(to) == 0 } else { self.stripes[lower - 1].has(to) }
        };
        let size = self.floor.size();
        let ways = Direction::ALL.map(|way| u32::from(is_lower(size.step(from, way))) << way as u32);
        let ways = ways[0] | ways[1] | ways[2] | ways[3];
        let way = (ways != 0).then(|| Direction::from_number(ways.trailing_zeros() as usize))?;
        Some((way, size.step(from, way)))
    }

    /// The moves of a shortest way from a wet tile to a source, and that source.
    pub fn descend(&self, mut at: Spot) -> (Vec<Direction>, Spot) {
        let mut moves = Vec::with_capacity(self.level);
        moves.extend(iter::from_fn(|| {
            let way;
            (way, at) = self.downhill(at)?;
            Some(way)
        }));
        (moves, at)
    }

    /// The wet tile of the lowest level among `tiles`.
    ///
    /// Levels are not stored, so the tiles race downhill. Runners that meet go on as one.
    pub fn lowest(&self, tiles: impl Iterator<Item = Spot>) -> Option<Spot> {
        let mut runners: Vec<_> = tiles.filter(|&spot| self.is_wet(spot)).map(|spot| (spot, spot)).collect();
        while runners.len() > 1 {
            for (at, origin) in &mut runners {
                match self.downhill(*at) {
                    Some((_, lower)) => *at = lower,
                    None => return Some(*origin),
                }
            }
            runners.sort_unstable();
            runners.dedup_by_key(|&mut (at, _)| at);
        }
        runners.first().map(|&(_, origin)| origin)
    }
}
