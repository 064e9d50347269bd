/// A choice that users make by name, such as a method, an algorithm or a format.
pub trait Named: Copy + 'static {
    /// Every choice, in the order in which to list them.
    const ALL: &'static [Self];

    /// The name that users type.
    fn name(self) -> &'static str;

    /// The choice with this name.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }
}
