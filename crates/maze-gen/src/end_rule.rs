use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// How the ends that were not placed are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum EndRule {
    /// Two doors at random, well apart.
    Doors,
    /// The two doors with the longest route between them.
    FarDoors,
    /// No doors, and two rooms at random.
    Rooms,
    /// No doors, and the two rooms with the longest route between them.
    FarRooms,
}
