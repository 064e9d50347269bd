//! A flood through any tiles. They lie in blocks of 8 by 8, a bit each, so that the water in a block rises all at
//! once and the front touches little memory.

use maze_nav::{Direction, Ends, Grid, Position, Route, TileSet};

use super::flood::{Flood, meet};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// A shortest route.
pub fn shortest(grid: &Grid, ends: &Ends) -> Option<Route> {
    let floods = rayon::join(
        || TileFlood::new(grid.floor(), ends.starts()),
        || TileFlood::new(grid.floor(), ends.goals()),
    );
    meet(floods, ends.goals()).map(|(start, moves)| Route { start, moves })
}

struct TileFlood {
    /// The floor that is not wet yet, with a ring of empty blocks around it.
    dry: Vec<u64>,
    /// Two bits for each wet tile: its level modulo 3, plus 1. Touching tiles are at most a level apart, so this is
    /// enough to tell which neighbours lie toward a source.
    stripes: Vec<[u64; 2]>,
    pitch: usize,
    level: usize,
    /// The blocks of the front with their tiles, and how many there are. A block may be there more than once.
    front: Vec<(usize, u64)>,
    front_len: usize,
    spare: Vec<(usize, u64)>,
}

impl TileFlood {
    fn new(floor: &TileSet, sources: &[Position]) -> Self {
        let (size, pitch) = (floor.size(), floor.size().row_words() * 8);
        let mut dry = vec![0; (size.rows().div_ceil(8) + 2) * pitch];
        for (top, blocks) in (0..size.rows()).step_by(8).zip(dry.chunks_mut(pitch).skip(1)) {
            let rows: [&[u64]; 8] = std::array::from_fn(|down| floor.words_of((top + down).min(size.rows())));
            for (at, eight) in blocks.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                let bytes = rows.map(|row| row[at].to_le_bytes());
                *eight = std::array::from_fn(|block| u64::from_le_bytes(bytes.map(|row| row[block])));
            }
        }
        let stripes = vec![[0; 2]; dry.len()];
        let mut flood = Self {
            dry,
            stripes,
            pitch,
            level: 0,
            front: Vec::new(),
            front_len: sources.len(),
            spare: Vec::new(),
        };
        for &source in sources {
            let (block, tile) = flood.place(source);
            flood.dry[block] &= !tile;
            flood.stripes[block][0] |= tile;
            flood.front.push((block, tile));
        }
        flood
    }

    /// A tile's block and bit. One step off the grid is still in a block, and is never floor.
    #[inline]
    fn place(&self, at: Position) -> (usize, u64) {
        let block = (at.row.wrapping_add(8) / 8 * self.pitch + at.col.wrapping_add(8) / 8).saturating_sub(1);
        (block, 1 << (at.row % 8 * 8 + at.col % 8))
    }

    /// A wet tile's level modulo 3, plus 1; or else 0.
    #[inline]
    fn stripe(&self, at: Position) -> usize {
        let (block, tile) = self.place(at);
        let [low, high] = self.stripes[block].map(|bits| usize::from(bits & tile != 0));
        low + 2 * high
    }
}

impl Flood for TileFlood {
    type Place = Position;

    /// Neither loop has a branch for the processor to guess: each writes a block first, and counts it after.
    #[inline]
    fn rise(&mut self) -> usize {
        if self.spare.len() < 5 * self.front_len {
            self.spare.resize(10 * self.front_len, (0, 0));
            self.front.resize(self.spare.len(), (0, 0));
        }
        let (dry, front, touched, mut count) =
            (&mut self.dry[..], &mut self.front[..], &mut self.spare[..], 0);
        for &(block, tiles) in &front[..self.front_len] {
            let within = tiles << 8 | tiles >> 8 | (tiles & !RIGHT_COLUMN) << 1 | (tiles & !LEFT_COLUMN) >> 1;
            for (near, reached) in [
                (block, within),
                (block - self.pitch, tiles << 56),
                (block + 1, (tiles & RIGHT_COLUMN) >> 7),
                (block + self.pitch, tiles >> 56),
                (block - 1, (tiles & LEFT_COLUMN) << 7),
            ] {
                touched[count] = (near, reached);
                count += usize::from(reached != 0);
            }
        }
        self.level += 1;
        let stripe = [1, 2].map(|bit| if (self.level % 3 + 1) & bit == 0 { 0 } else { u64::MAX });
        let mut wetted = 0;
        for &(block, reached) in &touched[..count] {
            let tiles = reached & dry[block];
            dry[block] ^= tiles;
            let stripes = &mut self.stripes[block];
            *stripes = [0, 1].map(|bit| stripes[bit] | tiles & stripe[bit]);
            front[wetted] = (block, tiles);
            wetted += usize::from(tiles != 0);
        }
        self.front_len = wetted;
        wetted
    }

    fn front(&self) -> impl Iterator<Item = Position> {
        self.front[..self.front_len].iter().flat_map(|&(block, tiles)| {
            let (top, left) = ((block / self.pitch - 1) * 8, block % self.pitch * 8);
            maze_nav::bits::ones_in(tiles).map(move |bit| Position::new(top + bit / 8, left + bit % 8))
        })
    }

    fn is_wet(&self, at: Position) -> bool {
        self.stripe(at) != 0
    }

    #[inline]
    fn downhill(&self, from: Position) -> Option<(Direction, Position)> {
        let lower = (self.stripe(from) + 1) % 3 + 1;
        let ways = Direction::ALL
            .into_iter()
            .fold(0_u8, |ways, way| ways | u8::from(self.stripe(from.step(way)) == lower) << way as u8);
        (ways != 0)
            .then(|| Direction::from_number(ways.trailing_zeros() as usize))
            .map(|way| (way, from.step(way)))
    }
}
