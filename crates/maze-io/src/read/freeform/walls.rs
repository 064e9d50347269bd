//! A picture's ink, at the least size that shows its passages, with a margin and without any frame.

use maze_nav::Plane;

use super::{doubt::Doubt, shape::Bounds};

/// Passages are made no narrower than this by shrinking.
const AMPLE_PASSAGE: f32 = 13.0;
/// The margin, in passages. The largest ball has to roll all round the picture.
const MARGIN: f32 = 5.5;

pub struct Walls {
    pub ink: Plane<bool>,
    /// The usual width of a passage.
    pub passage: f32,
    /// The working pixels to each of these.
    pub shrink: usize,
    pub margin: usize,
    /// A narrower gap, in passages, is a flaw in a wall.
    pub least_gap: f32,
}

impl Walls {
    pub fn of(ink: &Plane<bool>, least_gap: f32) -> Result<Self, Doubt> {
        let pieces = ink.clone().pieces();
        let passage = passage(&long_strokes(ink, &pieces)).ok_or(Doubt::NoPassages)?;
        // Shrinking could join a frame to the walls, so it goes first.
        let ink = without_frames(ink, pieces, passage);
        let shrink = ((passage / AMPLE_PASSAGE) as usize).max(1);
        let passage = passage / shrink as f32;
        let margin = (MARGIN * passage) as usize + 2;
        let [width, height] = [ink.width(), ink.height()].map(|side| side.div_ceil(shrink) + 2 * margin);
        let mut walls =
            Self { ink: Plane::from_fn(width, height, |_, _| false), passage, shrink, margin, least_gap };
        for (y, row) in ink.values().chunks(ink.width()).enumerate() {
            for (x, part) in row.chunks(shrink).enumerate() {
                walls.ink[(y / shrink + margin) * width + x + margin] |= part.contains(&true);
            }
        }
        Ok(walls)
    }

    /// Where a working point is among these pixels.
    pub fn place(&self, point: [f32; 2]) -> [f32; 2] {
        point.map(|it| (it + 0.5) / self.shrink as f32 - 0.5 + self.margin as f32)
    }
}

/// A frame or a table's edge goes round the walls and, unlike an outer wall, sends nothing in among them.
fn without_frames(ink: &Plane<bool>, pieces: Vec<Vec<usize>>, passage: f32) -> Plane<bool> {
    let outline =
        |pixels: &[usize]| pixels.iter().filter(|&&it| ink.beside(it).any(|near| !ink[near])).count();
    let mut pieces: Vec<_> = pieces.into_iter().map(|it| (Bounds::of(ink, &it), outline(&it), it)).collect();
    pieces.retain(|(bounds, ..)| bounds.longer_side() > 3.0 * passage);
    let is_cut = |bounds: &Bounds| {
        let sides = [ink.width(), ink.height()];
        (0..2).any(|axis| bounds.least[axis] < 1.0 || bounds.most[axis] + 1.0 >= sides[axis] as f32)
    };
    // Half the thickness of a piece is its pixels over its outline. A table's edge is thicker than any wall.
    let walls = pieces.iter().filter(|it| !is_cut(&it.0)).max_by_key(|it| it.1);
    let least_table = walls.map_or(f32::MAX, |it| 2.5 * it.2.len() as f32 / it.1 as f32).min(0.65 * passage);
    let is_frame = |(bounds, length, pixels): &&(Bounds, usize, Vec<usize>)| {
        // The picture's edge may cut a table into parts, none of which goes all the way round.
        let may_be_table = is_cut(bounds) && pixels.len() as f32 > least_table * *length as f32;
        let within = || pieces.iter().filter(|it| bounds.encloses(&it.0) || may_be_table && !is_cut(&it.0));
        let Some(longest) = within().map(|it| it.1).max() else { return false };
        let main = || within().filter(|it| 8 * it.1 > longest);
        let all: Vec<usize> = main().flat_map(|it| &it.2).copied().collect();
        let (among_the_walls, within_it) = (Spans::of(ink, &all), Spans::of(ink, pixels));
        // One of a maze's two walls may reach round most of the other, but leaves it a part of the outline.
        let surrounds = is_cut(bounds)
            || 5 * all.iter().filter(|&&it| within_it.hold(ink.point(it))).count() > 4 * all.len();
        let girth = Bounds::of(ink, &all).girth();
        let walls = main().map(|it| it.1).sum::<usize>();
        // Most of a maze's walls go round the rest in this way, if its doors are close together.
        let is_plainer = *length < 2 * walls || pixels.len() * walls > 2 * all.len() * length;
        let intrudes = || pixels.iter().any(|&it| among_the_walls.hold(ink.point(it)));
        surrounds && is_plainer && walls as f32 > 2.5 * girth && !intrudes()
    };
    let mut kept = ink.clone();
    for &pixel in pieces.iter().filter(is_frame).flat_map(|it| &it.2) {
        kept[pixel] = false;
    }
    kept
}

