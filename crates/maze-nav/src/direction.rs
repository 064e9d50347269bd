use std::fmt;

/// One of the four ways to move, numbered clockwise as in the Rowan handout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Direction {
    /// Up, toward row 0.
    North = 0,
    /// Right.
    East = 1,
    /// Down.
    South = 2,
    /// Left, toward column 0.
    West = 3,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction with this number, modulo 4.
    #[inline]
    pub const fn from_number(number: usize) -> Self {
        match number % 4 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    /// A quarter turn clockwise.
    #[inline]
    pub const fn right(self) -> Self {
        Self::from_number(self as usize + 1)
    }

    /// A half turn.
    #[inline]
    pub const fn back(self) -> Self {
        Self::from_number(self as usize + 2)
    }

    /// A quarter turn anticlockwise.
    #[inline]
    pub const fn left(self) -> Self {
        Self::from_number(self as usize + 3)
    }

    /// Whether it is north or south.
    #[inline]
    pub const fn is_upright(self) -> bool {
        (self as usize).is_multiple_of(2)
    }

    /// A step of length 1, as `x` rightward and `y` downward.
    pub const fn unit(self) -> [f64; 2] {
        [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]][self as usize]
    }

    /// `N`, `E`, `S` or `W`, in ASCII.
    #[inline]
    pub const fn letter(self) -> u8 {
        b"NESW"[self as usize]
    }

    /// The direction that [`letter`](Self::letter) spells this way.
    pub fn from_letter(letter: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.letter() == letter)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["north", "east", "south", "west"][*self as usize])
    }
}
