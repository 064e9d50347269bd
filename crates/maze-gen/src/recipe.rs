use maze_nav::{End, Grid, Lattice, Place, Rectangle, Size, TileSet};

use crate::{
    Algorithm, EndRule, RecipeError, Share,
    carving::Carving,
    doors::{Frame, Site},
    placing::Placing,
};

/// The longest side for the two uniform algorithms, whose time grows with its square.
const MAX_UNIFORM_SIDE: usize = 65_535;

/// All that decides a maze of tiles, apart from its seed. Each choice is checked as it is made, so any seed makes
/// a maze.
#[derive(Clone, Debug)]
pub struct Recipe {
    algorithm: Algorithm,
    pub(crate) frame: Frame,
    pub(crate) inside: Inside,
}

/// How the inside of a maze is made, with only the choices that apply to that.
#[derive(Clone, Debug)]
pub(crate) enum Inside {
    Scattered { density: Option<Share>, lays_route: bool, sites: [Option<Site>; 2] },
    Rooms { carving: Carving<Rectangle>, sites: Sites },
}

/// Where the start and the end go.
#[derive(Clone, Debug)]
pub(crate) enum Sites {
    /// In a whole rectangle, an end that is `None` gets a door in the side opposite the other.
    OnFrame([Option<Site>; 2]),
    Anywhere(Placing),
}

impl Recipe {
    /// A maze of exactly this size in tiles, border included, with every choice at its default.
    pub fn new(size: Size, algorithm: Algorithm) -> Result<Self, RecipeError> {
        let lattice = Lattice::of(size).ok_or(RecipeError::TooSmall(size))?;
        if algorithm.is_uniform() && size.rows().max(size.cols()) > MAX_UNIFORM_SIDE {
            return Err(RecipeError::TooLongToWalk(algorithm));
        }
        let inside = if algorithm.is_perfect() {
            Inside::Rooms {
                carving: Carving::new(Rectangle::new(lattice.rooms()), algorithm)?,
                sites: Sites::OnFrame([None; 2]),
            }
        } else {
            Inside::Scattered { density: None, lays_route: true, sites: [None; 2] }
        };
        Ok(Self { algorithm, frame: Frame { lattice, has_rooms: algorithm.is_perfect() }, inside })
    }

    /// A maze in the rooms that a [`Mask`](crate::Mask) gives, with two doors in its outline.
    pub fn masked(rooms: TileSet, algorithm: Algorithm) -> Result<Self, RecipeError> {
        let whole = Self::new(rooms.size().as_tiles()?, algorithm)?;
        if algorithm.is_uniform()
            && rooms.len() > MAX_UNIFORM_SIDE / 2
            && longest_way(&rooms) > MAX_UNIFORM_SIDE / 2
        {
            return Err(RecipeError::TooLongToWalk(algorithm));
        }
        let rooms = Rectangle::masked(rooms);
        let sites = Sites::Anywhere(Placing::new(&rooms, EndRule::Doors, [None, None])?);
        Ok(Self { inside: Inside::Rooms { carving: Carving::new(rooms, algorithm)?, sites }, ..whole })
    }

    /// Places the start and the end. One that is `None` is a door at random.
    pub fn with_ends(self, start: Option<Place>, goal: Option<Place>) -> Result<Self, RecipeError> {
        self.with_ends_by(EndRule::Doors, [start, goal])
    }

    /// Places the start and the end, and leaves any that is `None` to a rule.
    pub fn with_ends_by(
        mut self,
        rule: EndRule,
        [start, goal]: [Option<Place>; 2],
    ) -> Result<Self, RecipeError> {
        let (frame, is_on_frame) = (self.frame, rule == EndRule::Doors && !self.has_mask());
        match &mut self.inside {
            Inside::Scattered { sites, .. } if is_on_frame => *sites = frame.resolve(start, goal)?,
            Inside::Scattered { .. } => return Err(RecipeError::NoRooms(self.algorithm)),
            Inside::Rooms { sites, .. } if is_on_frame => {
                *sites = Sites::OnFrame(frame.resolve(start, goal)?);
            }
            Inside::Rooms { carving: Carving { rooms, .. }, sites } => {
                let choice =
                    |end, place: Option<Place>| place.map(|it| frame.choice(rooms, end, it)).transpose();
                *sites = Sites::Anywhere(Placing::new(
                    rooms,
                    rule,
                    [choice(End::Start, start)?, choice(End::Goal, goal)?],
                )?);
            }
        }
        Ok(self)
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
        let Inside::Rooms { carving, .. } = &mut self.inside else {
            return Err(RecipeError::NotPerfect(self.algorithm));
        };
        carving.braid = Some(share);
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
        let Inside::Scattered { density, lays_route, .. } = self.inside else { return None };
        // Without a route laid first, it takes more floor for both outcomes to be common.
        density.or(Share::new(if lays_route { 0.6 } else { 0.7 }))
    }

    /// The share of the dead ends that are opened, if any was asked for.
    pub fn braid(&self) -> Option<Share> {
        if let Inside::Rooms { carving, .. } = &self.inside { carving.braid } else { None }
    }

    /// Whether its rooms are those inside an outline.
    pub fn has_mask(&self) -> bool {
        matches!(&self.inside, Inside::Rooms { carving, .. } if carving.rooms.mask().is_some())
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

/// About the most steps between two of some rooms, with no wall among them. A winding mask is a long strip.
fn longest_way(rooms: &TileSet) -> usize {
    let (open, numbers) =
        (Grid::from_floor(rooms.clone()), || rooms.iter().map(|at| rooms.size().number(at)));
    let far = maze_solve::farthest_from(&open, numbers().next().unwrap_or(0), numbers());
    maze_solve::distances(&open, [far]).into_iter().max().unwrap_or(0) as usize
}
