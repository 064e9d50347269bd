use maze_nav::{DisjointSets, MeshMaze, Room, Topology};

use crate::shortest_path;

/// What can be counted in a maze without tiles. A door counts as a way out of its room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShapeStats {
    /// Rooms.
    pub rooms: usize,
    /// Doors.
    pub openings: usize,
    /// Groups of connected rooms.
    pub regions: usize,
    /// Independent loops: passages, less `rooms`, plus `regions`.
    pub loops: usize,
    /// Rooms with one way out.
    pub dead_ends: usize,
    /// Rooms with three or more.
    pub junctions: usize,
    /// Rooms on the shortest route, if there is one.
    pub length: Option<usize>,
    /// Junctions on that route.
    pub decisions: Option<usize>,
}

impl ShapeStats {
    /// Measures a maze, in time linear in its rooms.
    pub fn of(maze: &MeshMaze) -> Self {
        let rooms = maze.mesh.room_count();
        let mut ways = maze.passages.clone();
        maze.doors.iter().for_each(|&(room, way)| ways[room].0 |= 1 << way);
        let is_junction = |room: &Room| ways[*room].len() >= 3;
        let (mut sets, mut regions, mut loops) = (DisjointSets::new(rooms), rooms, 0);
        for [one, other] in maze.pairs() {
            if sets.join(one as u32, other as u32) { regions -= 1 } else { loops += 1 }
        }
        let path = shortest_path(&maze.graph(), maze.ends);
        Self {
            rooms,
            openings: maze.doors.len(),
            regions,
            loops,
            dead_ends: ways.iter().filter(|ways| ways.len() == 1).count(),
            junctions: maze.mesh.rooms().filter(is_junction).count(),
            length: path.as_ref().map(Vec::len),
            decisions: path.map(|path| path.into_iter().filter(is_junction).count()),
        }
    }
}
