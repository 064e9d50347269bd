//! The JSON record of a maze without tiles. Its shape and the number of its rooms give all of its geometry.

use maze_nav::{End, Mesh, MeshMaze, Room, Shape, Topology, Way};

use crate::{Format, ShapeSheet, keys::Object, record::Whole};

const STALE: [&str; 4] = ["solved", "length", "path", "distances"];

/// Whether a text begins as such a record does.
pub fn begins(text: &str) -> bool {
    text.chars().filter(|it| !it.is_whitespace()).take(10).eq(r#"{"shape":""#.chars())
}

pub fn is_one(object: &Object) -> bool {
    !object.has("grid")
        && ["shape", "rooms", "passages"].into_iter().filter(|key| object.has(key)).count() >= 2
}

pub fn read(mut object: Object) -> Result<ShapeSheet, String> {
    let missing = |key: &str| format!("the shape's record has no {key:?}");
    let name: String = object.take("shape")?.ok_or_else(|| missing("shape"))?;
    let shape: Shape =
        name.parse().map_err(|_| format!("the shape {name:?} is not circle, hexagon or triangle"))?;
    let count = object.take::<Vec<[f32; 2]>>("rooms")?.ok_or_else(|| missing("rooms"))?.len();
    let mesh = Mesh::with_rooms(shape, count).map_err(|error| error.to_string())?;
    let room = |Whole(room)| {
        if room < count {
            Ok(room)
        } else {
            Err(format!("there is no room {room}: they are 0 to {}", count - 1))
        }
    };

    let mut passages = mesh.no_passages();
    for [one, other] in object.take::<Vec<[Whole; 2]>>("passages")?.ok_or_else(|| missing("passages"))? {
        let (one, other) = (room(one)?, room(other)?);
        let way = mesh
            .way_to(one, other)
            .ok_or_else(|| format!("a passage joins rooms {one} and {other}, which are not neighbours"))?;
        mesh.open(&mut passages, one, way);
    }
    let mut end = |end: End| room(object.take(&end.to_string())?.ok_or_else(|| missing(&end.to_string()))?);
    let ends = [end(End::Start)?, end(End::Goal)?];

    let doors: Vec<(Room, Way)> = match object.take::<Vec<[Whole; 2]>>("doors")? {
        Some(doors) if doors.len() > ends.len() => return Err("a shape has two doors at most".into()),
        Some(doors) => doors.into_iter().map(|[room, way]| (room.0, way.0)).collect(),
        None => {
            let door = |room| (0..mesh.ways()).find_map(|way| mesh.doorway(room, way));
            ends.into_iter().filter_map(door).map(|door| (door.room, door.way)).collect()
        }
    };
    if let Some((room, way)) = doors.iter().find(|&&(room, way)| mesh.doorway(room, way).is_none()) {
        return Err(format!("a door is in side {way} of room {room}, which is not in the outer wall"));
    }
    Ok(ShapeSheet {
        keys: object.rest(&STALE),
        ..ShapeSheet::new(MeshMaze { mesh, passages, doors, ends }, Format::Json)
    })
}
