//! An accelerator: turns packed pixels into a set a byte at a time, so that a one-bit PNG is never unpacked.

use maze_nav::{Size, TileSet, bits};

/// The pixels whose index has 1 in `wanted`. An index is `depth` bits: 1 to 8, first pixel highest, or 16.
pub fn select(size: Size, depth: usize, rows: &[u8], wanted: &[u8]) -> TileSet {
    // For narrow indices, a table gives the bits of all the pixels in a byte at once.
    let per_byte = 8 / depth;
    let bits_of = |byte: usize| {
        let pixel = |at: usize| wanted[byte >> (8 - depth * (at + 1)) & ((1 << depth) - 1)];
        (0..per_byte).fold(0, |bits, at| bits | u64::from(pixel(at)) << at)
    };
    let table: [u64; 256] = std::array::from_fn(bits_of);
    let mut set = TileSet::new(size);
    for (row, pixels) in rows.chunks((size.cols() * depth).div_ceil(8)).take(size.rows()).enumerate() {
        for (at, (word, bytes)) in
            set.words_mut(row..row + 1).iter_mut().zip(pixels.chunks(8 * depth)).enumerate()
        {
            let bits = if depth == 16 {
                let pixels =
                    bytes.as_chunks().0.iter().map(|&pair| wanted[usize::from(u16::from_le_bytes(pair))]);
                pixels.rev().fold(0, |bits, pixel| bits << 1 | u64::from(pixel))
            } else {
                bytes.iter().rev().fold(0, |bits, &byte| bits << per_byte | table[usize::from(byte)])
            };
            *word = bits & bits::within(at, 0..size.cols());
        }
    }
    set
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_selects_as_looking_at_each_pixel_does() {
        let size = Size::new(3, 70).unwrap();
        for depth in [1, 2, 4, 8] {
            let pitch = (size.cols() * depth).div_ceil(8);
            let rows: Vec<u8> = (0..3 * pitch).map(|at| (at * at * 37 + at) as u8).collect();
            let wanted: Vec<u8> = (0..1 << depth).map(|index| u8::from(index % 3 == 1)).collect();
            let index = |row: usize, bit: usize| {
                usize::from(rows[row * pitch + bit / 8]) >> (8 - depth - bit % 8) & ((1 << depth) - 1)
            };
            let expected =
                TileSet::of(size, size.positions().filter(|at| wanted[index(at.row, at.col * depth)] == 1));
            assert_eq!(select(size, depth, &rows, &wanted), expected);
        }
    }
}
