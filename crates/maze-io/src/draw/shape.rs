//! A round, hexagonal or triangular maze as lines, arcs and curves.

use maze_nav::{Edge, End, Mesh, Point, Room, Topology, Ways};

use super::{
    canvas::{Brush, Canvas, TURNS_PER_PIECE, dot},
    end_mark::EndMark,
    palette::{self, Colour, Palette},
};
use crate::{ShapeSheet, WallWidth};

/// Lengths in tiles.
const THIN_WALL: f32 = 0.25;
const MARGIN: f64 = 1.0;

pub struct ShapeDrawing<'a> {
    sheet: &'a ShapeSheet,
    wall_width: f32,
}

/// A point of the route, and the step of length 1 in which it goes on from there.
type Heading = (Point, Point);

impl<'a> ShapeDrawing<'a> {
    pub fn new(sheet: &'a ShapeSheet, wall_width: Option<WallWidth>) -> Self {
        Self { sheet, wall_width: wall_width.map_or(THIN_WALL, |width| width.0) }
    }

    pub fn bounds(&self) -> [Point; 2] {
        let [least, most] = self.sheet.maze.mesh.bounds();
        [least.map(|it| it - MARGIN), most.map(|it| it + MARGIN)]
    }

    fn route_width(&self) -> f32 {
        0.66 - 0.42 * self.wall_width
    }

    pub fn spot_width(&self) -> f32 {
        1.25 - 0.8 * self.wall_width
    }

    pub fn ends(&self) -> Vec<EndMark> {
        let maze = &self.sheet.maze;
        let mark = |end: End| match maze.door_of(end).and_then(|door| maze.mesh.edge(door.room, door.way)) {
            Some(edge) => EndMark { end, at: edge.middle(), outward: Some(edge.outward()) },
            None => EndMark { end, at: maze.mesh.centre(maze.ends[end as usize]), outward: None },
        };
        End::BOTH.map(mark).to_vec()
    }

    pub fn reach_of_walls(&self) -> f64 {
        f64::from(if self.sheet.path.is_some() { self.route_width() } else { self.wall_width }) / 2.0
    }

    pub fn is_blank(&self, [least, most]: [Point; 2]) -> bool {
        let mesh = &self.sheet.maze.mesh;
        let is_within = |point: Point| (0..2).all(|axis| (least[axis]..most[axis]).contains(&point[axis]));
        let mut rim = mesh.doorways().into_iter().filter_map(|door| mesh.edge(door.room, door.way));
        !rim.any(|edge| is_within(edge.from) || is_within(edge.middle()))
    }

    /// Both ends, since a door among such rooms is easy to miss.
    pub fn spots(&self) -> Vec<(End, Point)> {
        self.ends().into_iter().map(|mark| (mark.end, mark.at)).collect()
    }

    pub fn paint(&self, palette: &Palette, canvas: &mut impl Canvas) {
        if let Some(distances) = &self.sheet.distances {
            self.paint_tints(&palette::bands(distances), palette, canvas);
        }
        canvas.begin(palette.of(Colour::Wall), Brush::Line(self.wall_width));
        let (maze, mesh) = (&self.sheet.maze, &self.sheet.maze.mesh);
        for room in mesh.rooms() {
            // Each wall is drawn by the lower of its rooms, and the outside counts as the highest.
            let own =
                (0..mesh.ways()).fold(0, |own, way| own | u8::from(mesh.beyond(room, way) > room) << way);
            let (standing, mut at) = (Ways(own & !maze.passages[room].0), None);
            for way in standing.iter().filter(|&way| !maze.doors.contains(&(room, way))) {
                let Some(edge) = mesh.edge(room, way) else { continue };
                if at.replace(dot(edge.to)) != Some(dot(edge.from)) {
                    canvas.move_to(dot(edge.from));
                }
                follow(edge, canvas);
            }
        }
        if let Some(Some(path)) = &self.sheet.path {
            canvas.begin(palette.of(Colour::Route), Brush::Line(self.route_width()));
            self.paint_route(path, canvas);
        }
    }

    fn paint_tints(&self, tints: &[u8], palette: &Palette, canvas: &mut impl Canvas) {
        let mesh = &self.sheet.maze.mesh;
        let mut rooms: Vec<u32> = mesh.rooms().filter(|&room| tints[room] != 0).map(|it| it as u32).collect();
        rooms.sort_by_key(|&room| tints[room as usize]);
        for alike in rooms.chunk_by(|&one, &other| tints[one as usize] == tints[other as usize]) {
            canvas.begin(palette.at(tints[alike[0] as usize]), Brush::Fill);
            for &room in alike {
                for (way, edge) in (0..mesh.ways()).filter_map(|way| mesh.edge(room as Room, way)).enumerate()
                {
                    if way == 0 {
                        canvas.move_to(dot(edge.from));
                    }
                    follow(edge, canvas);
                }
            }
        }
    }

    /// The route crosses the middle of each gap at a right angle, and curves from one to the next.
    fn paint_route(&self, path: &[Room], canvas: &mut impl Canvas) {
        let (mesh, ends) = (&self.sheet.maze.mesh, self.ends());
        let gaps = path.array_windows().filter_map(|&[from, to]| mesh.edge(from, mesh.way_to(from, to)?));
        let at_end =
            |mark: EndMark, sign: f64| (mark.at, mark.outward.unwrap_or_default().map(|it| it * sign));
        let gaps = gaps.map(|edge| (edge.middle(), edge.outward()));
        let mut headings = [at_end(ends[0], -1.0)].into_iter().chain(gaps).chain([at_end(ends[1], 1.0)]);
        let Some(mut from) = headings.next() else { return };
        for (number, to) in headings.enumerate() {
            if number % TURNS_PER_PIECE == 0 {
                canvas.move_to(dot(from.0));
            }
            canvas.curve_to(bend(std::mem::replace(&mut from, to), to).map(dot));
        }
    }
}

/// The width and height of the drawing of some rooms.
pub fn extent(mesh: &Mesh) -> Point {
    let [least, most] = mesh.bounds();
    [0, 1].map(|axis| (most[axis] + MARGIN) - (least[axis] - MARGIN))
}

#[inline]
fn follow(edge: Edge, canvas: &mut impl Canvas) {
    if edge.is_arc { canvas.arc(dot(edge.from), dot(edge.to)) } else { canvas.line_to(dot(edge.to)) }
}

/// The curve from one heading to another, which is a circle's arc where one fits them.
fn bend((from, out): Heading, (to, onward): Heading) -> [Point; 3] {
    let cosine_of_half_the_turn = f64::midpoint(1.0, out[0] * onward[0] + out[1] * onward[1]).max(0.0).sqrt();
    let distance = ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt();
    let reach = distance / (1.5 * (1.0 + cosine_of_half_the_turn));
    [moved(from, out, reach), moved(to, onward, -reach), to]
}

pub fn moved(from: Point, step: Point, times: f64) -> Point {
    [from[0] + step[0] * times, from[1] + step[1] * times]
}
