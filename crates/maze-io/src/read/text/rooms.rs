//! Rooms that each say which of their sides are open, as wall codes and pyamaze's lists do.

use maze_nav::{Direction, Grid, Lattice, Passages, Position, Size, SizeError, TileSet};

pub struct Rooms {
    /// For each direction, the rooms that are open that way.
    pub open: [TileSet; 4],
}

impl Rooms {
    /// Whether each two neighbours say the same of the wall between them.
    pub fn agree([north, east, south, west]: [&TileSet; 4]) -> bool {
        let (size, first) = (north.size(), Position::default());
        let face = |near: &TileSet, far: &TileSet, [down, across]: [usize; 2]| {
            let part = size.part(size.rows() - down, size.cols() - across);
            part == size || near.cropped(first, part) == far.cropped(Position::new(down, across), part)
        };
        (size.rows() == 1 || face(south, north, [1, 0])) && (size.cols() == 1 || face(east, west, [0, 1]))
    }

    /// Whether the outer wall has no more than two doors, or a few in a long one.
    pub fn is_walled_in(&self) -> bool {
        let size = self.open[0].size();
        self.doors().count() <= ((size.rows() + size.cols()) / 4).max(2)
    }

    /// H by W rooms as 2H+1 by 2W+1 tiles.
    pub fn into_grid(self) -> Result<Grid, SizeError> {
        let rooms = self.open[0].size();
        let size = Size::new(2 * rooms.rows() + 1, 2 * rooms.cols() + 1)?;
        let lattice = Lattice::of(size).ok_or(SizeError::Empty)?;
        let doors: Vec<Position> = self.doors().map(|(room, way)| lattice.tile_of(room).step(way)).collect();
        let [_, east, south, _] = self.open;
        let mut grid = lattice.lay(&Passages { east, south }, None);
        for door in doors {
            grid.set_floor(door);
        }
        Ok(grid)
    }

    /// The sides of rooms that open to the outside.
    fn doors(&self) -> impl Iterator<Item = (Position, Direction)> {
        let size = self.open[0].size();
        let sides = size.border().flat_map(|room| Direction::ALL.map(|way| (room, way)));
        sides.filter(move |&(room, way)| {
            !size.contains(room.step(way)) && self.open[way as usize].contains(room)
        })
    }
}
