//! Mazes drawn with lines, such as `+--+` and `o---o`. H by W rooms become 2H+1 by 2W+1 tiles.

use maze_nav::Position;

use super::{Problem, ReadError, layout::greatest_common_divisor, meaning::marker_for, tiles::Tiles};

const DASHES: &str = "-─━═—–";
const BARS: &str = "|│┃║";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    Level,
    Upright,
    Blank,
    /// A post, or something written in a room.
    Other,
}

fn strokes(tiles: &Tiles) -> [Stroke; 256] {
    std::array::from_fn(|byte| match tiles.character(byte as u8) {
        dash if DASHES.contains(dash) => Stroke::Level,
        bar if BARS.contains(bar) => Stroke::Upright,
        ' ' => Stroke::Blank,
        _ => Stroke::Other,
    })
}

/// Whether the top is drawn in dashes, and bars stand below it.
pub fn is_one(tiles: &Tiles) -> bool {
    let has = |row: &[u8], wanted: &str| row.iter().any(|&byte| wanted.contains(tiles.character(byte)));
    tiles.rows.len() >= 3
        && tiles.rows[0].iter().take(80).any(|&byte| !byte.is_ascii() || byte == b'-' || byte == b'+')
        && [0, tiles.rows.len() - 1].iter().any(|&row| has(&tiles.rows[row], DASHES))
        && tiles.rows.iter().take(9).any(|row| has(row, BARS))
        && !tiles.rows.iter().any(|row| row.contains(&b'#'))
}

/// The rows of tiles, in `#`, `.`, `+` and the markers' letters.
pub fn to_tiles(drawing: &Tiles) -> Result<Vec<Vec<u8>>, ReadError> {
    let strokes = strokes(drawing);
    let stroke = |byte: u8| strokes[usize::from(byte)];
    let broken = |row, col| drawing.error(Problem::BrokenDrawing, Position::new(row, col));

    // A line of posts has dashes or begins with a post. Posts stand in their own columns and those of the bars.
    let is_post = |byte: u8| stroke(byte) == Stroke::Other && !is_writing(byte, drawing.rows[0][0]);
    let (mut across, mut down, mut width) = (0, 0, 0);
    for (row, bytes) in drawing.rows.iter().enumerate() {
        let has_posts = bytes.first().is_some_and(|&byte| is_post(byte))
            && bytes.iter().all(|&byte| byte != b'|')
            || bytes.iter().any(|&byte| stroke(byte) == Stroke::Level);
        if has_posts {
            down = greatest_common_divisor(down, row);
        }
        for (col, &byte) in bytes.iter().enumerate() {
            if row == 0 && is_post(byte) || stroke(byte) == Stroke::Upright {
                (across, width) = (greatest_common_divisor(across, col), width.max(col));
            }
        }
    }
    if across < 2 || down < 2 || !(drawing.rows.len() - 1).is_multiple_of(down) {
        return Err(broken(drawing.rows.len() - 1, 0));
    }

    let mut rows = vec![vec![b'.'; width / across * 2 + 1]; (drawing.rows.len() - 1) / down * 2 + 1];
    let tile_of = |at: usize, pitch: usize| at / pitch * 2 + usize::from(!at.is_multiple_of(pitch));
    for (row, bytes) in drawing.rows.iter().enumerate() {
        if bytes.len() > width + 1 {
            return Err(broken(row, width + 1));
        }
        let tiles = &mut rows[tile_of(row, down)];
        for col in 0..=width {
            let byte = bytes.get(col).copied().unwrap_or(b' ');
            let tile = &mut tiles[tile_of(col, across)];
            // A wall fills its whole span, so it must agree with the character before it there.
            let was_wall =
                if row % down == 0 { col % across > 1 } else { row % down > 1 }.then_some(*tile == b'#');
            match (row % down == 0, col % across == 0, stroke(byte)) {
                (true, true, _) => *tile = b'#',
                (true, false, Stroke::Level) | (false, true, Stroke::Upright) if was_wall != Some(false) => {
                    *tile = b'#';
                }
                (_, _, Stroke::Level | Stroke::Upright) => return Err(broken(row, col)),
                _ if was_wall == Some(true) => return Err(broken(row, col)),
                (_, _, Stroke::Blank) => {}
                _ if marker_for(char::from(byte)).is_some() => *tile = byte,
                _ if b"*+".contains(&byte) && *tile == b'.' => *tile = b'+',
                _ if b"*+.".contains(&byte) => {}
                _ if b"Xx".contains(&byte) => *tile = b'X',
                _ => return Err(broken(row, col)),
            }
        }
    }
    Ok(rows)
}

/// Whether a character in the top line is a marker or a mark in a doorway, and not a post like the corner.
fn is_writing(byte: u8, corner: u8) -> bool {
    byte != corner && (marker_for(char::from(byte)).is_some() || b"*.Xx".contains(&byte))
}
