//! The geometry of each shape. Its rooms lie in rows or rings, and a cell is a row and a place along it.

use std::f64::consts::TAU;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{
    edge::{Edge, Point},
    topology::Way,
};

const ROOT_3: f64 = 1.732_050_807_568_877_2;
/// Lengths in tiles, chosen so that no passage narrows to less than one and a half.
const RING_DEPTH: f64 = 2.0;
const HEXAGON_SIDE: f64 = 1.5;
const TRIANGLE_SIDE: f64 = 2.6;
const TRIANGLE_HEIGHT: f64 = TRIANGLE_SIDE * ROOT_3 / 2.0;

/// A maze whose rooms are not square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Shape {
    /// Rings around a centre room. Each ring is numbered clockwise from the top.
    Circle,
    /// A hexagon of hexagons, numbered in reading order.
    Hexagon,
    /// A triangle of triangles, numbered in reading order.
    Triangle,
}

pub type Cell = (usize, usize);

/// A shape with so many rings, or rooms to a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub shape: Shape,
    pub size: usize,
}

impl Layout {
    #[inline]
    pub fn ways(self) -> usize {
        if self.shape == Shape::Triangle { 3 } else { 6 }
    }

    pub fn rows(self) -> usize {
        match self.shape {
            Shape::Circle => self.size + 1,
            Shape::Hexagon => 2 * self.size - 1,
            Shape::Triangle => self.size,
        }
    }

    #[inline]
    pub fn row_length(self, row: usize) -> usize {
        match self.shape {
            // A ring's rooms split in two before they are half as wide again as they are deep.
            Shape::Circle if row < 3 => [1, 6, 12][row],
            Shape::Circle => 24 << (row / 3).ilog2(),
            Shape::Hexagon => 2 * self.size - 1 - row.abs_diff(self.size - 1),
            Shape::Triangle => 2 * row + 1,
        }
    }

    /// Whether a ring's rooms each have two rooms outside them.
    fn splits(self, ring: usize) -> bool {
        ring < self.size && self.row_length(ring + 1) > self.row_length(ring)
    }

    /// The cell past a side, unless that is the outside or there is no such side.
    #[inline]
    pub fn beyond(self, (row, place): Cell, way: Way) -> Option<Cell> {
        let (above, left, length) = (row.wrapping_sub(1), place.wrapping_sub(1), self.row_length(row));
        let (row, place) = match (self.shape, way) {
            (Shape::Circle, _) if row == 0 => (1, way),
            (Shape::Circle, 0) => (above, place * self.row_length(above) / length),
            (Shape::Circle, 1) => (row, if place == 0 { length - 1 } else { left }),
            (Shape::Circle, 2 | 3) if self.splits(row) => (row + 1, 2 * place + way - 2),
            (Shape::Circle, 2) => (row + 1, place),
            (Shape::Circle, 4) => (row, if place + 1 == length { 0 } else { place + 1 }),
            (Shape::Circle, _) => return None,
            (Shape::Hexagon, _) => {
                // The places of the rooms above and below on the right, which depend on which row is longer.
                let (up, down) =
                    (place + usize::from(row >= self.size), place + usize::from(row + 1 < self.size));
                let (up_left, down_left) = (up.wrapping_sub(1), down.wrapping_sub(1));
                [
                    (above, up),
                    (row, place + 1),
                    (row + 1, down),
                    (row + 1, down_left),
                    (row, left),
                    (above, up_left),
                ][way]
            }
            (Shape::Triangle, _) if place % 2 == 0 => {
                [(row, left), (row, place + 1), (row + 1, place + 1)][way]
            }
            (Shape::Triangle, _) => [(row, left), (above, left), (row, place + 1)][way],
        };
        (row < self.rows() && place < self.row_length(row)).then_some((row, place))
    }

