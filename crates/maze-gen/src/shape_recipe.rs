use maze_nav::{Mesh, MeshMaze, Place, PlaceError, Shape};

use crate::{
    Algorithm, EndRule, RecipeError, Share,
    carving::Carving,
    dice::Dice,
    placing::{Choice, Placing},
};

/// All that decides a round, hexagonal or triangular maze, apart from its seed.
///
/// ```
/// use maze_gen::{Algorithm, ShapeRecipe};
/// use maze_nav::{Mesh, Shape};
///
/// let maze = ShapeRecipe::new(Mesh::new(Shape::Triangle, 4)?, Algorithm::Wilson)?.generate(7);
/// assert_eq!(maze.pairs().count(), 15);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ShapeRecipe {
    algorithm: Algorithm,
    carving: Carving<Mesh>,
    placing: Placing,
}

impl ShapeRecipe {
    /// A circle is entered by a door and ends in its centre. Other shapes have two doors.
    pub fn new(mesh: Mesh, algorithm: Algorithm) -> Result<Self, RecipeError> {
        let placing = placing(&mesh, None, [None; 2])?;
        Ok(Self { algorithm, carving: Carving::new(mesh, algorithm)?, placing })
    }

    /// Places the start and the end at corners, sides or the centre, and leaves any that is `None` to a rule.
    pub fn with_ends_by(
        self,
        rule: Option<EndRule>,
        places: [Option<Place>; 2],
    ) -> Result<Self, RecipeError> {
        Ok(Self { placing: placing(self.mesh(), rule, places)?, ..self })
    }

    /// Opens this share of the dead ends into loops.
    pub fn with_braid(mut self, share: Share) -> Self {
        self.carving.braid = Some(share);
        self
    }

    /// The rooms.
    pub fn mesh(&self) -> &Mesh {
        &self.carving.rooms
    }

    /// The algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The share of the dead ends that are opened, if any was asked for.
    pub fn braid(&self) -> Option<Share> {
        self.carving.braid
    }

    /// The maze for this seed.
    pub fn generate(&self, seed: u64) -> MeshMaze {
        let (passages, ends) = self.carving.with_ends(&self.placing, &mut Dice::new(seed), &mut ());
        let doors = ends.iter().filter_map(|end| Some((end.room, end.door?))).collect();
        MeshMaze { mesh: self.mesh().clone(), passages, doors, ends: ends.map(|end| end.room) }
    }
}

fn placing(
    mesh: &Mesh,
    rule: Option<EndRule>,
    [start, mut goal]: [Option<Place>; 2],
) -> Result<Placing, RecipeError> {
    if mesh.shape() == Shape::Circle && rule.is_none() && start != Some(Place::Centre) {
        goal = goal.or(Some(Place::Centre));
    }
    let choice = |place| Choice::of(mesh, place).ok_or(PlaceError::NoTiles(place));
    let given = [start.map(choice).transpose()?, goal.map(choice).transpose()?];
    Placing::new(mesh, rule.unwrap_or(EndRule::Doors), given)
}
