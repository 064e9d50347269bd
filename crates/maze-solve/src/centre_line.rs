//! A route through a picture's passages: Dijkstra's search, with steps that cost more near a wall.

use std::{cmp::Reverse, collections::BinaryHeap};

use maze_nav::{FloorPlan, distance};

/// A route in a picture.
#[derive(Clone, Debug)]
pub struct CentreLine {
    /// Its corners, as `x` and `y` in the picture.
    pub points: Vec<[f32; 2]>,
    /// The usual width of a passage, in the picture's pixels.
    pub passage: f32,
}

impl CentreLine {
    /// The route between a plan's ends, if there is one.
    pub fn through(plan: &FloorPlan) -> Option<Self> {
        let pixels = search(plan)?;
        let points = corners(plan, &pixels).into_iter().map(|pixel| plan.in_picture(pixel)).collect();
        Some(Self { points, passage: plan.passage * plan.scale })
    }

    fn length(&self) -> f32 {
        self.points.array_windows().map(|&[from, to]| distance(from, to)).sum()
    }

    /// Whether it is so short or so straight that no maze would have it.
    pub fn is_trivial(&self) -> bool {
        let span = distance(self.points[0], self.points[self.points.len() - 1]);
        self.length() < 3.0 * self.passage || self.length() < 1.12 * span
    }

    /// Whether another reading's route joins the same ends, and is as long.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let is_near = |one: Option<&[f32; 2]>, other: Option<&[f32; 2]>| {
            one.zip(other).is_some_and(|(&one, &other)| distance(one, other) < 2.0 * self.passage)
        };
        let (first, last) = (self.points.first(), self.points.last());
        let joins = |one, other| is_near(first, one) && is_near(last, other);
        let has_same_ends = joins(other.points.first(), other.points.last())
            || joins(other.points.last(), other.points.first());
        has_same_ends && (self.length() - other.length()).abs() < 0.06 * self.length() + 2.0 * self.passage
    }
}

fn search(plan: &FloorPlan) -> Option<Vec<usize>> {
    let (clearance, [start, goal]) = (&plan.clearance, plan.ends);
    let (width, is_open) = (clearance.width() as isize, |pixel: usize| {
        clearance.values().get(pixel).is_some_and(|&it| it > 0.0)
    });
    let mut best = clearance.map(|_, _| (u32::MAX, 0_u32));
    let mut queue = BinaryHeap::from([Reverse((0, start as u32))]);
    best[start].0 = 0;
    while let Some(Reverse((cost, pixel))) = queue.pop() {
        let pixel = pixel as usize;
        if pixel == goal {
            let back = std::iter::successors(Some(goal), |&at| (at != start).then(|| best[at].1 as usize));
            return Some(back.collect::<Vec<_>>().into_iter().rev().collect());
        }
        if cost > best[pixel].0 {
            continue;
        }
        for (across, down) in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let [next, one_side, other_side] =
                [across + down * width, across, down * width].map(|it| pixel.wrapping_add_signed(it));
            if !(is_open(next) && is_open(one_side) && is_open(other_side)) {
                continue;
            }
            let nearness = (1.0 - 2.0 * clearance[next] / plan.passage).max(0.0);
            let length = if across == 0 || down == 0 { 20.0 } else { 28.3 };
            let cost = cost + (length * (1.0 + 3.0 * nearness + 12.0 * nearness * nearness)) as u32;
            if cost < best[next].0 {
                best[next] = (cost, pixel as u32);
                queue.push(Reverse((cost, next as u32)));
            }
        }
    }
    None
}

/// Douglas and Peucker's rule: a stretch is a straight line if no pixel of it strays far, for the room that it has.
fn corners(plan: &FloorPlan, pixels: &[usize]) -> Vec<usize> {
    let (mut corners, mut from, mut stops) = (vec![pixels[0]], 0, vec![pixels.len() - 1]);
    while let Some(&to) = stops.last() {
        let [first, last] = [from, to].map(|at| plan.clearance.point(pixels[at]));
        let straying = |at: usize| {
            let point = plan.clearance.point(pixels[at]);
            let area =
                (last[0] - first[0]) * (point[1] - first[1]) - (last[1] - first[1]) * (point[0] - first[0]);
            area.abs() / distance(first, last) / (0.3 * plan.clearance[pixels[at]].min(plan.passage / 2.0))
        };
        let worst =
            (from + 1..to).map(|at| (at, straying(at))).max_by(|one, other| one.1.total_cmp(&other.1));
        if let Some((at, _)) = worst.filter(|worst| worst.1 > 1.0) {
            stops.push(at);
        } else {
            corners.push(pixels[to]);
            from = to;
            stops.pop();
        }
    }
    corners
}
