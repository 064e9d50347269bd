use crate::{Grid, Position};

/// Numbered places and the steps between them, which is all that measuring a maze needs.
pub trait Graph {
    /// A bound on the numbers of the places.
    fn places(&self) -> usize;

    /// The places that are one step from this one.
    fn next_to(&self, place: usize) -> impl Iterator<Item = usize>;
}

/// The places are the floor tiles, [numbered](crate::Size::number) in reading order.
impl Graph for Grid {
    fn places(&self) -> usize {
        self.size().tiles()
    }

    #[inline]
    fn next_to(&self, place: usize) -> impl Iterator<Item = usize> {
        let cols = self.size().cols();
        let strides = [cols.wrapping_neg(), 1, cols, usize::MAX];
        let ways = self.floor().ways_from(Position::new(place / cols, place % cols));
        ways.map(move |way| place.wrapping_add(strides[way as usize]))
    }
}
