use maze_nav::{Lattice, Place, Rectangle, Size};

use crate::{
    Algorithm, RecipeError, Share,
    algorithms::Carver,
    doors::{Frame, Site},
};

/// The longest side for the two uniform algorithms, whose time grows with its square.
const MAX_UNIFORM_SIDE: usize = 65_535;

/// All that decides a maze, apart from its seed. Each choice is checked as it is made, so any seed makes a maze.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    algorithm: Algorithm,
    pub(crate) frame: Frame,
    pub(crate) inside: Inside,
    /// Where the start and the end go; by chance if `None`.
    pub(crate) sites: [Option<Site>; 2],
}

/// How the inside of a maze is made, with only the choices that apply to that.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Inside {
    Scattered { density: Option<Share>, lays_route: bool },
    Rooms { carve: Carver<Rectangle>, braid: Option<Share> },
}

impl Recipe {
    /// A maze of exactly this size in tiles, border included, with every choice at its default.
    pub fn new(size: Size, algorithm: Algorithm) -> Result<Self, RecipeError> {
        let lattice = Lattice::of(size).ok_or(RecipeError::TooSmall(size))?;
        let is_uniform = matches!(algorithm, Algorithm::Wilson | Algorithm::AldousBroder);
        if is_uniform && size.rows().max(size.cols()) > MAX_UNIFORM_SIDE {
            return Err(RecipeError::TooLongToWalk(algorithm));
        }
        let inside = match algorithm.row_carver() {
            Some(carve) => Inside::Rooms { carve, braid: None },
            None => Inside::Scattered { density: None, lays_route: true },
        };
        Ok(Self {
            algorithm,
            frame: Frame { lattice, has_rooms: algorithm.is_perfect() },
            inside,
            sites: [None; 2],
        })
    }

    /// Places the start and the end. One that is `None` is left to chance.
    pub fn with_ends(self, start: Option<Place>, goal: Option<Place>) -> Result<Self, RecipeError> {
        Ok(Self { sites: self.frame.resolve(start, goal)?, ..self })
    }

    /// For Deitel's algorithm, makes this share of the inner tiles floor.
    pub fn with_density(mut self, share: Share) -> Result<Self, RecipeError> {
        let Inside::Scattered { density, .. } = &mut self.inside else {
            return Err(RecipeError::NotScattered(self.algorithm));
        };
        *density = Some(share);
        Ok(self)
    }

    /// For Deitel's algorithm, lays no route first, as in the handout.
    pub fn without_laid_route(mut self) -> Result<Self, RecipeError> {
        let Inside::Scattered { lays_route, .. } = &mut self.inside else {
            return Err(RecipeError::NotScattered(self.algorithm));
        };
        *lays_route = false;
        Ok(self)
    }

    /// For the other algorithms, opens this share of the dead ends into loops.
    pub fn with_braid(mut self, share: Share) -> Result<Self, RecipeError> {
        let Inside::Rooms { braid, .. } = &mut self.inside else {
            return Err(RecipeError::NotPerfect(self.algorithm));
        };
        *braid = Some(share);
        Ok(self)
    }

    /// The size in tiles.
    pub fn size(&self) -> Size {
        self.frame.size()
    }

    /// The algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The share of the inner tiles that are floor, if they are scattered.
    pub fn density(&self) -> Option<Share> {
        let Inside::Scattered { density, lays_route } = self.inside else { return None };
        // Without a route laid first, it takes more floor for both outcomes to be common.
        density.or(Share::new(if lays_route { 0.6 } else { 0.7 }))
    }

    /// The share of the dead ends that are opened, if any was asked for.
    pub fn braid(&self) -> Option<Share> {
        if let Inside::Rooms { braid, .. } = self.inside { braid } else { None }
    }

    /// A length that no shortest route of these mazes can pass.
    pub(crate) fn longest_route(&self) -> usize {
        let (size, rooms) = (self.size(), self.frame.lattice.rooms());
        if !self.frame.has_rooms {
            return (size.rows() - 2) * (size.cols() - 2) + 2;
        }
        // Every room, a passage between each and the next, both doors, and each crossing of a stretched line.
        let stretch =
            |side: usize, rooms_along: usize| if side.is_multiple_of(2) { rooms_along + 1 } else { 0 };
        2 * rooms.tiles() + 1 + stretch(size.rows(), rooms.cols()) + stretch(size.cols(), rooms.rows())
    }
}
