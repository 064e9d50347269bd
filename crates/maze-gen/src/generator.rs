use std::{fmt, str::FromStr};

use maze_nav::{End, Markers, Maze, Named, Place, Position, Side, Size};

use crate::{
    Algorithm,
    algorithms::deitel,
    braid::braid,
    dice::Dice,
    doors::{self, Frame, Site},
    lattice,
};

/// The longest side for the two uniform algorithms, whose time grows with its square.
const MAX_UNIFORM_SIDE: usize = 65_535;

/// A number from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share(f64);

impl Share {
    /// `None` unless the value is from 0 to 1.
    pub fn new(value: f64) -> Option<Self> {
        (0.0..=1.0).contains(&value).then_some(Self(value.abs()))
    }

    /// This share of `whole`, rounded down.
    pub fn of(self, whole: usize) -> usize {
        // Counting in billionths keeps 0.29 of 100 at 29, where floating point alone gives 28.999…
        const BILLION: u64 = 1_000_000_000;
        ((self.0 * BILLION as f64).round() as u64 * whole as u64 / BILLION) as usize
    }
}

impl From<Share> for f64 {
    fn from(share: Share) -> Self {
        share.0
    }
}

impl FromStr for Share {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or("expected a number from 0 to 1, such as 0.5")
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// All that decides a maze, apart from its seed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    /// The exact size in tiles, border included, from 3x3 up.
    pub size: Size,
    /// How the inside is made.
    pub algorithm: Algorithm,
    /// Where the entrance goes; by chance if `None`.
    pub start: Option<Place>,
    /// Where the exit goes; by chance if `None`.
    pub goal: Option<Place>,
    /// For Deitel's algorithm, the share of inner tiles that are floor.
    pub density: Option<Share>,
    /// For Deitel's algorithm, whether to lay no route first, as in the handout.
    pub allow_unsolvable: bool,
    /// For the other algorithms, the share of dead ends to open into loops.
    pub braid: Option<Share>,
}

impl Recipe {
    /// A recipe with every option at its default.
    pub fn new(size: Size, algorithm: Algorithm) -> Self {
        Self { size, algorithm, start: None, goal: None, density: None, allow_unsolvable: false, braid: None }
    }
}

/// Why a recipe cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    /// No room for a border and an inside.
    #[error("a maze needs at least 3 rows and 3 columns, and {0} has not")]
    TooSmall(Size),
    /// A side too long for a random walk.
    #[error("{} takes time in the square of the longer side, so its limit is 65,535 tiles a side", .0.name())]
    TooLongToWalk(Algorithm),
    /// An option, by name, that means nothing to the algorithm.
    #[error("--{} does not apply to the {} algorithm", .0, .1.name())]
    DoesNotApply(&'static str, Algorithm),
    /// An end that is neither a door nor a room of a perfect maze.
    #[error("the {end} cannot be at {asked}; the nearest place for it is {nearest}")]
    BadDoor {
        /// Which door.
        end: End,
        /// Where it was asked for.
        asked: Position,
        /// A place that works.
        nearest: Position,
    },
    /// A side with no room for two doors.
    #[error("the {0} side is too short for both ends")]
    SideTooShort(Side),
    /// An end named by a character.
    #[error("a new maze has no characters to name its {0} by")]
    NoCharacters(End),
    /// Doors that would make one opening.
    #[error("the start and the end would make a single opening; the end could go at {instead}")]
    DoorsTouch {
        /// A place for the exit that works.
        instead: Position,
    },
}

/// A recipe that has been checked, so that any seed makes a maze.
#[derive(Clone, Copy, Debug)]
pub struct Generator {
    recipe: Recipe,
    frame: Frame,
    sites: [Option<Site>; 2],
}

impl Generator {
    /// Checks a recipe and fills in its defaults.
    pub fn new(mut recipe: Recipe) -> Result<Self, RecipeError> {
        let Recipe { size, algorithm, .. } = recipe;
        if size.rows().min(size.cols()) < 3 {
            return Err(RecipeError::TooSmall(size));
        }
        let is_uniform = matches!(algorithm, Algorithm::Wilson | Algorithm::AldousBroder);
        if is_uniform && size.rows().max(size.cols()) > MAX_UNIFORM_SIDE {
            return Err(RecipeError::TooLongToWalk(algorithm));
        }
        let has_rooms = algorithm.is_perfect();
        let misplaced = [
            ("density", has_rooms && recipe.density.is_some()),
            ("allow-unsolvable", has_rooms && recipe.allow_unsolvable),
            ("braid", !has_rooms && recipe.braid.is_some()),
        ];
        if let Some((option, _)) = misplaced.into_iter().find(|&(_, is_misplaced)| is_misplaced) {
            return Err(RecipeError::DoesNotApply(option, algorithm));
        }
        let frame = Frame { size, has_rooms };
        let sites = frame.resolve(recipe.start, recipe.goal)?;
        if !has_rooms {
            // Without a route laid first, it takes more floor for both outcomes to be common.
            recipe.density.get_or_insert(Share(if recipe.allow_unsolvable { 0.7 } else { 0.6 }));
        }
        Ok(Self { recipe, frame, sites })
    }

    /// The recipe, with its defaults filled in.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The maze for this seed. It has markers only if the openings do not tell its ends.
    pub fn generate(&self, seed: u64) -> Maze {
        let Recipe { size, algorithm, density, allow_unsolvable, braid: braiding, .. } = self.recipe;
        let dice = &mut Dice::new(seed);
        let doors @ [start, goal] = self.frame.choose(self.sites, dice);
        let grid = match algorithm.carver() {
            None => deitel::generate(size, doors, density.unwrap_or(Share(0.0)), !allow_unsolvable, dice),
            Some(carve) => {
                let mut passages = carve(lattice::rooms(size), dice);
                if let Some(share) = braiding {
                    braid(&mut passages, share, doors.map(|door| lattice::room_at(size, door)), dice);
                }
                let mut grid = lattice::lay(size, &passages);
                doors::cut(&mut grid, doors);
                grid
            }
        };
        let markers = if start < goal && size.on_border(start) && size.on_border(goal) {
            Markers::default()
        } else {
            Markers { starts: vec![start], goals: vec![goal] }
        };
        Maze { grid, markers }
    }

    /// A length that no shortest route of these mazes can pass.
    pub(crate) fn longest_route(&self) -> usize {
        let (size, rooms) = (self.recipe.size, lattice::rooms(self.recipe.size));
        if !self.frame.has_rooms {
            return (size.rows() - 2) * (size.cols() - 2) + 2;
        }
        // Every room, a passage between each and the next, both doors, and each crossing of a stretched line.
        let stretch =
            |side: usize, rooms_along: usize| if side.is_multiple_of(2) { rooms_along + 1 } else { 0 };
        2 * rooms.tiles() + 1 + stretch(size.rows(), rooms.cols()) + stretch(size.cols(), rooms.rows())
    }
}
