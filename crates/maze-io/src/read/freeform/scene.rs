//! A picture at a working size, with its light evened out, and the levels that may part wall from floor.

use image::{RgbImage, imageops};
use maze_nav::{End, FloorPlan, Plane, distance, points_along};

use super::{
    blobs::{self, Blob},
    doubt::Doubt,
    ends,
    walls::Walls,
};

/// The longer side at which a picture is studied lies between these.
const SIDES: [usize; 2] = [800, 1700];
/// A maze whose passages are narrower than this at that size is studied at twice the size.
const NARROWEST_RUN: usize = 9;
/// The light is measured in this many blocks along the longer side.
const BLOCKS: usize = 40;

/// One way to tell wall from floor.
#[derive(Clone, Copy, Debug)]
pub struct Threshold {
    are_walls_light: bool,
    /// Whether what is only half as strong as the usual ink is wall too. That leaves fewer gaps to seal.
    is_keen: bool,
}

/// A picture, ready to be read in several ways.
pub struct Scene<'a> {
    picture: &'a RgbImage,
    /// The picture's pixels to each working one.
    scale: f32,
    grey: Plane<u8>,
    blobs: Vec<Blob>,
    /// For dark walls and for light ones.
    lights: [std::sync::OnceLock<Light>; 2],
}

struct Light {
    /// How bright the floor is, by blocks.
    floor: Plane<f32>,
    block: usize,
    /// Each pixel's brightness, with 255 for the floor's.
    evened: Plane<u8>,
    /// The usual level and the keen one.
    levels: [u8; 2],
}