    #[inline]
    pub fn centre(self, (row, place): Cell) -> Point {
        let across = place as f64 - (self.row_length(row) - 1) as f64 / 2.0;
        match self.shape {
            Shape::Circle if row == 0 => [0.0, 0.0],
            Shape::Circle => polar(row as f64 + 0.5, (place as f64 + 0.5) / self.row_length(row) as f64),
            Shape::Hexagon => {
                [across * ROOT_3, (row as f64 + 1.0 - self.size as f64) * 1.5].map(|it| it * HEXAGON_SIDE)
            }
            Shape::Triangle => {
                let down = row as f64 + if place % 2 == 0 { 2.0 / 3.0 } else { 1.0 / 3.0 };
                [across * TRIANGLE_SIDE / 2.0, (down - self.size as f64 * 2.0 / 3.0) * TRIANGLE_HEIGHT]
            }
        }
    }

    /// A side of a cell, if it has that one.
    #[inline]
    pub fn edge(self, cell @ (_, place): Cell, way: Way) -> Option<Edge> {
        const HEXAGON: [Point; 6] =
            [[0.0, -2.0], [1.0, -1.0], [1.0, 1.0], [0.0, 2.0], [-1.0, 1.0], [-1.0, -1.0]];
        const TRIANGLES: [[Point; 3]; 2] =
            [[[-1.0, 1.0], [0.0, -2.0], [1.0, 1.0]], [[0.0, 2.0], [-1.0, -1.0], [1.0, -1.0]]];
        let (corners, scale): (&[Point], _) = match self.shape {
            Shape::Circle => return self.ring_edge(cell, way),
            Shape::Hexagon => (&HEXAGON, [HEXAGON_SIDE * ROOT_3 / 2.0, HEXAGON_SIDE / 2.0]),
            Shape::Triangle => (&TRIANGLES[place % 2], [TRIANGLE_SIDE / 2.0, TRIANGLE_HEIGHT / 3.0]),
        };
        let centre = self.centre(cell);
        let corner = |offset: &Point| [0, 1].map(|axis| centre[axis] + offset[axis] * scale[axis]);
        Some(Edge {
            from: corner(&corners[way]),
            to: corner(corners.get(way + 1).unwrap_or(&corners[0])),
            is_arc: false,
        })
    }

    /// The sides of a ring's room are inward, anticlockwise, outward once or twice, and clockwise.
    fn ring_edge(self, (ring, place): Cell, way: Way) -> Option<Edge> {
        let [from, to] = match way {
            _ if ring == 0 => [(1.0, way as f64 / 6.0), (1.0, (way + 1) as f64 / 6.0)],
            0 => [(0.0, 1.0), (0.0, 0.0)],
            1 => [(0.0, 0.0), (1.0, 0.0)],
            2 => [(1.0, 0.0), (1.0, if self.splits(ring) { 0.5 } else { 1.0 })],
            3 if self.splits(ring) => [(1.0, 0.5), (1.0, 1.0)],
            4 => [(1.0, 1.0), (0.0, 1.0)],
            _ => return None,
        };
        let corner =
            |(out, along)| polar(ring as f64 + out, (place as f64 + along) / self.row_length(ring) as f64);
        Some(Edge { from: corner(from), to: corner(to), is_arc: ring == 0 || !matches!(way, 1 | 4) })
    }

    pub fn bounds(self) -> [Point; 2] {
        let size = self.size as f64;
        let [x, y] = match self.shape {
            Shape::Circle => [(size + 1.0) * RING_DEPTH; 2],
            Shape::Hexagon => [(size - 0.5) * ROOT_3, 1.5 * size - 0.5].map(|it| it * HEXAGON_SIDE),
            Shape::Triangle => [size * TRIANGLE_SIDE / 2.0, size * TRIANGLE_HEIGHT / 3.0],
        };
        [[-x, if self.shape == Shape::Triangle { -2.0 * y } else { -y }], [x, y]]
    }
}

/// The point so many rings out, and so many turns clockwise from the top.
fn polar(rings: f64, turns: f64) -> Point {
    let (sine, cosine) = (turns * TAU).sin_cos();
    [rings * RING_DEPTH * sine, -rings * RING_DEPTH * cosine]
}
