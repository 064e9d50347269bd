use maze_nav::{Markers, Maze, Rectangle};

use crate::{Recipe, algorithms::deitel, braid::braid, dice::Dice, doors, recipe::Inside};

impl Recipe {
    /// The maze for this seed. It has markers only if the openings do not tell its ends.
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
        let (size, lattice, dice) = (self.size(), self.frame.lattice, &mut Dice::new(seed));
        let ends @ [start, goal] = self.frame.choose(self.sites, dice);
        let grid = match self.inside {
            Inside::Scattered { lays_route, .. } => {
                deitel::generate(size, ends, self.density().unwrap_or_default(), lays_route, dice)
            }
            Inside::Rooms { carve, braid: share } => {
                let rooms = Rectangle::new(lattice.rooms());
                let mut passages = carve(&rooms, dice);
                if let Some(share) = share {
                    braid(
                        &rooms,
                        &mut passages,
                        share,
                        &ends.map(|end| rooms.room(lattice.room_at(end))),
                        dice,
                    );
                }
                let mut grid = lattice.lay(&passages, None);
                doors::cut(&mut grid, ends);
                grid
            }
        };
        let are_told = start < goal && size.on_border(start) && size.on_border(goal);
        Maze {
            grid,
            markers: if are_told {
                Markers::default()
            } else {
                Markers { starts: vec![start], goals: vec![goal] }
            },
        }
    }
}
