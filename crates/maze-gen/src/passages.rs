use maze_nav::{Direction, Position, Size, TileSet, bits::Sides};

/// A maze of rooms, as the walls that have been opened between them. Positions here count rooms, not tiles.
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

    pub fn is_open(&self, room: Position, way: Direction) -> bool {
        match way {
            Direction::North => self.south.contains(room.step(way)),
            Direction::East => self.east.contains(room),
            Direction::South => self.south.contains(room),
            Direction::West => self.east.contains(room.step(way)),
        }
    }

    /// The open sides of one word of a row of rooms.
    pub fn sides(&self, row: usize, word: usize) -> Sides {
        Sides {
            north: self.south.row_above(row)[word],
            east: self.east.row(row)[word],
            south: self.south.row(row)[word],
            west: self.east.sides(row, word).west,
        }
    }

    /// Adds the passages of a part whose top left room is `corner`.
    pub fn paste(&mut self, corner: Position, part: &Self) {
        self.east.paste(corner, &part.east);
        self.south.paste(corner, &part.south);
    }
}
