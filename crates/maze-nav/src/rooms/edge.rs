/// `x` rightward and `y` downward, in tiles. A passage is about two tiles wide, wall to wall.
pub type Point = [f64; 2];

/// One side of a room, running clockwise around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    /// Where it begins.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
    /// Whether it is an arc around the origin, and not straight.
    pub is_arc: bool,
}

impl Edge {
    /// The point halfway along it.
    pub fn middle(self) -> Point {
        let [x, y] = [0, 1].map(|axis| f64::midpoint(self.from[axis], self.to[axis]));
        let bulge = if self.is_arc { length(self.from) / length([x, y]) } else { 1.0 };
        [x * bulge, y * bulge]
    }

    /// The step of length 1 that leads out of the room there.
    pub fn outward(self) -> Point {
        let [x, y] = [0, 1].map(|axis| self.to[axis] - self.from[axis]);
        [y, -x].map(|part| part / length([x, y]))
    }
}

fn length([x, y]: Point) -> f64 {
    (x * x + y * y).sqrt()
}
