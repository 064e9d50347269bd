//! Every text format but JSON: a glyph per tile, and something between tiles and between rows.

use std::io::{self, Write};

use maze_nav::{Grid, Position, TileSet};

use crate::{Format, Style};

/// Stand-ins for wall, floor and two marks, in a row that has yet to be spelled. Those for letters follow them.
const KINDS: [u8; 4] = [0, 1, 2, 3];
/// The terminal's codes for those four, and for a letter.
const COLOURS: [&str; 5] = ["\x1b[0;94m", "\x1b[0;2m", "\x1b[0;36m", "\x1b[0;1;33m", "\x1b[0;1;7m"];
const RESET: &str = "\x1b[0m";

/// What is printed over the floor.
pub struct Overlay<'a> {
    /// The tiles that were explored, and the route over them.
    pub marks: [Option<&'a TileSet>; 2],
    /// The usual character for each.
    pub usual: [char; 2],
    /// Letters in reading order. They hide marks.
    pub letters: &'a [(Position, char)],
}

pub fn write(
    grid: &Grid,
    overlay: &Overlay,
    style: Style,
    colour: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut characters =
        vec![style.wall, style.floor, style.mark(overlay.usual[0]), style.mark(overlay.usual[1])];
    for &(_, letter) in overlay.letters {
        if !characters[KINDS.len()..].contains(&letter) {
            characters.push(letter);
        }
    }
    let colour = colour && matches!(style.format, Format::Grid | Format::Spaced | Format::Blocks);
    let is_byte_per_tile = matches!(style.format, Format::Grid | Format::Flat)
        && !colour
        && characters.iter().all(char::is_ascii);
    let mut speller = (!is_byte_per_tile).then(|| Speller::new(style, &characters, colour));
    let bytes = if is_byte_per_tile { KINDS.map(|kind| characters[usize::from(kind)] as u8) } else { KINDS };
    let stand_in = |letter: char| match characters.iter().rposition(|&it| it == letter) {
        Some(kind) if !is_byte_per_tile => kind as u8,
        _ => letter as u8,
    };
    let (first, between, last) = match style.format {
        Format::Array => ("{{", "},\n {", "}}\n"),
        Format::Flat => ("", "", "\n"),
        _ => ("", "\n", "\n"),
    };
    // Without its size, a lone line would be read as a flat maze, and one or two digits as a size.
    let size = grid.size();
    if first.is_empty()
        && style.format != Format::Flat
        && (size.rows() == 1 || size.cols() < 3 && style.wall.is_ascii_digit())
    {
        writeln!(out, "{} {}", size.rows(), size.cols())?;
    }

    let mut row_bytes = vec![0; size.cols().next_multiple_of(8)];
    let mut letters = overlay.letters.iter().peekable();
    for row in 0..grid.size().rows() {
        let tiles = grid.floor().spell_row(row, [bytes[0], bytes[1]], &mut row_bytes);
        for (marks, &byte) in overlay.marks.iter().zip(&bytes[2..]) {
            if let Some(marks) = marks {
                marks.strip(row).columns().for_each(|col| tiles[col] = byte);
            }
        }
        while let Some(&(at, letter)) = letters.next_if(|(at, _)| at.row == row) {
            tiles[at.col] = stand_in(letter);
        }
        out.write_all(if row == 0 { first } else { between }.as_bytes())?;
        out.write_all(speller.as_mut().map_or(tiles, |speller| speller.spell(tiles)))?;
    }
    out.write_all(last.as_bytes())
}

/// A tile's text with the separator after it, padded so that one fixed-size copy writes it.
#[derive(Clone, Copy)]
struct Glyph {
    bytes: [u8; Self::ROOM],
    len: usize,
}

impl Glyph {
    const ROOM: usize = 16;

    fn new(character: char, style: Style) -> Self {
        let mut glyph = Self { bytes: [0; Self::ROOM], len: 0 };
        let characters: &[char] = match style.format {
            Format::Array => &['\'', character, '\''],
            Format::Blocks => &[character; 2],
            _ => &[character],
        };
        for character in characters.iter().copied().chain(style.separator.chars()) {
            glyph.len += character.encode_utf8(&mut glyph.bytes[glyph.len..]).len();
        }
        glyph
    }
}

/// Spells rows of [`KINDS`] and letters in a style whose tiles are not single bytes.
struct Speller {
    style: Style,
    glyphs: Vec<Glyph>,
    colour: bool,
    text: Vec<u8>,
}

impl Speller {
    fn new(style: Style, characters: &[char], colour: bool) -> Self {
        Self {
            style,
            glyphs: characters.iter().map(|&character| Glyph::new(character, style)).collect(),
            colour,
            text: Vec::new(),
        }
    }

    fn spell(&mut self, tiles: &[u8]) -> &[u8] {
        self.text.resize((tiles.len() + 1) * Glyph::ROOM * (1 + usize::from(self.colour)), 0);
        let (text, mut len) = (&mut self.text[..], 0);
        let mut last_colour = None;
        for &tile in tiles {
            if self.colour && last_colour.replace(tile) != Some(tile) {
                let code = COLOURS[usize::from(tile).min(KINDS.len())];
                text[len..][..code.len()].copy_from_slice(code.as_bytes());
                len += code.len();
            }
            let glyph = self.glyphs[usize::from(tile)];
            text[len..][..Glyph::ROOM].copy_from_slice(&glyph.bytes);
            len += glyph.len;
        }
        len -= self.style.separator.len();
        let end = if self.colour { RESET } else { "" };
        text[len..][..end.len()].copy_from_slice(end.as_bytes());
        &text[..len + end.len()]
    }
}
