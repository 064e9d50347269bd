//! The picture reader: on whole files, and on raw pixels, since a mutated file seldom gets past its decoder.
#![no_main]

use maze_io::ReadOptions;

const COLOURS: [u8; 24] =
    [255, 255, 255, 0, 0, 0, 255, 255, 255, 0, 0, 0, 170, 170, 170, 0, 200, 0, 220, 0, 0, 0, 0, 220];

/// A PNG of the bytes, as colours: the first gives the width, and the second how much to enlarge it.
fn as_png(bytes: &[u8]) -> Option<Vec<u8>> {
    let [width, zoom, tiles @ ..] = bytes else { return None };
    let (width, zoom) = (usize::from(width % 48) + 1, usize::from(zoom % 4) + 1);
    let enlarged =
        |row: &[u8]| row.iter().flat_map(|tile| [tile % 8].repeat(zoom)).collect::<Vec<_>>().repeat(zoom);
    let pixels: Vec<u8> = tiles.chunks_exact(width).flat_map(enlarged).collect();
    let mut file = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut file, (width * zoom) as u32, (tiles.len() / width * zoom) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(&COLOURS[..]);
    encoder.set_compression(png::Compression::NoCompression);
    encoder.write_header().ok()?.write_image_data(&pixels).ok()?;
    Some(file)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if [&b"\x89PNG"[..], b"\xff\xd8\xff", b"GIF8", b"BM", b"RIFF"].iter().any(|it| bytes.starts_with(it)) {
        maze_fuzz::exercise(bytes, ReadOptions::default());
    } else if let Some(file) = as_png(bytes) {
        maze_fuzz::exercise(&file, ReadOptions::default());
    }
});
