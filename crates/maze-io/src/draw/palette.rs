/// The colours of every picture. Each is also its index in a PNG's or GIF's palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Paper,
    Wall,
    Route,
    Start,
    Goal,
    /// A dead end that the walker has left.
    Abandoned,
    Walker,
}

pub const PALETTE: [[u8; 3]; 7] = [
    [0xff, 0xff, 0xff],
    [0x1b, 0x1f, 0x27],
    [0x3d, 0x8b, 0xfd],
    [0x14, 0xb0, 0x3c],
    [0xe5, 0x28, 0x28],
    [0xc9, 0xd6, 0xea],
    [0xff, 0xa2, 0x00],
];

impl Colour {
    pub fn rgb(self) -> [u8; 3] {
        PALETTE[self as usize]
    }
}

impl From<maze_nav::End> for Colour {
    fn from(end: maze_nav::End) -> Self {
        match end {
            maze_nav::End::Start => Self::Start,
            maze_nav::End::Goal => Self::Goal,
        }
    }
}
