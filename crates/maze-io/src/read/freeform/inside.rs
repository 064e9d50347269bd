//! Parts a maze from its surroundings, by rolling a ball round it that is too large for its doors.

use maze_nav::{Plane, along, distance};

use super::{
    doubt::Doubt,
    shape::{Bounds, centroid, nearest},
    walls::Walls,
};

/// The balls' radii, in passages.
pub const BALLS: [f32; 4] = [0.75, 1.15, 1.7, 2.6];

/// The walls without the arrows and letters that lie about outside them.
pub struct Ground {
    pub clearance: Plane<f32>,
    pub passage: f32,
    least_clearance: f32,
}

pub struct Inside {
    /// The largest piece of floor that the ball does not reach.
    pub floor: Plane<bool>,
    pub pixels: Vec<usize>,
    /// Whether that is nearly all the floor, and not one part of a maze that is cut in several.
    pub is_all: bool,
    /// The middle of each place where it meets the outside.
    pub doors: Vec<usize>,
}

impl Ground {
    /// `marks` are points at which a small piece of ink is a letter or a dot.
    pub fn of(walls: &Walls, marks: &[[f32; 2]]) -> Self {
        let (mut ink, passage) = (walls.ink.clone(), walls.passage);
        let least_clearance = (walls.least_gap * passage / 2.0).max(1.0);
        let mut ground = Self { clearance: ink.distances(), passage, least_clearance };
        let mut small: Vec<_> =
            ink.clone().pieces().into_iter().map(|it| (Bounds::of(&ink, &it).longer_side(), it)).collect();
        let longest = small.iter().map(|it| it.0).fold(0.0, f32::max);
        small.retain(|(side, _)| *side < (4.0 * passage).min(longest / 5.0));
        // One ornament may shelter another.
        for _ in 0..2 {
            if small.is_empty() {
                break;
            }
            let outside = ground.outside(BALLS[1], 1.5);
            let is_loose = |(side, pixels): &mut (f32, Vec<usize>)| {
                let is_marked = marks.iter().any(|&it| distance(it, centroid(&outside, pixels)) < passage);
                *side < 0.2 * passage
                    || *side < 1.2 * passage && is_marked
                    || pixels.iter().any(|&it| outside[it])
            };
            let loose: Vec<usize> = small.extract_if(.., is_loose).flat_map(|it| it.1).collect();
            if loose.is_empty() {
                break;
            }
            for pixel in loose {
                ink[pixel] = false;
            }
            ground.clearance = ink.distances();
        }
        ground
    }

    /// Whether there is room to pass.
    pub fn is_roomy(&self, pixel: usize) -> bool {
        self.clearance[pixel] > self.least_clearance
    }

    /// All that a ball touches as it rolls in from the margin. It lies clear of ink, so without slack it reaches
    /// through no wall.
    fn outside(&self, ball: f32, slack: f32) -> Plane<bool> {
        let radius = ball * self.passage;
        let fits = self.clearance.map(|_, clearance| clearance > radius);
        let mut unreached = fits.clone();
        unreached.take_piece(0);
        fits.map(|pixel, fits| fits && !unreached[pixel])
            .distances()
            .map(|_, distance| distance <= radius + slack)
    }

    /// An ornament before a door parts its mouth in two, but leaves floor between them, as a wall would not.
    fn are_in_one_door(&self, floor: &Plane<bool>, one: [f32; 2], other: [f32; 2]) -> bool {
        let span = distance(one, other);
        let between = |step: usize| along(one, other, step, span);
        span < 0.6 * self.passage
            || span < 2.0 * self.passage
                && (0..span as usize).all(|step| self.is_roomy(floor.pixel(between(step))))
                && floor[floor.pixel(between(span as usize / 2))]
    }

    pub fn inside(&self, ball: f32) -> Result<Inside, Doubt> {
        let outside = self.outside(ball, 0.0);
        let mut pieces = outside.map(|pixel, is_outside| !is_outside && self.is_roomy(pixel)).pieces();
        pieces.sort_by_key(Vec::len);
        let pixels = pieces.pop().ok_or(Doubt::NoPassages)?;
        let bounds = Bounds::of(&outside, &pixels);
        let is_among = |piece: &&Vec<usize>| bounds.encloses(&Bounds::of(&outside, &piece[..1]));
        if pieces.iter().filter(is_among).map(Vec::len).sum::<usize>() > pixels.len() {
            return Err(Doubt::Scraps);
        }
        // A margin between the maze and some frame is far wider than the passages.
        let wide = pixels.iter().filter(|&&pixel| self.clearance[pixel] > self.passage).count();
        if 10 * wide > pixels.len() {
            return Err(Doubt::Scraps);
        }
        let mut floor = outside.map(|_, _| false);
        for &pixel in &pixels {
            floor[pixel] = true;
        }

        let rim: Vec<usize> =
            pixels.iter().copied().filter(|&it| floor.beside(it).any(|near| outside[near])).collect();
        // So much open rim is no maze's, and would take long to sort into doors.
        if rim.len() as f32 > 150.0 * self.passage {
            return Err(Doubt::Scraps);
        }
        let mut mouths = grouped(rim.clone(), |one, other| {
            self.are_in_one_door(&floor, floor.point(one), floor.point(other))
        });
        // Two doors side by side have only the tip of a wall between them.
        if mouths.len() == 1 {
            let parts = grouped(rim, |one, other| distance(floor.point(one), floor.point(other)) < 2.0);
            if parts.len() == 2
                && parts.iter().all(|it| Bounds::of(&floor, it).longer_side() > 0.45 * self.passage)
            {
                mouths = parts;
            }
        }
        let middle = |mouth: &Vec<usize>| nearest(&floor, mouth.iter().copied(), centroid(&floor, mouth));
        let mut doors: Vec<usize> = mouths.iter().filter_map(middle).collect();
        doors.sort_unstable();
        let is_all = 2 * pieces.iter().map(Vec::len).sum::<usize>() < pixels.len();
        Ok(Inside { floor, pixels, is_all, doors })
    }
}

/// Pixels in groups, within which each is linked to the rest by pairs that are together.
fn grouped(mut pixels: Vec<usize>, are_together: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut groups = Vec::new();
    while let Some(first) = pixels.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&pixel) = group.get(next) {
            group.extend(pixels.extract_if(.., |other| are_together(pixel, *other)));
            next += 1;
        }
        groups.push(group);
    }
    groups
}
