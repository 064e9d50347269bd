use std::{hash::Hash, iter, sync::Arc};

use super::{
    edge::{Edge, Point},
    layouts::{Cell, Layout, Shape},
    topology::{Doorway, Room, Topology, Way, Ways},
};

/// The most rooms in a shape or a mask.
pub const MAX_ROOMS: usize = 10_000_000;

/// The rooms of a [`Shape`], with their outlines. The middle of the shape is the origin.
///
/// ```
/// use maze_nav::{Mesh, Shape, Topology};
///
/// assert_eq!(Mesh::new(Shape::Hexagon, 3)?.room_count(), 19);
/// # Ok::<(), maze_nav::MeshError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Mesh {
    layout: Layout,
    /// The first room of each row, and last the number of rooms, which also stands for the outside.
    row_starts: Arc<[usize]>,
    /// What lies past each side of each room.
    neighbours: Arc<Vec<u32>>,
}

/// Why there is no such mesh.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MeshError {
    /// A size of 0.
    #[error("a maze needs at least one room")]
    Empty,
    /// More than [`MAX_ROOMS`].
    #[error("the maze is past the limit of 10,000,000 rooms for shapes and masks")]
    TooManyRooms,
    /// A count of rooms that no size gives.
    #[error("no {0} has {1} rooms")]
    NoSuchCount(Shape, usize),
}

impl Shape {
    /// The rooms that it has with so many rings, or rooms to a side.
    pub fn room_count(self, size: usize) -> Result<usize, MeshError> {
        let layout = Layout { shape: self, size: size.min(MAX_ROOMS.isqrt() + 1) };
        match (size > 0).then(|| (0..layout.rows()).map(|row| layout.row_length(row)).sum()) {
            None => Err(MeshError::Empty),
            Some(count @ ..=MAX_ROOMS) => Ok(count),
            Some(_) => Err(MeshError::TooManyRooms),
        }
    }
}

impl Mesh {
    /// The shape with so many rings, or rooms to a side.
    pub fn new(shape: Shape, size: usize) -> Result<Self, MeshError> {
        let (count, layout) = (shape.room_count(size)?, Layout { shape, size });
        let row_ends = (0..layout.rows()).scan(0, |end, row| {
            *end += layout.row_length(row);
            Some(*end)
        });
        let row_starts: Arc<[usize]> = iter::once(0).chain(row_ends).collect();
        let mut neighbours = Vec::with_capacity(count * layout.ways());
        for row in 0..layout.rows() {
            for place in 0..layout.row_length(row) {
                let beyond = |way| layout.beyond((row, place), way);
                let number = |way| beyond(way).map_or(count, |(row, place)| row_starts[row] + place) as u32;
                neighbours.extend((0..layout.ways()).map(number));
            }
        }
        Ok(Self { layout, row_starts, neighbours: Arc::new(neighbours) })
    }

    /// The shape at the size that has so many rooms.
    pub fn with_rooms(shape: Shape, count: usize) -> Result<Self, MeshError> {
        for size in 1.. {
            match shape.room_count(size)? {
                rooms if rooms == count => return Self::new(shape, size),
                rooms if rooms > count => break,
                _ => {}
            }
        }
        Err(MeshError::NoSuchCount(shape, count))
    }

    /// Its shape.
    pub fn shape(&self) -> Shape {
        self.layout.shape
    }

    /// Its rings, or rooms to a side.
    pub fn size(&self) -> usize {
        self.layout.size
    }

    /// The work in making or drawing a maze of these rooms, as a number of tiles.
    pub fn weight(&self) -> usize {
        16 * self.room_count()
    }

    /// One side of a room, if it has that one.
    #[inline]
    pub fn edge(&self, room: Room, way: Way) -> Option<Edge> {
        self.layout.edge(self.cell(room), way)
    }

    /// The side of a room that another lies past, if they are neighbours.
    #[inline]
    pub fn way_to(&self, room: Room, other: Room) -> Option<Way> {
        (0..self.ways()).find(|&way| self.beyond(room, way) == other)
    }

    /// A side of a room as a doorway, if it lies in the outer wall.
    pub fn doorway(&self, room: Room, way: Way) -> Option<Doorway> {
        let is_outer = self.is_room(room) && way < self.ways() && !self.is_room(self.beyond(room, way));
        // A ring's rooms lack some sides, and the outside is noted for those too.
        let edge = is_outer.then(|| self.edge(room, way))??;
        let neighbours = (0..self.ways()).filter(|&way| self.is_room(self.beyond(room, way))).count();
        Some(Doorway { room, way, outward: edge.outward(), is_fitting: neighbours > 1 || self.size() < 3 })
    }

    #[inline]
    fn cell(&self, room: Room) -> Cell {
        let row = self.row_starts.partition_point(|&start| start <= room) - 1;
        (row, room - self.row_starts[row])
    }
}

impl Topology for Mesh {
    type Passages = Vec<Ways>;

    #[inline]
    fn ways(&self) -> usize {
        self.layout.ways()
    }

    fn slots(&self) -> usize {
        self.room_count() + 1
    }

    #[inline]
    fn room_count(&self) -> usize {
        self.row_starts[self.row_starts.len() - 1]
    }

    #[inline]
    fn is_room(&self, slot: Room) -> bool {
        slot < self.room_count()
    }

    fn rooms(&self) -> impl Iterator<Item = Room> {
        0..self.room_count()
    }

    #[inline]
    fn beyond(&self, room: Room, way: Way) -> Room {
        self.neighbours[room * self.ways() + way] as Room
    }

    #[inline]
    fn back(&self, room: Room, way: Way) -> Way {
        // Looking at every side leaves no branch for the processor to guess.
        let other = self.beyond(room, way);
        (0..self.ways()).map(|side| side * usize::from(self.beyond(other, side) == room)).sum()
    }

    fn centre(&self, room: Room) -> Point {
        self.layout.centre(self.cell(room))
    }

    fn bounds(&self) -> [Point; 2] {
        self.layout.bounds()
    }

    fn doorways(&self) -> Vec<Doorway> {
        let last_row = self.layout.rows() - 1;
        let rim = (0..=last_row).flat_map(|row| {
            let rooms = self.row_starts[row]..self.row_starts[row + 1];
            let gap = if row == 0 || row == last_row { 1 } else { rooms.len() - 1 };
            rooms.step_by(gap)
        });
        rim.flat_map(|room| (0..self.ways()).filter_map(move |way| self.doorway(room, way))).collect()
    }

    fn no_passages(&self) -> Vec<Ways> {
        vec![Ways::default(); self.room_count()]
    }

    #[inline]
    fn open(&self, passages: &mut Vec<Ways>, room: Room, way: Way) {
        passages[room].0 |= 1 << way;
        passages[self.beyond(room, way)].0 |= 1 << self.back(room, way);
    }

    #[inline]
    fn open_ways(&self, passages: &Vec<Ways>, room: Room) -> Ways {
        passages[room]
    }

    fn middle(&self) -> Point {
        [0.0, 0.0]
    }
}

impl PartialEq for Mesh {
    fn eq(&self, other: &Self) -> bool {
        self.layout == other.layout
    }
}

impl Eq for Mesh {}

impl Hash for Mesh {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.layout.hash(state);
    }
}
