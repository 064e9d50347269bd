//! Finds the compact blobs of strong colour, which are marks on the floor and never walls.

use maze_nav::{End, Plane};

use super::shape::{Bounds, centroid};

pub struct Blob {
    /// The end that its colour means, if any.
    pub end: Option<End>,
    pub middle: [f32; 2],
    pub radius: f32,
    pub pixels: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hue {
    Green,
    Red,
    Blue,
}

fn hue(colour: [u8; 3]) -> Option<Hue> {
    let [red, green, blue] = colour.map(i32::from);
    let leads = |channel: i32, rival: i32, percent: i32| channel - rival > 12 + channel * percent / 100;
    if leads(green, red, 15) && leads(green, blue, 3) {
        Some(Hue::Green)
    } else if leads(red, green.max(blue), 35) && 2 * (green - blue).abs() < red - green.max(blue) {
        // One that leans further is orange or wood.
        Some(Hue::Red)
    } else {
        leads(blue, red, 35).then_some(Hue::Blue)
    }
}

pub fn find(colours: &Plane<[u8; 3]>) -> Vec<Blob> {
    let (hues, side) = (colours.map(|_, colour| hue(colour)), colours.width().max(colours.height()) as f32);
    let mut blobs = Vec::new();
    for (wanted, end) in [(Hue::Green, Some(End::Start)), (Hue::Red, Some(End::Goal)), (Hue::Blue, None)] {
        if !hues.values().contains(&Some(wanted)) {
            continue;
        }
        let pieces = hues.map(|_, hue| hue == Some(wanted)).pieces();
        let (all, before) = (pieces.iter().map(Vec::len).sum::<usize>(), blobs.len());
        for pixels in pieces {
            let [across, down] = Bounds::of(colours, &pixels).sides();
            let (long, short, area) = (across.max(down), across.min(down), pixels.len() as f32);
            if short >= 5.0 && long < side / 5.0 && long < 5.0 * short && area > 0.4 * across * down {
                blobs.push(Blob { end, middle: centroid(colours, &pixels), radius: long / 2.0, pixels });
            }
        }
        // Crumbs of a colour that the walls or the paper have are no marks.
        let largest = blobs[before..].iter().map(|it| it.pixels.len()).max().unwrap_or(0);
        let is_plain = largest as f32 > (side / 60.0).powi(2) || 5 * largest > all;
        let found = blobs.split_off(before);
        blobs.extend(found.into_iter().filter(|it| {
            is_plain && (4 * it.pixels.len() > largest || it.pixels.len() as f32 > (side / 60.0).powi(2))
        }));
    }
    blobs
}
