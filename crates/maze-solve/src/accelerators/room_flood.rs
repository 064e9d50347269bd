//! A flood through a maze of rooms that goes from room to room, in half the steps that tiles take.
//!
//! A room is one byte, which holds its open sides until it is wet, and then the way back.

use std::hint::select_unpredictable;

use maze_nav::{Direction, Ends, Grid, Position, Route, TileSet};
use wide::u32x4;

use super::flood::{Flood, meet};

const ODD_COLS: u64 = 0xaaaa_aaaa_aaaa_aaaa;
const WET: u8 = 0x10;
const SOURCE: u8 = 0x30;
/// An arrival is a room's number times four, plus the way back from it. Rooms must be few enough for that.
const MOST_ROOMS: usize = 1 << 30;

/// A maze with a wall on every even row and column, and a start and an end that are rooms or doors.
pub struct RoomMaze<'a> {
    floor: &'a TileSet,
    ends: [Position; 2],
    /// The move from each end to its room, if it is a door.
    ways_in: [Option<Direction>; 2],
}

impl<'a> RoomMaze<'a> {
    pub fn of(grid: &'a Grid, ends: &Ends) -> Option<Self> {
        let (floor, size, &[start], &[goal]) = (grid.floor(), grid.size(), ends.starts(), ends.goals())
        else {
            return None;
        };
        let ways_in = [start, goal].map(|end| size.inward(end));
        let maze = Self { floor, ends: [start, goal], ways_in };
        let is_a_room = |at: Position| at.row % 2 == 1 && at.col % 2 == 1 && grid.is_floor(at);
        let has_posts =
            |row: usize| floor.words_of(row).iter().fold(0, |all, word| all | word) & !ODD_COLS == 0;
        let fits =
            size.rows() % 2 == 1 && size.cols() % 2 == 1 && size.rows() / 2 * maze.pitch() <= MOST_ROOMS;
        (fits
            && start != goal
            && maze.end_rooms().into_iter().all(is_a_room)
            && (0..size.rows()).step_by(2).all(has_posts))
        .then_some(maze)
    }

    /// A shortest route.
    pub fn shortest(&self) -> Option<Route> {
        let [start, goal] = self.end_rooms().map(|tile| self.room(tile));
        let floods = rayon::join(|| RoomFlood::new(self, start), || RoomFlood::new(self, goal));
        Some(self.route(meet(floods, &[goal])?.1))
    }

    /// The route, if there is one and the part of the maze that holds it has no loop.
    pub fn only_route(&self) -> Option<Route> {
        let [start, goal] = self.end_rooms().map(|tile| self.room(tile));
        let mut flood = RoomFlood::new(self, goal);
        while flood.rise() > 0 {
            (!flood.has_met_itself).then_some(())?;
        }
        flood.is_wet(start).then(|| self.route(flood.descend(start).0))
    }

    fn pitch(&self) -> usize {
        self.floor.size().row_words() * 32
    }

    fn end_rooms(&self) -> [Position; 2] {
        [0, 1].map(|end| self.ways_in[end].map_or(self.ends[end], |way| self.ends[end].step(way)))
    }

    fn room(&self, tile: Position) -> u32 {
        (tile.row / 2 * self.pitch() + tile.col / 2) as u32
    }

    fn route(&self, between_rooms: Vec<Direction>) -> Route {
        let mut moves = Vec::with_capacity(2 * between_rooms.len() + 2);
        moves.extend(self.ways_in[0]);
        moves.extend(between_rooms.into_iter().flat_map(|way| [way; 2]));
        moves.extend(self.ways_in[1].map(Direction::back));
        Route { start: self.ends[0], moves }
    }

    /// For each room, a bit for each direction in which a passage leads to another.
    fn open_sides(&self) -> Vec<u8> {
        /// Four pairs of bits, as a byte each.
        const SPREAD: [u32; 256] = {
            let (mut table, mut byte) = ([0; 256], 1);
            while byte < 256 {
                table[byte] = table[byte / 4] << 8 | (byte % 4) as u32;
                byte += 1;
            }
            table
        };
        let (floor, size) = (self.floor, self.floor.size());
        let mut bytes = vec![0; size.rows() / 2 * self.pitch()];
        for (row, bytes) in (1..).step_by(2).zip(bytes.chunks_mut(self.pitch())) {
            let [far_above, above] = [row - 1, row].map(|row| floor.words_above(row));
            let [here, below, far_below] = [row, row + 1, row + 2].map(|row| floor.words_of(row));
            for (at, bytes) in bytes.as_chunks_mut::<32>().0.iter_mut().enumerate() {
                let [before, after] =
                    [at.wrapping_sub(1), at + 1].map(|at| here.get(at).copied().unwrap_or(0));
                let (word, rooms) = (here[at], here[at] & ODD_COLS);
                let east = rooms & (word >> 1 | after << 63) & (word >> 2 | after << 62);
                let west = rooms & word << 1 & (word << 2 | before >> 62);
                let north_and_east = ((rooms & above[at] & far_above[at]) >> 1 | east).to_le_bytes();
                let south_and_west = ((rooms & below[at] & far_below[at]) >> 1 | west).to_le_bytes();
                for (part, four) in bytes.as_chunks_mut::<4>().0.iter_mut().enumerate() {
                    let [low, high] =
                        [north_and_east, south_and_west].map(|pairs| SPREAD[usize::from(pairs[part])]);
                    *four = (low | high << 2).to_le_bytes();
                }
            }
        }
        bytes
    }
}

