use super::{
    mesh::Mesh,
    topology::{Carved, Doorway, Room, Topology, Way, Ways},
};
use crate::{End, Place, PlaceError, Side};

/// A round, hexagonal or triangular maze.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MeshMaze {
    /// The rooms.
    pub mesh: Mesh,
    /// For each room, the sides that open onto others.
    pub passages: Vec<Ways>,
    /// The gaps in the outer wall, each as a room and its side. The start's comes first.
    pub doors: Vec<(Room, Way)>,
    /// The rooms in which a route begins and finishes.
    pub ends: [Room; 2],
}

impl MeshMaze {
    /// The maze, to search.
    pub fn graph(&self) -> Carved<'_, Mesh> {
        Carved(&self.mesh, &self.passages)
    }

    /// Each passage as its two rooms, the lower first, in order.
    pub fn pairs(&self) -> impl Iterator<Item = [Room; 2]> {
        self.mesh.rooms().flat_map(|room| {
            let mut others = [0; 6];
            self.passages[room].iter().for_each(|way| others[way] = self.mesh.beyond(room, way));
            others.sort_unstable();
            others.into_iter().filter(move |&other| other > room).map(move |other| [room, other])
        })
    }

    /// The door at one end, if that end is not a closed room.
    pub fn door_of(&self, end: End) -> Option<Doorway> {
        let mut doors = self.doors.iter().filter(|door| door.0 == self.ends[end as usize]);
        let &(room, way) = if end == End::Start { doors.next() } else { doors.next_back() }?;
        self.mesh.doorway(room, way)
    }

    /// The room that a place means. A side means that of the one door that faces it.
    pub fn find(&self, place: Place) -> Result<Room, PlaceError> {
        match place {
            Place::Corner(corner) => Ok(self.mesh.room_toward(Some(corner))),
            Place::Centre => Ok(self.mesh.room_toward(None)),
            Place::Side(side) => {
                let doors = self.doors.iter().filter_map(|&(room, way)| self.mesh.doorway(room, way));
                match doors.filter(|door| door.faces(side)).collect::<Vec<_>>()[..] {
                    [door] => Ok(door.room),
                    ref facing => Err(PlaceError::Openings(side, facing.len())),
                }
            }
            _ => Err(PlaceError::NoTiles(place)),
        }
    }
}

impl Doorway {
    /// Whether it looks toward a side, to within 60 degrees.
    pub fn faces(&self, side: Side) -> bool {
        let [x, y] = side.inward().back().unit();
        self.outward[0] * x + self.outward[1] * y > 0.49
    }
}
