//! Chooses each end: the pixel that was given, else its spot, else a door, else the central chamber.

use std::collections::{HashMap, VecDeque, hash_map::Entry};

use maze_nav::{End, Plane, distance};

use super::{
    blobs::Blob,
    doubt::Doubt,
    inside::{BALLS, Ground, Inside},
    shape::{Bounds, nearest},
    walls::Walls,
};

/// How far outside the maze, in passages, an end may lie.
const REACH: f32 = 3.5;

/// A blob, among the walls' pixels.
struct Spot {
    end: Option<End>,
    middle: [f32; 2],
    radius: f32,
}

/// The clearance where one may walk, and the two ends.
pub fn choose(
    walls: &Walls,
    given: [Option<[f32; 2]>; 2],
    blobs: &[Blob],
) -> Result<(Plane<f32>, [usize; 2]), Doubt> {
    let spot = |it: &Blob| Spot {
        end: it.end,
        middle: walls.place(it.middle),
        radius: it.radius / walls.shrink as f32,
    };
    let spots: Vec<Spot> = blobs.iter().map(spot).collect();
    let marks: Vec<_> = given.into_iter().flatten().chain(spots.iter().map(|it| it.middle)).collect();
    let ground = Ground::of(walls, &marks);

    // A ball that is too small rolls in at a wide door, and finds many doors within. The count settles after that.
    let mut best: Option<Inside> = None;
    for ball in BALLS {
        let Ok(inside) = ground.inside(ball) else { continue };
        let is_whole = |best: &Inside| best.pixels.len() as f32 > 0.93 * inside.pixels.len() as f32;
        match &best {
            Some(best) if is_whole(best) && best.doors.len() <= inside.doors.len().max(1) => break,
            Some(best) if is_whole(best) && best.doors.len() == 2 => break,
            _ => best = Some(inside),
        }
    }
    let inside = best.ok_or(Doubt::Scraps)?;

    let mut ways = [None, None];
    for end in End::BOTH {
        let of_spots = spots
            .iter()
            .filter(|it| it.end == Some(end))
            .filter_map(|it| way_in(&ground, &inside, it.middle, it.radius));
        ways[end as usize] = match (given[end as usize], &mut of_spots.collect::<Vec<_>>()[..]) {
            (Some(point), _) => Some(way_in(&ground, &inside, point, 0.0).ok_or(Doubt::Apart)?),
            (None, [only]) => Some(std::mem::take(only)),
            (None, _) => None,
        };
    }
    let point = |pixel| inside.floor.point(pixel);
    let is_taken = |&door: &usize| {
        ways.iter().flatten().flatten().any(|&it| distance(point(it), point(door)) < 2.0 * ground.passage)
    };
    let mut spare: Vec<usize> = inside.doors.iter().copied().filter(|door| !is_taken(door)).collect();
    let wanted = ways.iter().filter(|way| way.is_none()).count();
    if spare.len() < wanted && inside.doors.len() == 1 && inside.is_all {
        spare.extend(centre(&ground, &inside).filter(|centre| !is_taken(centre)));
    }
    if wanted > 0 && spare.len() != wanted {
        return Err(Doubt::Doors(inside.doors.len()));
    }
    let ways = ways.map(|way| way.unwrap_or_else(|| vec![spare.remove(0)]));
    let mut clearance = ground.clearance.map(|pixel, it| if inside.floor[pixel] { it } else { 0.0 });
    for &pixel in ways.iter().flatten() {
        clearance[pixel] = ground.clearance[pixel];
    }
    Ok((clearance, ways.map(|way| way[0])))
}

/// The pixels from a point, or the floor nearest to it, to the maze's floor, if that is near and no wall is between.
fn way_in(ground: &Ground, inside: &Inside, point: [f32; 2], radius: f32) -> Option<Vec<usize>> {
    let (plane, near) = (&ground.clearance, ground.passage as isize);
    let square =
        (-near..=near).flat_map(|y| (-near..=near).map(move |x| [point[0] + x as f32, point[1] + y as f32]));
    let first = nearest(plane, square.map(|it| plane.pixel(it)).filter(|&it| ground.is_roomy(it)), point)?;
    let (mut came_from, mut queue) = (HashMap::from([(first, first)]), VecDeque::from([first]));
    while let Some(pixel) = queue.pop_front() {
        if inside.floor[pixel] {
            let back = std::iter::successors(Some(pixel), |&at| (at != first).then(|| came_from[&at]));
            return Some(back.collect::<Vec<_>>().into_iter().rev().collect());
        }
        let is_in_reach = |&it: &usize| {
            ground.is_roomy(it) && distance(plane.point(it), point) < REACH * ground.passage + radius
        };
        for next in plane.beside(pixel).filter(is_in_reach) {
            if let Entry::Vacant(entry) = came_from.entry(next) {
                entry.insert(pixel);
                queue.push_back(next);
            }
        }
    }
    None
}

/// The middle of a round or many-sided maze, if it is floor.
fn centre(ground: &Ground, inside: &Inside) -> Option<usize> {
    let (plane, bounds) = (&inside.floor, Bounds::of(&inside.floor, &inside.pixels));
    let middle = [0, 1].map(|axis| bounds.least[axis].midpoint(bounds.most[axis]));
    let reach = |turn: usize| {
        let (sin, cos) = (turn as f32 * std::f32::consts::TAU / 16.0).sin_cos();
        let along = inside
            .pixels
            .iter()
            .step_by(5)
            .map(|&it| plane.point(it))
            .map(|[x, y]| (x - middle[0]) * cos + (y - middle[1]) * sin);
        along.fold(0.0, f32::max)
    };
    let reaches: [f32; 16] = std::array::from_fn(reach);
    let (least, most) =
        reaches.iter().fold((f32::MAX, 0.0_f32), |(least, most), &it| (least.min(it), most.max(it)));
    let is_symmetric =
        (0..8).all(|turn| (reaches[turn] - reaches[turn + 8]).abs() < 0.04 * most + ground.passage / 2.0);
    let near =
        inside.pixels.iter().copied().filter(|&it| distance(plane.point(it), middle) < 0.8 * ground.passage);
    near.max_by_key(|&it| ground.clearance[it] as u32).filter(|_| most < 1.22 * least && is_symmetric)
}
