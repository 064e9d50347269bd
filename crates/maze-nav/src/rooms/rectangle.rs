use std::sync::Arc;

use super::{
    edge::Point,
    topology::{Doorway, Room, Topology, Way, Ways},
};
use crate::{Direction, Passages, Position, Size, TileSet};

/// Square rooms in rows and columns, some of which a mask may leave outside. Its ways are the [`Direction`]s.
///
/// Rooms are numbered in reading order, with a row of outside above and below and one slot after each row, so
/// that a step is an addition.
#[derive(Clone, Debug)]
pub struct Rectangle {
    size: Size,
    pitch: usize,
    /// What a step each way adds.
    strides: [usize; 4],
    room_count: usize,
    mask: Option<Arc<TileSet>>,
}

impl Rectangle {
    /// So many rows and columns of rooms.
    pub fn new(size: Size) -> Self {
        let pitch = size.cols() + 1;
        Self {
            size,
            pitch,
            strides: [pitch.wrapping_neg(), 1, pitch, usize::MAX],
            room_count: size.tiles(),
            mask: None,
        }
    }

    /// Only these rooms, which must hang together.
    pub fn masked(inside: TileSet) -> Self {
        let whole = Self::new(inside.size());
        Self { room_count: inside.len(), mask: Some(Arc::new(inside)), ..whole }
    }

    /// The rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rooms that are inside, if there is a mask.
    #[inline]
    pub fn mask(&self) -> Option<&TileSet> {
        self.mask.as_deref()
    }

    /// Whether there is a room in this row and column.
    #[inline]
    pub fn contains(&self, at: Position) -> bool {
        self.mask().map_or(self.size.contains(at), |mask| mask.contains(at))
    }

    /// The number of the room in this row and column.
    #[inline]
    pub fn room(&self, at: Position) -> Room {
        (at.row + 1) * self.pitch + at.col
    }

    /// A room's row and column.
    #[inline]
    pub fn position(&self, room: Room) -> Position {
        Position::new((room / self.pitch).wrapping_sub(1), room % self.pitch)
    }
}

impl Topology for Rectangle {
    type Passages = Passages;

    #[inline]
    fn ways(&self) -> usize {
        Direction::ALL.len()
    }

    fn slots(&self) -> usize {
        (self.size.rows() + 2) * self.pitch
    }

    #[inline]
    fn room_count(&self) -> usize {
        self.room_count
    }

    #[inline]
    fn is_room(&self, slot: Room) -> bool {
        self.contains(self.position(slot))
    }

    #[inline]
    fn rooms(&self) -> impl Iterator<Item = Room> {
        self.size.positions().filter(|&at| self.contains(at)).map(|at| self.room(at))
    }

    #[inline]
    fn beyond(&self, room: Room, way: Way) -> Room {
        room.wrapping_add(self.strides[way % 4])
    }

    #[inline]
    fn back(&self, _: Room, way: Way) -> Way {
        way ^ 2
    }

    fn centre(&self, room: Room) -> Point {
        let at = self.position(room);
        [at.col, at.row].map(|line| (2 * line + 1) as f64)
    }

    fn bounds(&self) -> [Point; 2] {
        let (first, size) = self.mask().and_then(TileSet::bounds).unwrap_or((Position::default(), self.size));
        [[first.col, first.row], [first.col + size.cols(), first.row + size.rows()]]
            .map(|corner| corner.map(|line| (2 * line) as f64))
    }

    fn doorways(&self) -> Vec<Doorway> {
        let outside = self.mask().map(|mask| mask.clone().inverted().reachable_from(self.size.border()));
        let rim: Vec<Position> =
            self.mask().map_or_else(|| self.size.border().collect(), |it| it.iter().collect());
        let doorway = |at: Position, way: Direction| {
            let past = at.step(way);
            (!self.size.contains(past) || outside.as_ref().is_some_and(|it| it.contains(past))).then(|| {
                Doorway {
                    room: self.room(at),
                    way: way as Way,
                    outward: way.unit(),
                    is_fitting: self.size.ray(past, way).all(|at| !self.contains(at)),
                }
            })
        };
        rim.into_iter().flat_map(|at| Direction::ALL.map(|way| doorway(at, way))).flatten().collect()
    }

    fn no_passages(&self) -> Passages {
        Passages::none(self.size)
    }

    #[inline]
    fn open(&self, passages: &mut Passages, room: Room, way: Way) {
        passages.open(self.position(room), Direction::from_number(way));
    }

    #[inline]
    fn open_ways(&self, passages: &Passages, room: Room) -> Ways {
        let at = self.position(room);
        Ways(
            Direction::ALL
                .into_iter()
                .fold(0, |ways, way| ways | u8::from(passages.is_open(at, way)) << way as u8),
        )
    }

    #[inline]
    fn as_rectangle(&self) -> Option<&Rectangle> {
        Some(self)
    }
}
