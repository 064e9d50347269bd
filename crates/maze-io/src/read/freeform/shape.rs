//! Measures of a set of pixels.

use maze_nav::{Plane, distance};

pub struct Bounds {
    pub least: [f32; 2],
    pub most: [f32; 2],
}

impl Bounds {
    pub fn of<T: Copy>(plane: &Plane<T>, pixels: &[usize]) -> Self {
        let (mut least, mut most) = ([f32::MAX; 2], [0.0_f32; 2]);
        for [x, y] in pixels.iter().map(|&pixel| plane.point(pixel)) {
            (least, most) = ([least[0].min(x), least[1].min(y)], [most[0].max(x), most[1].max(y)]);
        }
        Self { least, most }
    }

    pub fn sides(&self) -> [f32; 2] {
        [0, 1].map(|axis| self.most[axis] - self.least[axis] + 1.0)
    }

    pub fn longer_side(&self) -> f32 {
        self.sides()[0].max(self.sides()[1])
    }

    pub fn girth(&self) -> f32 {
        2.0 * (self.sides()[0] + self.sides()[1])
    }

    pub fn encloses(&self, other: &Self) -> bool {
        (0..2).all(|axis| self.least[axis] < other.least[axis] && other.most[axis] < self.most[axis])
    }
}

pub fn centroid<T: Copy>(plane: &Plane<T>, pixels: &[usize]) -> [f32; 2] {
    [0, 1].map(|axis| {
        (pixels.iter().map(|&it| f64::from(plane.point(it)[axis])).sum::<f64>() / pixels.len() as f64) as f32
    })
}

/// The pixel nearest to a point.
pub fn nearest<T: Copy>(
    plane: &Plane<T>,
    pixels: impl Iterator<Item = usize>,
    point: [f32; 2],
) -> Option<usize> {
    pixels.min_by_key(|&pixel| (16.0 * distance(plane.point(pixel), point)) as u32)
}
