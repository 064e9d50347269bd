//! The steps by which a perfect maze is made, whatever its rooms.

use maze_nav::{Carved, Room};

use crate::{
    Algorithm, RecipeError, Share,
    algorithms::Carvable,
    braid::braid,
    dice::Dice,
    observer::Observer,
    placing::{Placing, Terminus},
};

#[derive(Clone, Debug)]
pub struct Carving<T> {
    pub rooms: T,
    algorithm: Algorithm,
    pub braid: Option<Share>,
}

impl<T: Carvable> Carving<T> {
    pub fn new(rooms: T, algorithm: Algorithm) -> Result<Self, RecipeError> {
        rooms.carver::<()>(algorithm).ok_or(RecipeError::NeedsRows(algorithm))?;
        Ok(Self { rooms, algorithm, braid: None })
    }

    /// The passages of a maze whose route ends in these rooms.
    pub fn passages(&self, ends: &[Room], dice: &mut Dice, observer: &mut impl Observer) -> T::Passages {
        let carve = self.rooms.carver(self.algorithm).expect("`new` found a carver");
        let mut passages = carve(&self.rooms, dice, observer);
        if let Some(share) = self.braid {
            braid(&self.rooms, &mut passages, share, ends, dice, observer);
        }
        passages
    }

    /// The passages and the ends.
    pub fn with_ends(
        &self,
        placing: &Placing,
        dice: &mut Dice,
        observer: &mut impl Observer,
    ) -> (T::Passages, [Terminus; 2]) {
        let early = placing.before_carving(&self.rooms, dice);
        let passages =
            self.passages(&early.iter().flatten().map(|end| end.room).collect::<Vec<_>>(), dice, observer);
        let ends = placing.after_carving(&Carved(&self.rooms, &passages), self.braid.is_some(), early);
        (passages, ends)
    }
}
