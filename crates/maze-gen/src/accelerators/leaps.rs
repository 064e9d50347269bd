//! Makes 32 moves of a random walk at once, where none of them could reach a free room.

use maze_nav::{Position, Rectangle, Room, Size, Topology};

use crate::dice::Dice;

/// The moves in one random word, and so the side of the squares that free rooms are counted in.
const LEAP: usize = 32;

/// Only a whole rectangle is regular enough to leap in.
pub struct Leaps(Option<(Rectangle, Census)>);

impl Leaps {
    pub fn new(rooms: &impl Topology, root: Room) -> Self {
        let whole = rooms.as_rectangle().filter(|it| it.mask().is_none());
        let mut leaps = Self(whole.map(|rooms| (rooms.clone(), Census::new(rooms.size()))));
        leaps.note(root);
        leaps
    }

    /// Learns that a room is no longer free.
    #[inline]
    pub fn note(&mut self, room: Room) {
        if let Some((rooms, census)) = &mut self.0 {
            census.visit(rooms.position(room));
        }
    }

    /// Walks on until a free room may be within one word's moves, and gives the room reached and that word.
    #[inline]
    pub fn to_near_a_free_room(&self, room: Room, dice: &mut Dice) -> (Room, u64) {
        let Some((rooms, census)) = &self.0 else { return (room, dice.word()) };
        let mut at = rooms.position(room);
        while census.is_all_visited_around(at) {
            at = leap(at, dice.word(), rooms.size());
        }
        (rooms.room(at), dice.word())
    }
}

/// Where 32 random moves lead.
///
/// A walk that stays put when it bumps into the edge is a free walk seen in mirrors placed on the edges.
fn leap(from: Position, tosses: u64, rooms: Size) -> Position {
    let reflected = |line: usize, by: isize, lines: usize| match line.checked_add_signed(by) {
        Some(line) if line < lines => line,
        _ => {
            let line = (line as isize + by).rem_euclid(2 * lines as isize) as usize;
            line.min(2 * lines - 1 - line)
        }
    };
    // A free move is one coin toss along each of the two diagonals.
    let [one, other] = [tosses as u32, (tosses >> 32) as u32].map(|half| half.count_ones() as isize);
    Position::new(
        reflected(from.row, one + other - LEAP as isize, rooms.rows()),
        reflected(from.col, one - other, rooms.cols()),
    )
}

/// Counts of the free rooms, by squares, with a ring of empty squares around them.
struct Census {
    pitch: usize,
    free_in_square: Vec<u16>,
    /// For each square, how many of the nine around it still have a free room.
    unfinished_nearby: Vec<u8>,
}

impl Census {
    fn new(rooms: Size) -> Self {
        let (down, across) = (rooms.rows().div_ceil(LEAP), rooms.cols().div_ceil(LEAP));
        let squares = (down + 2) * (across + 2);
        let mut census =
            Self { pitch: across + 2, free_in_square: vec![0; squares], unfinished_nearby: vec![0; squares] };
        for corner in
            rooms.part(down, across).positions().map(|it| Position::new(it.row * LEAP, it.col * LEAP))
        {
            let square = census.square(corner);
            let inside = (rooms.rows() - corner.row).min(LEAP) * (rooms.cols() - corner.col).min(LEAP);
            census.free_in_square[square] = inside as u16;
            census.nine_around(square).for_each(|near| census.unfinished_nearby[near] += 1);
        }
        census
    }

    fn square(&self, at: Position) -> usize {
        (at.row / LEAP + 1) * self.pitch + at.col / LEAP + 1
    }

    fn nine_around(&self, square: usize) -> impl Iterator<Item = usize> + use<> {
        [square - self.pitch, square, square + self.pitch]
            .into_iter()
            .flat_map(|middle| middle - 1..=middle + 1)
    }

    fn visit(&mut self, at: Position) {
        let square = self.square(at);
        self.free_in_square[square] -= 1;
        if self.free_in_square[square] == 0 {
            self.nine_around(square).for_each(|near| self.unfinished_nearby[near] -= 1);
        }
    }

    fn is_all_visited_around(&self, at: Position) -> bool {
        self.unfinished_nearby[self.square(at)] == 0
    }
}

#[cfg(test)]
mod tests {
    use maze_nav::Direction;

    use super::*;

    #[test]
    fn a_leap_lands_as_single_moves_would() {
        const TRIALS: usize = 200_000;
        let (rooms, start) = (Size::new(3, 12).unwrap(), Position::new(0, 1));
        let mut dice = Dice::new(1);
        let mut surplus = [[0_i32; 12]; 3];
        for _ in 0..TRIALS {
            let step = |at: Position, _| {
                Some(at.step(dice.pick(&Direction::ALL))).filter(|&it| rooms.contains(it)).unwrap_or(at)
            };
            let walked = (0..LEAP).fold(start, step);
            let leapt = leap(start, dice.word(), rooms);
            surplus[walked.row][walked.col] += 1;
            surplus[leapt.row][leapt.col] -= 1;
        }
        // The likeliest room gets about 12,000 of each, so chance gives a difference of about 150.
        assert!(surplus.as_flattened().iter().all(|count| count.abs() < 600), "{surplus:?}");
    }
}
