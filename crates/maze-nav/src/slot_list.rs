/// A list that is written to first and counted after, so that adding to it on a condition leaves no branch for
/// the processor to guess. That is the hot spot of several algorithms.
#[derive(Clone, Debug)]
pub struct SlotList<T> {
    slots: Vec<T>,
    len: usize,
}

impl<T: Copy + Default> SlotList<T> {
    /// An empty list that may grow to `capacity` items. Its memory costs nothing until it is used.
    pub fn new(capacity: usize) -> Self {
        Self { slots: vec![T::default(); capacity + 1], len: 0 }
    }

    /// Adds an item if `condition` holds.
    #[inline]
    pub fn push_if(&mut self, condition: bool, item: T) {
        self.slots[self.len] = item;
        self.len += usize::from(condition);
    }

    /// Takes the last item.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(self.slots[self.len])
    }

    /// Removes all the items.
    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// The items, in order.
    #[inline]
    pub fn items(&self) -> &[T] {
        &self.slots[..self.len]
    }
}
