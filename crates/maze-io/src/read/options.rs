use maze_nav::{End, Place};

use crate::InputFormat;

/// What to tell the reader about input that cannot speak for itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The characters that are wall, or longer cells between commas. All else is floor, marks or markers.
    pub wall: Option<String>,
    /// The layout of the text.
    pub format: Option<InputFormat>,
    /// The start, whatever the input marks.
    pub start: Option<Place>,
    /// The end, whatever the input marks.
    pub end: Option<Place>,
    /// Whether the input is known to end, as a file does. Its lines may then be twenty times as long.
    pub is_finite: bool,
}

impl ReadOptions {
    /// The place that is given for an end.
    pub fn place(&self, end: End) -> Option<Place> {
        match end {
            End::Start => self.start,
            End::Goal => self.end,
        }
    }

    pub(super) fn has_place(&self) -> bool {
        self.start.or(self.end).is_some()
    }

    pub(super) fn says_nothing_of_characters(&self) -> bool {
        let names_one = [self.start, self.end].iter().any(|place| matches!(place, Some(Place::Character(_))));
        self.wall.is_none() && self.format.is_none() && !names_one
    }

    /// Whether the named layout makes every line a row and every space a tile.
    pub(super) fn takes_lines_as_they_are(&self) -> bool {
        matches!(self.format, Some(InputFormat::Grid | InputFormat::Blocks))
    }

    pub(super) fn with_wall(wall: String) -> Self {
        Self { wall: Some(wall), ..Self::default() }
    }

    pub(super) fn with_format(format: InputFormat) -> Self {
        Self { format: Some(format), ..Self::default() }
    }

    pub(super) fn with_place(mut self, end: End, place: Place) -> Self {
        *(if end == End::Start { &mut self.start } else { &mut self.end }) = Some(place);
        self
    }

    /// These options, with others for whatever they leave unsaid.
    pub(super) fn or(&self, others: &Self) -> Self {
        Self {
            wall: self.wall.clone().or_else(|| others.wall.clone()),
            format: self.format.or(others.format),
            start: self.start.or(others.start),
            end: self.end.or(others.end),
            is_finite: self.is_finite,
        }
    }
}
