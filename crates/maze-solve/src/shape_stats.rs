use maze_nav::{DisjointSets, MeshMaze, Room, Shape, Topology};

use crate::{Stats, shortest_path};

impl Stats<Shape> {
    /// Measures a maze without tiles. Its rooms count as its floor, and a door as a way out of its room.
    pub fn of_shape(maze: &MeshMaze) -> Self {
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
            size: maze.mesh.shape(),
            floor: rooms,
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
