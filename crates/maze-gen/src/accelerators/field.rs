//! A byte per room, for the algorithms that grow one tree by moving from room to room.

use maze_nav::{Direction, Passages, Position, Size, bits};

use crate::dice::Dice;

/// A room's index in a [`Field`].
pub type Room = usize;

/// A room that nothing has reached. Having a bit for each direction makes [`Field::free_ways`] cheap.
const FREE: u8 = 0b1111;
/// The ring around the rooms, and rooms that are spoken for but not yet in the tree.
const BLOCKED: u8 = 0;
/// A room in the tree. The low bits of the high half give the way to its parent.
const IN_TREE: u8 = 0x80;
/// The first room of the tree, which has no parent.
const ROOT: u8 = IN_TREE | 0x40;

/// A set of directions, as one bit each.
#[derive(Clone, Copy)]
pub struct Ways(u8);

impl Ways {
    /// A range of rolls that divides evenly among one, two, three or four ways.
    pub const ROLLS: usize = 12;

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn are_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn contains(self, way: Direction) -> bool {
        self.0 >> way as u8 & 1 == 1
    }

    /// One of the ways, each as likely as the others, for a roll below [`ROLLS`](Self::ROLLS).
    #[inline]
    pub fn pick(self, roll: usize) -> Direction {
        Self::PICKS[roll][usize::from(self.0 & 15)]
    }

    const PICKS: [[Direction; 16]; Self::ROLLS] = {
        let mut table = [[Direction::North; 16]; Self::ROLLS];
        let mut entry = 0;
        while entry < 15 * Self::ROLLS {
            let (roll, set) = (entry / 15, entry % 15 + 1);
            let mut rest = set;
            while set.count_ones() - rest.count_ones() < roll as u32 % set.count_ones() {
                rest &= rest - 1;
            }
            table[roll][set] = Direction::from_number(rest.trailing_zeros() as usize);
            entry += 1;
        }
        table
    };
}

/// Rooms, each of which knows the way to its parent once it is in the tree.
pub struct Field {
    size: Size,
    /// Bytes per row: the rooms, and one blocked byte that serves as the edge on both sides.
    pitch: usize,
    strides: [usize; 4],
    /// The stride of each [`Ways::pick`], which saves a walk one look-up in every move.
    picked_strides: [[i32; 16]; Ways::ROLLS],
    bytes: Vec<u8>,
}

impl Field {
    /// A field whose tree is one room, chosen at random, and that room.
    pub fn with_root(size: Size, dice: &mut Dice) -> (Self, Room) {
        let pitch = size.cols() + 1;
        let mut bytes = vec![BLOCKED; (size.rows() + 2) * pitch + 64];
        for row in bytes[pitch..].chunks_mut(pitch).take(size.rows()) {
            row[..size.cols()].fill(FREE);
        }
        let strides = [pitch.wrapping_neg(), 1, pitch, usize::MAX];
        let picked_strides = std::array::from_fn(|roll| {
            std::array::from_fn(|set| strides[Ways::PICKS[roll][set] as usize] as i32)
        });
        let mut field = Self { size, pitch, strides, picked_strides, bytes };
        let root = field.room(Position::new(dice.below(size.rows()), dice.below(size.cols())));
        field.bytes[root] = ROOT;
        (field, root)
    }

    #[inline]
    pub fn room(&self, at: Position) -> Room {
        (at.row + 1) * self.pitch + at.col
    }

    pub fn position(&self, room: Room) -> Position {
        Position::new(room / self.pitch - 1, room % self.pitch)
    }

    #[inline]
    pub fn step(&self, room: Room, way: Direction) -> Room {
        room.wrapping_add(self.strides[way as usize])
    }

    #[inline]
    pub fn is_free(&self, room: Room) -> bool {
        self.bytes[room] == FREE
    }

    #[inline]
    pub fn is_blocked(&self, room: Room) -> bool {
        self.bytes[room] == BLOCKED
    }

    #[inline]
    pub fn is_in_tree(&self, room: Room) -> bool {
        self.bytes[room] >= IN_TREE
    }

    /// The first free room from `room` on, in reading order.
    #[inline]
    pub fn next_free(&self, room: Room) -> Option<Room> {
        (room..self.bytes.len()).step_by(64).find_map(|from| {
            bits::ones_in(bits::matches(&self.bytes[from..], FREE)).next().map(|offset| from + offset)
        })
    }

    #[inline]
    fn around(&self, room: Room) -> [u8; 4] {
        [room - self.pitch, room + 1, room + self.pitch, room - 1].map(|near| self.bytes[near])
    }

    /// The ways that lead to free rooms.
    #[inline]
    pub fn free_ways(&self, room: Room) -> Ways {
        let [north, east, south, west] = self.around(room);
        Ways((north & 1 | east & 2) | (south & 4 | west & 8))
    }

    /// The ways that lead to rooms in the tree.
    #[inline]
    pub fn tree_ways(&self, room: Room) -> Ways {
        let [north, east, south, west] = self.around(room);
        Ways(north >> 7 | east >> 7 << 1 | south >> 7 << 2 | west >> 7 << 3)
    }

    /// Adds a room to the tree, with a passage to its neighbour that way.
    #[inline]
    pub fn attach(&mut self, room: Room, to_parent: Direction) {
        self.bytes[room] = IN_TREE | (to_parent as u8) << 4;
    }

    /// Opens a passage from a room in the tree to the free room that way, and returns that room.
    #[inline]
    pub fn carve(&mut self, from: Room, way: Direction) -> Room {
        let next = self.step(from, way);
        self.attach(next, way.back());
        next
    }

    /// [`carve`](Self::carve)s one of the free `ways` at random.
    #[inline]
    pub fn carve_any(&mut self, from: Room, ways: Ways, dice: &mut Dice) -> Room {
        let roll = dice.below(Ways::ROLLS);
        let next = from.wrapping_add(self.picked_strides[roll][usize::from(ways.0 & 15)] as usize);
        self.attach(next, ways.pick(roll).back());
        next
    }

    /// Stops a room counting as free, and leaves any other as it is.
    #[inline]
    pub fn reserve(&mut self, room: Room) {
        self.bytes[room] &= !FREE;
    }

    /// Draws an arrow in a room outside the tree.
    #[inline]
    pub fn point(&mut self, room: Room, way: Direction) {
        self.bytes[room] = FREE | (way as u8) << 4;
    }

    /// The way to the parent of a room in the tree, or the last arrow drawn in one outside it.
    #[inline]
    pub fn arrow(&self, room: Room) -> Direction {
        Direction::from_number(usize::from(self.bytes[room] >> 4))
    }

    /// The passages between every room and its parent.
    pub fn into_passages(self) -> Passages {
        let mut passages = Passages::none(self.size);
        let pointing =
            |from: Room, way: Direction| bits::matches(&self.bytes[from..], IN_TREE | (way as u8) << 4);
        for row in 0..self.size.rows() {
            let (east, south) =
                (passages.east.words_mut(row..row + 1), passages.south.words_mut(row..row + 1));
            for word in 0..self.size.cols().div_ceil(64) {
                let first = self.room(Position::new(row, word * 64));
                let rooms = bits::within(word, 0..self.size.cols());
                east[word] =
                    rooms & (pointing(first, Direction::East) | pointing(first + 1, Direction::West));
                south[word] = rooms
                    & (pointing(first, Direction::South) | pointing(first + self.pitch, Direction::North));
            }
        }
        passages
    }
}
