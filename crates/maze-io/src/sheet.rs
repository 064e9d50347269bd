use maze_nav::{End, Maze, Position, Route, Solution, TileSet};
use serde::Serialize;

use crate::{Format, Keys, Style, format::marker_for};

/// A maze with all that is to be shown of it, and how.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// The maze.
    pub maze: Maze,
    /// The format and characters.
    pub style: Style,
    /// The characters that marked the ends in the file, in reading order.
    pub letters: Vec<(Position, char)>,
    /// What solving it found, if it was solved for.
    pub solution: Option<Solution>,
    /// How it was made, if we made it.
    pub origin: Option<Origin>,
    /// Other keys for its JSON record.
    pub keys: Keys,
    /// Whether its rooms lie inside an outline, so that pictures leave the wall outside it blank.
    pub is_masked: bool,
    /// The tiles that were explored or walked, to show.
    pub visited: Option<Visited>,
    /// For each tile in reading order, the steps to it from the start or else -1, to show.
    pub distances: Option<Vec<i32>>,
}

/// The tiles that a method looked at, the route's included.
#[derive(Clone, Debug)]
pub struct Visited {
    /// Which they are.
    pub tiles: TileSet,
    /// Each once, in order. Only JSON shows this, so for other formats it may be left empty.
    pub order: Vec<Position>,
}

/// What it takes to make a maze again.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Origin {
    /// The algorithm's name.
    pub algorithm: &'static str,
    /// The maze's own seed.
    pub seed: u64,
    /// The share of floor, for Deitel's algorithm.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub density: Option<f64>,
    /// The share of dead ends opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub braid: Option<f64>,
}

impl Sheet {
    /// A bare maze.
    pub fn new(maze: Maze, style: impl Into<Style>) -> Self {
        Self {
            maze,
            style: style.into(),
            letters: Vec::new(),
            solution: None,
            origin: None,
            keys: Keys::default(),
            is_masked: false,
            visited: None,
            distances: None,
        }
    }

    /// Changes to a format's own characters. A file's usual letters stay; its other markers might not read back.
    pub fn set_format(&mut self, format: Format) {
        self.style = format.into();
        let is_usual =
            |&(_, letter): &(Position, char)| letter.is_alphabetic() && marker_for(letter).is_some();
        if !self.letters.iter().all(is_usual) {
            self.letters.clear();
        }
    }

    /// The same sheet, showing this route, or that there is none.
    pub fn with_route(self, route: Option<Route>) -> Self {
        Self { solution: Some(route.into()), ..self }
    }

    /// The route to show.
    pub fn route(&self) -> Option<&Route> {
        self.solution.as_ref()?.route.as_ref()
    }

    /// The markers that the openings cannot stand in for.
    pub(crate) fn needed_markers(&self) -> impl Iterator<Item = (End, Position)> {
        (self.is_masked || self.maze.needs_markers()).then(|| self.maze.markers.iter()).into_iter().flatten()
    }

    /// The letter to print on each end that shows one, in reading order.
    pub(crate) fn shown_letters(&self) -> Vec<(Position, char)> {
        let has_own = self.style.format != Format::Csv && !self.letters.is_empty();
        let own =
            |at| has_own.then_some(self.letters[self.letters.binary_search_by_key(&at, |it| it.0).ok()?].1);
        let usual = End::BOTH.map(|end| self.style.letter(end));
        let letter = |(end, at): (End, Position)| (at, own(at).unwrap_or(usual[end as usize]));
        let mut shown: Vec<_> = if has_own {
            self.maze.markers.iter().map(letter).collect()
        } else {
            self.needed_markers().map(letter).collect()
        };
        shown.sort_by_key(|&(at, _)| at);
        shown.dedup_by_key(|&mut (at, _)| at);
        shown
    }
}
