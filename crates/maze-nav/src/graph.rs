use crate::{Grid, Position, bits};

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
        let spot = self.size().spot(Position::new(place / cols, place % cols));
        let ways = self.floor().around(spot).into_iter().rev().fold(0, |ways, way| ways << 1 | way);
        let strides = [cols.wrapping_neg(), 1, cols, usize::MAX];
        bits::ones_in(ways as u64).map(move |way| place.wrapping_add(strides[way % 4]))
    }
}
