//! Pixels in rows, and the two things that finding a route among them needs: pieces and distances.

use std::ops::{Index, IndexMut};

/// A value for each pixel. A pixel is its number in reading order.
#[derive(Clone, Debug)]
pub struct Plane<T> {
    width: usize,
    values: Vec<T>,
}

impl<T> Index<usize> for Plane<T> {
    type Output = T;

    fn index(&self, pixel: usize) -> &T {
        &self.values[pixel]
    }
}

impl<T> IndexMut<usize> for Plane<T> {
    fn index_mut(&mut self, pixel: usize) -> &mut T {
        &mut self.values[pixel]
    }
}

impl<T: Copy> Plane<T> {
    /// From the value at each `x` and `y`.
    pub fn from_fn(width: usize, height: usize, mut value: impl FnMut(usize, usize) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, values }
    }

    /// Pixels across.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Pixels down.
    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    /// Every value, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The value at a place, or at the nearest that is on the plane.
    #[inline]
    pub fn at(&self, x: usize, y: usize) -> T {
        let pixel = y * self.width + x.min(self.width - 1);
        self.values
            .get(pixel)
            .copied()
            .unwrap_or_else(|| self.values[self.values.len() - self.width + x.min(self.width - 1)])
    }

    /// A pixel's `x` and `y`.
    pub fn point(&self, pixel: usize) -> [f32; 2] {
        [(pixel % self.width) as f32, (pixel / self.width) as f32]
    }

    /// The pixel nearest to a point.
    pub fn pixel(&self, [x, y]: [f32; 2]) -> usize {
        (y.round() as usize).min(self.height() - 1) * self.width + (x.round() as usize).min(self.width - 1)
    }

    /// A plane of the same size, from each pixel and its value.
    pub fn map<U>(&self, mut value: impl FnMut(usize, T) -> U) -> Plane<U> {
        Plane {
            width: self.width,
            values: self.values.iter().enumerate().map(|(at, &it)| value(at, it)).collect(),
        }
    }

    /// The four pixels beside one. A row's ends count as beside the next's, so keep a margin that is all alike.
    #[inline]
    pub fn beside(&self, pixel: usize) -> impl Iterator<Item = usize> + use<T> {
        let count = self.values.len();
        [pixel.wrapping_sub(self.width), pixel.wrapping_sub(1), pixel + 1, pixel + self.width]
            .into_iter()
            .filter(move |&near| near < count)
    }
}

impl Plane<bool> {
    /// Clears the piece that holds a pixel, and gives its pixels.
    pub fn take_piece(&mut self, first: usize) -> Vec<usize> {
        let (mut piece, mut next) = (Vec::from_iter(std::mem::take(&mut self[first]).then_some(first)), 0);
        while let Some(&pixel) = piece.get(next) {
            piece.extend(self.beside(pixel).filter(|&near| std::mem::take(&mut self[near])));
            next += 1;
        }
        piece
    }

    /// The connected pieces of what is set.
    pub fn pieces(mut self) -> Vec<Vec<usize>> {
        let mut pieces = Vec::new();
        for pixel in 0..self.values.len() {
            if self[pixel] {
                pieces.push(self.take_piece(pixel));
            }
        }
        pieces
    }

    /// Each pixel's distance from the nearest that is set, by Meijster's exact method.
    pub fn distances(&self) -> Plane<f32> {
        let (width, far) = (self.width, (self.width + self.height()) as f32);
        let mut plane = self.map(|_, is_set| if is_set { 0.0 } else { far });
        let rows = self.height();
        for (row, from) in
            (1..rows).map(|row| (row, row - 1)).chain((1..rows).rev().map(|row| (row - 1, row)))
        {
            let Ok([row, from]) =
                plane.values.get_disjoint_mut([row, from].map(|it| it * width..(it + 1) * width))
            else {
                continue;
            };
            for (value, near) in row.iter_mut().zip(from) {
                *value = value.min(*near + 1.0);
            }
        }
        // Each column offers a parabola. The hull keeps its column, its height and where it becomes the lowest.
        let mut hull: Vec<[f32; 3]> = Vec::new();
        for row in plane.values.chunks_mut(width) {
            hull.clear();
            for (x, &down) in row.iter().enumerate() {
                let (x, height, mut from) = (x as f32, down * down, f32::MIN);
                while let Some(&[other, other_height, other_from]) = hull.last() {
                    from = (x + other + (height - other_height) / (x - other)) * 0.5;
                    if from > other_from {
                        break;
                    }
                    hull.pop();
                }
                hull.push([x, height, from]);
            }
            let mut lowest = 0;
            for (x, value) in row.iter_mut().enumerate() {
                while hull.get(lowest + 1).is_some_and(|next| next[2] < x as f32) {
                    lowest += 1;
                }
                *value = ((x as f32 - hull[lowest][0]).powi(2) + hull[lowest][1]).sqrt();
            }
        }
        plane
    }
}

/// The distance between two points.
pub fn distance(one: [f32; 2], other: [f32; 2]) -> f32 {
    ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
}

/// The point that is so many of some equal steps from one point to another.
#[inline]
pub fn along(one: [f32; 2], other: [f32; 2], step: usize, steps: f32) -> [f32; 2] {
    [0, 1].map(|axis| one[axis] + (other[axis] - one[axis]) * step as f32 / steps)
}

/// Points on a line through some corners, no more than `spacing` apart. Each stretch gives both of its ends.
#[inline]
pub fn points_along(corners: &[[f32; 2]], spacing: f32) -> impl Iterator<Item = [f32; 2]> {
    corners.array_windows().flat_map(move |&[from, to]| {
        let steps = (distance(from, to) / spacing).ceil().max(1.0);
        (0..=steps as usize).map(move |step| along(from, to, step, steps))
    })
}

/// One reading of a picture of a maze: where one may walk, and between which pixels.
#[derive(Clone, Debug)]
pub struct FloorPlan {
    /// Each pixel's distance from the nearest wall, or 0 where one may not walk.
    pub clearance: Plane<f32>,
    /// The usual width of a passage.
    pub passage: f32,
    /// The start and the end.
    pub ends: [usize; 2],
    /// The picture's pixels to each of the plan's.
    pub scale: f32,
    /// The plan's pixels that lie before the picture's, each way.
    pub margin: f32,
}

impl FloorPlan {
    /// Where a pixel's middle is in the picture, whose own pixels have their middles at whole numbers.
    pub fn in_picture(&self, pixel: usize) -> [f32; 2] {
        self.clearance.point(pixel).map(|it| (it - self.margin + 0.5) * self.scale - 0.5)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_are_those_to_the_nearest_set_pixel() {
        let plane = Plane::from_fn(23, 17, |x, y| (x * x + 7 * y) % 41 == 3);
        let set = || (0..23 * 17).filter(|&pixel| plane[pixel]);
        for (pixel, found) in plane.distances().values().iter().enumerate() {
            let nearest =
                set().map(|it| distance(plane.point(it), plane.point(pixel))).fold(f32::MAX, f32::min);
            assert!((found - nearest).abs() < 1e-3, "{pixel}");
        }
    }
}