/// The first and the last of some pixels in each row, and in each column.
struct Spans([Vec<(f32, f32)>; 2]);

impl Spans {
    fn of(plane: &Plane<bool>, pixels: &[usize]) -> Self {
        let mut spans = [plane.height(), plane.width()].map(|lines| vec![(f32::MAX, 0.0_f32); lines]);
        for point in pixels.iter().map(|&pixel| plane.point(pixel)) {
            for axis in 0..2 {
                let span = &mut spans[axis][point[1 - axis] as usize];
                *span = (span.0.min(point[axis]), span.1.max(point[axis]));
            }
        }
        Self(spans)
    }

    /// Whether they lie on all four sides of a point.
    fn hold(&self, point: [f32; 2]) -> bool {
        (0..2).all(|axis| {
            let (first, last) = self.0[axis][point[1 - axis] as usize];
            (first..last).contains(&point[axis])
        })
    }
}

/// The ink without the grain, lettering and dots that would pass for narrow passages.
fn long_strokes(ink: &Plane<bool>, pieces: &[Vec<usize>]) -> Plane<bool> {
    let mut strokes = ink.map(|_, _| false);
    let largest = pieces.iter().map(Vec::len).max().unwrap_or(0);
    for &pixel in pieces.iter().filter(|piece| 60 * piece.len() > largest).flatten() {
        strokes[pixel] = true;
    }
    strokes
}

/// The usual width of the floor along its ridges, where there is ink on all four sides. Wide places count for
/// more, so that lettering does not decide it.
fn passage(ink: &Plane<bool>) -> Option<f32> {
    let (clearance, width) = (ink.distances(), ink.width());
    let mut down = vec![(usize::MAX, 0); width];
    for (y, row) in ink.values().chunks(width).enumerate() {
        for (span, _) in down.iter_mut().zip(row).filter(|(_, is_ink)| **is_ink) {
            *span = (span.0.min(y), y);
        }
    }
    let mut ridges = Vec::new();
    for (y, row) in ink.values().chunks(width).enumerate() {
        let Some((first, last)) = row.iter().position(|&it| it).zip(row.iter().rposition(|&it| it)) else {
            continue;
        };
        for x in (first + 1..last).filter(|&x| down[x].0 < y && y < down[x].1) {
            let (pixel, here) = (y * width + x, clearance[y * width + x]);
            let is_crest = |step: usize| {
                let [before, after] = [clearance[pixel - step], clearance[pixel + step]];
                here > before && here >= after && 2.0 * here - before - after > 0.9
            };
            if here > 1.0 && (is_crest(1) || is_crest(width)) {
                ridges.push(here);
            }
        }
    }
    ridges.sort_unstable_by(f32::total_cmp);
    let mut rest = ridges.iter().map(|it| it.sqrt()).sum::<f32>() / 2.0;
    let median = ridges.iter().find(|it| {
        rest -= it.sqrt();
        rest <= 0.0
    })?;
    Some(2.0 * median - 0.5).filter(|&it| 2.5 * it < width.min(ink.height()) as f32)
}
