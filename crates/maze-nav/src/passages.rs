use std::hint::select_unpredictable;

use crate::{Direction, Position, Size, TileSet, bits::Sides};

/// A maze of rooms, as the walls that have been opened between them. Positions here count rooms, not tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passages {
    /// Rooms that open onto their eastern neighbour.
    pub east: TileSet,
    /// Rooms that open onto their southern neighbour.
    pub south: TileSet,
}

impl Passages {
    /// Rooms with every wall standing.
    pub fn none(rooms: Size) -> Self {
        Self { east: TileSet::new(rooms), south: TileSet::new(rooms) }
    }

    /// The rows and columns of rooms.
    pub fn rooms(&self) -> Size {
        self.east.size()
    }

    /// Opens a wall between two rooms.
    #[inline]
    pub fn open(&mut self, room: Position, way: Direction) {
        match way {
            Direction::North | Direction::West => self.open(room.step(way), way.back()),
            Direction::East => self.east.insert(room),
            Direction::South => self.south.insert(room),
        }
    }

    /// Opens a room's eastern wall or else its southern one, without a branch for the processor to guess.
    #[inline]
    pub fn open_east_or_south(&mut self, room: Position, is_east: bool) {
        select_unpredictable(is_east, &mut self.east, &mut self.south).insert(room);
    }

    /// Shuts all four sides of a room.
    pub fn shut(&mut self, room: Position) {
        self.east.remove(room);
        self.east.remove(room.step(Direction::West));
        self.south.remove(room);
        self.south.remove(room.step(Direction::North));
    }

    /// Whether a room opens that way.
    pub fn is_open(&self, room: Position, way: Direction) -> bool {
        match way {
            Direction::North => self.south.contains(room.step(way)),
            Direction::East => self.east.contains(room),
            Direction::South => self.south.contains(room),
            Direction::West => self.east.contains(room.step(way)),
        }
    }

    /// The rooms that have just one passage.
    pub fn dead_ends(&self) -> TileSet {
        let mut dead_ends = TileSet::new(self.rooms());
        for row in 0..self.rooms().rows() {
            let (north, east, south) =
                (self.south.words_above(row), self.east.words_of(row), self.south.words_of(row));
            for (at, word) in dead_ends.words_mut(row..row + 1).iter_mut().enumerate() {
                let west = self.east.sides(row, at).west;
                *word = Sides { north: north[at], east: east[at], south: south[at], west }.exactly_one();
            }
        }
        dead_ends
    }

    /// Adds the passages of a part whose top left room is `corner`.
    pub fn paste(&mut self, corner: Position, part: &Self) {
        self.east.paste(corner, &part.east);
        self.south.paste(corner, &part.south);
    }
}