fn luminance([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

impl<'a> Scene<'a> {
    pub(crate) fn new(picture: &'a RgbImage) -> Self {
        let side = picture.width().max(picture.height()) as usize;
        let scene = Self::scaled(picture, side.div_ceil(SIDES[1]), SIDES[0].div_ceil(side) as u32);
        // Shrinking a fine maze would close its passages.
        let is_fine = side > SIDES[1] && usual_runs(&scene.grey).iter().all(|&run| run < NARROWEST_RUN);
        if is_fine { Self::scaled(picture, side.div_ceil(2 * SIDES[1]), 1) } else { scene }
    }

    fn scaled(picture: &'a RgbImage, shrink: usize, grow: u32) -> Self {
        let colours = if grow > 1 {
            shrunk(
                &imageops::resize(
                    picture,
                    picture.width() * grow,
                    picture.height() * grow,
                    imageops::Triangle,
                ),
                1,
            )
        } else {
            shrunk(picture, shrink)
        };
        let (grey, blobs) = (colours.map(|_, colour| luminance(colour)), blobs::find(&colours));
        Self { picture, scale: shrink as f32 / grow as f32, grey, blobs, lights: Default::default() }
    }

    /// The thresholds to try, in pairs that should agree. The likelier pair is first.
    pub fn thresholds(&self) -> [[Threshold; 2]; 2] {
        // Walls are seldom much wider than passages.
        let [dark, light] = usual_runs(&self.grey);
        let is_light_first = dark > 2 * light;
        [is_light_first, !is_light_first]
            .map(|are_walls_light| [true, false].map(|is_keen| Threshold { are_walls_light, is_keen }))
    }

    /// Whether a spot marks this end.
    pub fn has_spot(&self, end: End) -> bool {
        self.blobs.iter().filter(|blob| blob.end == Some(end)).count() == 1
    }

    fn light(&self, threshold: Threshold) -> &Light {
        self.lights[usize::from(threshold.are_walls_light)].get_or_init(|| {
            Light::of(&self.grey.map(|_, grey| if threshold.are_walls_light { 255 - grey } else { grey }))
        })
    }

    /// The floor and the ends under a threshold. `given` has the pixels that were named as the start and the end.
    pub fn plan(&self, threshold: Threshold, given: [Option<[f32; 2]>; 2]) -> Result<FloorPlan, Doubt> {
        let light = self.light(threshold);
        let mut ink = light.evened.map(|_, it| it <= light.levels[usize::from(threshold.is_keen)]);
        for &pixel in self.blobs.iter().flat_map(|blob| &blob.pixels) {
            ink[pixel] = false;
        }
        let walls = Walls::of(&ink, if threshold.is_keen { 0.22 } else { 0.33 })?;
        let given =
            given.map(|point| point.map(|it| walls.place(it.map(|it| (it + 0.5) / self.scale - 0.5))));
        let (margin, scale, passage) = (walls.margin as f32, walls.shrink as f32 * self.scale, walls.passage);
        let (clearance, ends) = ends::choose(&walls, given, &self.blobs)?;
        Ok(FloorPlan { clearance, passage, ends, scale, margin })
    }

    /// Whether a route crosses no ink in the picture at its full size. Its ends may lie on a spot or an arrow.
    pub fn is_clear(&self, threshold: Threshold, points: &[[f32; 2]], passage: f32) -> bool {
        let (light, ends) = (self.light(threshold), [points[0], points[points.len() - 1]]);
        let is_clear = |point: [f32; 2]| {
            let working = point.map(|it| (it + 0.5) / self.scale - 0.5);
            let Some(colour) =
                self.picture.get_pixel_checked(point[0].round() as u32, point[1].round() as u32)
            else {
                return true;
            };
            let grey =
                if threshold.are_walls_light { 255 - luminance(colour.0) } else { luminance(colour.0) };
            255.0 * f32::from(grey) / light.floor_at(working) > f32::from(light.levels[0])
                || ends.iter().any(|&end| distance(end, point) < 1.2 * passage)
                || self.blobs.iter().any(|blob| distance(blob.middle, working) < 1.5 * blob.radius)
        };
        points_along(points, 0.5).all(is_clear)
    }
}

/// The usual lengths of the dark runs and the light ones along a row.
fn usual_runs(grey: &Plane<u8>) -> [usize; 2] {
    let (level, _) = otsu(grey.values());
    let mut runs = [Vec::new(), Vec::new()];
    for row in grey.values().chunks(grey.width()).step_by(5) {
        let all: Vec<_> = row.chunk_by(|&one, &next| (one > level) == (next > level)).collect();
        for run in all.iter().take(all.len() - 1).skip(1).filter(|run| run.len() > 1) {
            runs[usize::from(run[0] > level)].push(run.len());
        }
    }
    runs.map(|mut runs| {
        runs.sort_unstable();
        runs.get(runs.len() / 2).copied().unwrap_or(0)
    })
}

/// The mean of each square of pixels.
fn shrunk(picture: &RgbImage, side: usize) -> Plane<[u8; 3]> {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let pixels: &[[u8; 3]] = picture.as_raw().as_chunks().0;
    Plane::from_fn(width.div_ceil(side), height.div_ceil(side), |x, y| {
        let (mut sums, mut count) = ([0_u32; 3], 0);
        for row in y * side..height.min((y + 1) * side) {
            for pixel in &pixels[row * width..][x * side..width.min((x + 1) * side)] {
                sums = [0, 1, 2].map(|channel| sums[channel] + u32::from(pixel[channel]));
                count += 1;
            }
        }
        sums.map(|sum| (sum as f32 / count as f32) as u8)
    })
}

impl Light {
    /// The floor's brightness is the picture's with all that is dark and narrow closed over.
    fn of(grey: &Plane<u8>) -> Self {
        let block = grey.width().max(grey.height()).div_ceil(BLOCKS);
        let brightest =
            Plane::from_fn(grey.width().div_ceil(block), grey.height().div_ceil(block), |x, y| {
                let mut all: Vec<u8> = (0..block * block)
                    .step_by(3)
                    .map(|at| grey.at(x * block + at % block, y * block + at / block))
                    .collect();
                let rank = all.len() * 9 / 10;
                f32::from(*all.select_nth_unstable(rank).1)
            });
        let spread = |plane: &Plane<f32>, pick: fn(f32, f32) -> f32| {
            Plane::from_fn(plane.width(), plane.height(), |x, y| {
                (0..49)
                    .map(|at| plane.at((x + at % 7).saturating_sub(3), (y + at / 7).saturating_sub(3)))
                    .fold(plane.at(x, y), pick)
            })
        };
        // What is far darker than any floor is a wall or a table, however wide.
        let least = 0.4 * brightest.values().iter().copied().fold(3.0, f32::max);
        let floor = spread(&spread(&brightest, f32::max), f32::min).map(|_, it| it.max(least));
        let mut light = Self { floor, block, evened: grey.clone(), levels: [0; 2] };
        light.evened = Plane::from_fn(grey.width(), grey.height(), |x, y| {
            (255.0 * f32::from(grey.at(x, y)) / light.floor_at([x as f32, y as f32])) as u8
        });
        let (level, paper) = otsu(light.evened.values());
        Self { levels: [level, level + (f32::from(paper - level) * 0.4) as u8], ..light }
    }

    #[inline]
    fn floor_at(&self, point: [f32; 2]) -> f32 {
        let [x, y] = point.map(|it| (it / self.block as f32 - 0.5).max(0.0));
        let (col, row) = (x as usize, y as usize);
        let mix = |one: f32, other: f32, share: f32| one + (other - one) * share;
        let along = |row| mix(self.floor.at(col, row), self.floor.at(col + 1, row), x - col as f32);
        mix(along(row), along(row + 1), y - row as f32)
    }
}

/// Otsu's level, halfway between the means of what lies on either side of it, and the upper of those.
fn otsu(values: &[u8]) -> (u8, u8) {
    let mut counts = [0.0_f64; 256];
    for &value in values.iter().step_by(3) {
        counts[usize::from(value)] += 1.0;
    }
    let class = |levels: std::ops::Range<usize>| {
        let count: f64 = counts[levels.clone()].iter().sum();
        (count, levels.map(|it| it as f64 * counts[it]).sum::<f64>() / count.max(1.0))
    };
    let contrast = |[dark, light]: &[(f64, f64); 2]| dark.0 * light.0 * (light.1 - dark.1).powi(2);
    let splits = (1..256).map(|level| [class(0..level), class(level..256)]);
    let [dark, light] =
        splits.max_by(|one, other| contrast(one).total_cmp(&contrast(other))).unwrap_or_default();
    (dark.1.midpoint(light.1).min(light.1) as u8, light.1 as u8)
}
