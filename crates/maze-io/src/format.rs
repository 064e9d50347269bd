use maze_nav::End;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use unicode_width::UnicodeWidthChar;

/// The letters that mark each end, in either case. The first that a maze is not made of is the one written.
const MARKER_LETTERS: [&str; 2] = ["SAP^", "EGFBTZ"];

/// The end that a letter marks.
pub fn marker_for(letter: char) -> Option<End> {
    End::BOTH
        .into_iter()
        .find(|&end| MARKER_LETTERS[end as usize].chars().any(|it| it.eq_ignore_ascii_case(&letter)))
}

/// A form in which a maze can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    /// One character per tile.
    Grid,
    /// A space between tiles, as Deitel prints them.
    Spaced,
    /// All rows on one line, as Rowan stores them. Square mazes only.
    Flat,
    /// Two characters per tile, with `██` for wall.
    Blocks,
    /// A C, C++ or Java initialiser of character rows.
    Array,
    /// 1 for wall, 0 for floor, 2 for the start, 3 for the end and 4 for the route.
    Csv,
    /// One object per maze and line.
    Json,
    /// A `NumPy` array of mazes of one size, in `csv`'s numbers.
    Npy,
    /// A picture in pixels.
    Png,
    /// A scalable picture.
    Svg,
    /// A page per maze.
    Pdf,
}

impl Format {
    /// The format that a file name's extension, in lower case, stands for.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension {
            "jsonl" | "ndjson" => Some(Self::Json),
            "csv" | "json" | "npy" | "png" | "svg" | "pdf" => extension.parse().ok(),
            _ => None,
        }
    }

    /// Whether it is drawn rather than spelled.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Pdf)
    }

    /// Whether it spells tiles and nothing else.
    pub fn is_text(self) -> bool {
        !matches!(self, Self::Json | Self::Npy) && !self.is_picture()
    }

    /// Whether its bytes would garble a terminal.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Npy | Self::Png | Self::Pdf)
    }
}

/// A layout to read text in, where the text cannot speak for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum InputFormat {
    /// Each line is a row and each character a tile, spaces included.
    Grid,
    /// Every other character is a tile.
    Spaced,
    /// Each line is a whole square maze.
    Flat,
    /// Two characters make a tile, spaces included.
    Blocks,
    /// An array literal, in which 1 is wall if the tiles are digits.
    Array,
    /// Cells between commas, semicolons or tabs, in which 1 is wall if the tiles are digits.
    Csv,
    /// Our JSON records.
    Json,
}

/// A format, and the characters to spell it in. Make one from a [`Format`], or keep the one that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub(crate) format: Format,
    pub(crate) wall: char,
    pub(crate) floor: char,
    /// What stands between two tiles.
    pub(crate) separator: &'static str,
}

impl Style {
    /// The format.
    pub fn format(self) -> Format {
        self.format
    }

    /// The character for a wall.
    pub fn wall(self) -> char {
        self.wall
    }

    /// The character for a marked tile: the usual one, unless the maze is made of it.
    pub(crate) fn mark(self, usual: char) -> char {
        match self.format {
            Format::Csv => {
                if usual == 'x' {
                    '5'
                } else {
                    '4'
                }
            }
            _ if [self.wall, self.floor].map(char::width) == [Some(2); 2] => {
                if usual == 'x' {
                    'ｘ'
                } else {
                    '＋'
                }
            }
            _ if usual == 'x' => self.first_unused(['x', '~', ':']),
            _ => self.first_unused([usual, '+', '*', 'o']),
        }
    }

    /// The character for an end that has no letter of its own.
    pub(crate) fn letter(self, end: End) -> char {
        match self.format {
            Format::Csv => ['2', '3'][end as usize],
            _ => self.first_unused(MARKER_LETTERS[end as usize].chars()),
        }
    }

    fn first_unused(self, choices: impl IntoIterator<Item = char>) -> char {
        choices.into_iter().find(|choice| ![self.wall, self.floor].contains(choice)).unwrap_or('?')
    }
}

impl From<Format> for Style {
    fn from(format: Format) -> Self {
        let (wall, floor, separator) = match format {
            Format::Spaced => ('#', '.', " "),
            Format::Blocks => ('█', ' ', ""),
            Format::Array => ('#', '.', ","),
            Format::Csv => ('1', '0', ","),
            _ => ('#', '.', ""),
        };
        Self { format, wall, floor, separator }
    }
}
