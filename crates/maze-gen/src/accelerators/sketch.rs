//! Passages at a byte each, for a small maze whose walls are opened in no order. Opening one is then a plain
//! store, which waits for no other.

use maze_nav::{Passages, Position, Size};

pub struct Sketch {
    rooms: Size,
    /// Whether each room opens south, in reading order, and then whether each opens east.
    is_open: Vec<u8>,
}

impl Sketch {
    /// Rooms with every wall standing.
    pub fn none(rooms: Size) -> Self {
        Self { rooms, is_open: vec![0; 2 * rooms.tiles()] }
    }

    /// Opens a room's eastern wall or else its southern one.
    #[inline]
    pub fn open_east_or_south(&mut self, room: Position, is_east: bool) {
        self.is_open[usize::from(is_east) * self.rooms.tiles() + self.rooms.number(room)] = 1;
    }

    pub fn into_passages(self) -> Passages {
        let mut passages = Passages::none(self.rooms);
        for (rooms, bytes) in
            [&mut passages.south, &mut passages.east].into_iter().zip(self.is_open.chunks(self.rooms.tiles()))
        {
            bytes
                .chunks(self.rooms.cols())
                .enumerate()
                .for_each(|(row, bytes)| _ = rooms.set_row_where(row, bytes, 1));
        }
        passages
    }
}