struct RoomFlood {
    rooms: Vec<u8>,
    strides: [u32; 4],
    /// For each set of open sides and way back, what to add to a room for each arrival beyond it, and how many
    /// of those there are.
    onward: [(u32x4, usize); 64],
    /// The arrivals of the highest level and of the next, and how many there are of each. Both only grow.
    arrivals: [Vec<u32>; 2],
    counts: [usize; 2],
    /// Whether any room was reached twice.
    has_met_itself: bool,
}

impl RoomFlood {
    fn new(maze: &RoomMaze, source: u32) -> Self {
        let (mut rooms, pitch) = (maze.open_sides(), maze.pitch() as u32);
        let strides = [pitch.wrapping_neg(), 1, pitch, u32::MAX];
        let steps = |sides: usize| {
            (0..4)
                .filter(move |way| sides >> way & 1 == 1)
                .map(move |way| strides[way] << 2 | (way as u32 ^ 2))
        };
        let onward = std::array::from_fn(|index| {
            let sides = (index / 4) & !(1 << (index % 4));
            let mut steps = steps(sides);
            (u32x4::from([(); 4].map(|()| steps.next().unwrap_or(0))), sides.count_ones() as usize)
        });
        let sides = std::mem::replace(&mut rooms[source as usize], SOURCE);
        let next: Vec<u32> = steps(sides.into()).map(|step| step.wrapping_add(source << 2)).collect();
        let counts = [1, next.len()];
        Self { rooms, strides, onward, arrivals: [vec![source << 2], next], counts, has_met_itself: false }
    }
}

impl Flood for RoomFlood {
    type Place = u32;

    /// The loop has no branch for the processor to guess: it writes four arrivals, and counts those that are real.
    #[inline]
    fn rise(&mut self) -> usize {
        self.arrivals.swap(0, 1);
        let ([level, next], count) = (&mut self.arrivals, self.counts[1]);
        if next.len() < 4 * count {
            next.resize(8 * count, 0);
        }
        let (rooms, next, mut found, mut seen) = (&mut self.rooms[..], &mut next[..], 0, 0);
        for &arrival in &level[..count] {
            let (room, back) = (&mut rooms[arrival as usize / 4], arrival as u8 % 4);
            let (steps, ways) = self.onward[usize::from(*room % 16 * 4 + back)];
            seen |= *room;
            *room = select_unpredictable(*room < WET, WET | back << 6, *room);
            next[found..found + 4].copy_from_slice((u32x4::splat(arrival & !3) + steps).as_array());
            found += ways;
        }
        self.counts = [count, found];
        self.has_met_itself |= seen >= WET;
        count
    }

    fn front(&self) -> impl Iterator<Item = u32> {
        self.arrivals[0][..self.counts[0]].iter().map(|arrival| arrival / 4)
    }

    fn is_wet(&self, room: u32) -> bool {
        self.rooms[room as usize] >= WET
    }

    #[inline]
    fn downhill(&self, from: u32) -> Option<(Direction, u32)> {
        let byte = self.rooms[from as usize];
        let way = usize::from(byte >> 6);
        (byte != SOURCE).then(|| (Direction::from_number(way), from.wrapping_add(self.strides[way])))
    }
}

#[cfg(test)]
mod tests {
    use maze_nav::Size;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::{Method, queue_search, solve};

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_agrees_with_the_searches_of_tiles(rolls in vec(0..100, 7 * 69), open in 55..95, picks in any::<[usize; 2]>()) {
            let size = Size::new(7, 69).unwrap();
            let chance = |at: Position| [0, open, 97][at.row % 2 + at.col % 2];
            let floor: Vec<Position> = size.positions().zip(rolls).filter(|&(at, roll)| roll < chance(at)).map(|it| it.0).collect();
            let grid = Grid::from_floor(TileSet::of(size, floor.clone()));
            let near: Vec<_> = floor.into_iter().filter(|at| at.col >= 58).collect();
            let [start, goal] = picks.map(|pick| vec![near[pick % near.len()]]);
            let ends = Ends::new(&grid, start, goal).unwrap();
            if let Some(maze) = RoomMaze::of(&grid, &ends) {
                let route = maze.shortest();
                prop_assert!(route.iter().all(|it| ends.is_goal(it.end()) && it.tiles().all(|at| grid.is_floor(at))));
                prop_assert_eq!(route.map(|it| it.length()), queue_search::shortest(&grid, &ends).map(|it| it.length()));
                if let Some(route) = maze.only_route() {
                    prop_assert_eq!(Some(route), solve(&grid, &ends, Method::Tremaux).route);
                }
            }
        }
    }
}
