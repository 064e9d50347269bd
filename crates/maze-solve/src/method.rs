use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A way to solve a maze. On a loop-free maze they all give the same route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// A most direct route.
    Shortest,
    /// Keep the left hand on the wall, as in the Rowan handout.
    LeftHand,
    /// Keep the right hand on the wall, as in Deitel's.
    RightHand,
    /// Chalk every passage, which finds a route whenever there is one.
    Tremaux,
}
