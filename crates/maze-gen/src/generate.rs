use maze_nav::{Markers, Maze, Position};

use crate::{
    Recipe,
    algorithms::deitel,
    dice::Dice,
    doors,
    observer::Observer,
    recipe::{Inside, Sites},
};

impl Recipe {
    /// The maze for this seed. It has markers only if it has a mask, or the openings do not tell its ends.
    ///
    /// ```
    /// use maze_gen::{Algorithm, Recipe};
    ///
    /// let recipe = Recipe::new("9x13".parse()?, Algorithm::Kruskal)?.with_ends("top".parse().ok(), None)?;
    /// assert_eq!(recipe.generate(7).ends()?.entrance().row, 0);
    /// assert_eq!(recipe.generate(7), recipe.generate(7));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate(&self, seed: u64) -> Maze {
        self.generate_watched(seed, &mut ())
    }

    pub(crate) fn generate_watched(&self, seed: u64, observer: &mut impl Observer) -> Maze {
        let (size, lattice, dice) = (self.size(), self.frame.lattice, &mut Dice::new(seed));
        let (grid, [start, goal]) = match &self.inside {
            &Inside::Scattered { lays_route, sites, .. } => {
                let ends = self.frame.choose(sites, dice);
                (
                    deitel::generate(
                        size,
                        ends,
                        self.density().unwrap_or_default(),
                        lays_route,
                        dice,
                        observer,
                    ),
                    ends,
                )
            }
            Inside::Rooms { carving, sites } => {
                let (passages, ends): (_, [Position; 2]) = match sites {
                    Sites::OnFrame(sites) => {
                        let ends = self.frame.choose(*sites, dice);
                        (
                            carving.passages(
                                &ends.map(|end| carving.rooms.room(lattice.room_at(end))),
                                dice,
                                observer,
                            ),
                            ends,
                        )
                    }
                    Sites::Anywhere(placing) => {
                        let (passages, ends) = carving.with_ends(placing, dice, observer);
                        (passages, ends.map(|end| self.frame.tile_of(&carving.rooms, end)))
                    }
                };
                let mut grid = lattice.lay(&passages, carving.rooms.mask());
                doors::cut(&mut grid, ends);
                (grid, ends)
            }
        };
        let are_told = !self.has_mask() && start < goal && size.on_border(start) && size.on_border(goal);
        let markers =
            if are_told { Markers::default() } else { Markers { starts: vec![start], goals: vec![goal] } };
        Maze { grid, markers }
    }
}
