//! The shapes' arithmetic, held to their geometry.

use maze_nav::{MAX_ROOMS, Mesh, MeshError, Point, Shape, Topology};
use strum::VariantArray;

fn is_near(one: Point, other: Point) -> bool {
    (one[0] - other[0]).hypot(one[1] - other[1]) < 1e-9
}

fn meshes() -> impl Iterator<Item = Mesh> {
    Shape::VARIANTS.iter().flat_map(|&shape| (1..14).map(move |size| Mesh::new(shape, size).unwrap()))
}

#[test]
fn a_side_is_shared_with_its_neighbour_or_is_a_doorway() {
    for mesh in meshes() {
        let mut outer = Vec::new();
        for (room, way) in mesh.rooms().flat_map(|room| (0..mesh.ways()).map(move |way| (room, way))) {
            let (Some(edge), other) = (mesh.edge(room, way), mesh.beyond(room, way)) else { continue };
            if mesh.is_room(other) {
                let same = mesh.edge(other, mesh.back(room, way)).unwrap();
                assert!(is_near(edge.from, same.to) && is_near(edge.to, same.from), "{room} {way}");
            } else {
                outer.push((room, way));
            }
        }
        assert_eq!(outer, mesh.doorways().iter().map(|it| (it.room, it.way)).collect::<Vec<_>>());
    }
}

#[test]
fn each_outline_closes_within_the_bounds() {
    for mesh in meshes() {
        let [least, most] = mesh.bounds();
        for room in mesh.rooms() {
            let edges: Vec<_> = (0..mesh.ways()).filter_map(|way| mesh.edge(room, way)).collect();
            for (edge, next) in edges.iter().zip(edges.iter().cycle().skip(1)) {
                assert!(is_near(edge.to, next.from));
                assert!((0..2).all(|axis| (least[axis] - 1e-9..most[axis] + 1e-9).contains(&edge.to[axis])));
            }
        }
    }
}

#[test]
fn sizes_and_counts_go_together() {
    for mesh in meshes() {
        assert_eq!(Mesh::with_rooms(mesh.shape(), mesh.room_count()), Ok(mesh));
    }
    assert_eq!(Shape::Hexagon.room_count(9), Ok(217));
    assert_eq!(Shape::Triangle.room_count(MAX_ROOMS.isqrt() + 1), Err(MeshError::TooManyRooms));
    assert_eq!(Shape::Circle.room_count(usize::MAX), Err(MeshError::TooManyRooms));
    assert_eq!(Mesh::with_rooms(Shape::Triangle, 5).err(), Some(MeshError::NoSuchCount(Shape::Triangle, 5)));
}
