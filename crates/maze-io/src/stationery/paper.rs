use std::str::FromStr;

const POINTS_PER_INCH: f64 = 72.0;
const UNITS: [(&str, f64); 4] =
    [("in", POINTS_PER_INCH), ("mm", POINTS_PER_INCH / 25.4), ("cm", POINTS_PER_INCH / 2.54), ("pt", 1.0)];
/// The sides of a page, in points. PDF readers show no larger one.
pub(crate) const LONGEST_SIDE: f64 = 200.0 * POINTS_PER_INCH;
const SHORTEST_SIDE: f64 = 3.0 * POINTS_PER_INCH;
/// 17 mm, which any printer can leave blank. Small pages get less.
const MARGIN: f64 = 48.0;

/// A size of paper: `a4`, `a5`, `letter`, or a width and a height such as `6x9in` or `150x200mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    /// The width and the height.
    pub(crate) points: [f64; 2],
}

/// A length on paper, such as `0.5in` or `12mm`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Length {
    pub(crate) points: f64,
}

impl Paper {
    /// 210 by 297 mm.
    pub const A4: Self = Self { points: [595.28, 841.89] };
    /// 148 by 210 mm.
    pub const A5: Self = Self { points: [419.53, 595.28] };
    /// 8.5 by 11 inches.
    pub const LETTER: Self = Self { points: [612.0, 792.0] };

    /// The size of its type and arrows, beside that on A4.
    pub(crate) fn scale(self) -> f64 {
        (self.points[0].min(self.points[1]) / Self::A4.points[0]).clamp(0.5, 1.0)
    }

    pub(crate) fn margin(self) -> f64 {
        MARGIN * self.scale().max(0.6)
    }
}

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase();
        let sized = || {
            let (numbers, unit) = in_units(&text)?;
            let (width, height) = numbers.split_once(['x', '×'])?;
            let bare = |text: &str| Some(text.trim().parse::<f64>().ok()? * unit);
            let side = |text| bare(text).or_else(|| Some(text.parse::<Length>().ok()?.points));
            Some(Self { points: [side(width)?, side(height)?] })
        };
        let paper = match &*text {
            "a4" => Self::A4,
            "a5" => Self::A5,
            "letter" => Self::LETTER,
            _ => sized()
                .ok_or("expected a4, a5, letter, or a size with its unit, such as 6x9in or 150x200mm")?,
        };
        let fits = paper.points.iter().all(|side| (SHORTEST_SIDE..=LONGEST_SIDE).contains(side));
        fits.then_some(paper).ok_or("each side of a page is from 3 to 200 inches")
    }
}

impl FromStr for Length {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase();
        let (number, unit) = in_units(&text).unwrap_or((if text == "0" { "0" } else { "" }, 1.0));
        let points = number.trim().parse().ok().map(|number: f64| number * unit);
        let points = points.filter(|points| (0.0..=LONGEST_SIDE).contains(points));
        points.map(|points| Self { points }).ok_or("expected a length with its unit, such as 0.5in or 12mm")
    }
}

/// What stands before a unit, and the points in that unit.
fn in_units(text: &str) -> Option<(&str, f64)> {
    UNITS.into_iter().find_map(|(name, points)| Some((text.strip_suffix(name)?, points)))
}
