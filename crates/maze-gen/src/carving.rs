//! The steps by which a perfect maze is made, whatever its rooms.

use maze_nav::{Carved, Room};

use crate::{
    Share,
    accelerators::Ground,
    algorithms::Carver,
    braid::braid,
    dice::Dice,
    placing::{Placing, Terminus},
};

#[derive(Clone, Debug)]
pub struct Carving<T: Ground> {
    pub rooms: T,
    pub carve: Carver<T>,
    pub braid: Option<Share>,
}

impl<T: Ground> Carving<T> {
    /// The passages of a maze whose route ends in these rooms.
    pub fn passages(&self, ends: &[Room], dice: &mut Dice) -> T::Passages {
        let mut passages = (self.carve)(&self.rooms, dice);
        if let Some(share) = self.braid {
            braid(&self.rooms, &mut passages, share, ends, dice);
        }
        passages
    }

    /// The passages and the ends.
    pub fn with_ends(&self, placing: &Placing, dice: &mut Dice) -> (T::Passages, [Terminus; 2]) {
        let early = placing.before_carving(&self.rooms, dice);
        let passages = self.passages(&early.iter().flatten().map(|end| end.room).collect::<Vec<_>>(), dice);
        let ends = placing.after_carving(&Carved(&self.rooms, &passages), self.braid.is_some(), early);
        (passages, ends)
    }
}
