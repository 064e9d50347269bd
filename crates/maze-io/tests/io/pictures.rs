//! Pictures that other programs drew.

use image::codecs::jpeg::JpegEncoder;
use maze_nav::{End, Grid, Maze, Position, Size, TileSet};
use proptest::{prelude::*, sample::select};

use crate::{mazes, read_mazes, seeded};

const WHITE: [u8; 3] = [255; 3];

/// The width, height and RGB pixels of a maze whose even lines are `wall` pixels thick and odd ones `room`.
fn paint(maze: &Maze, [wall, room]: [f64; 2], margin: usize, ink: [u8; 3]) -> (u32, u32, Vec<u8>) {
    let size = maze.grid.size();
    let [height, width] = [size.rows(), size.cols()]
        .map(|side| ((side / 2) as f64 * (wall + room) + wall).round() as usize + 2 * margin);
    let tile = |pixel: usize| {
        let along = pixel as f64 - margin as f64 + 0.5;
        if along < 0.0 {
            usize::MAX
        } else {
            2 * (along / (wall + room)) as usize + usize::from(along % (wall + room) > wall)
        }
    };
    let colour = |at: Position| match maze.markers.iter().find(|marker| marker.1 == at) {
        Some((End::Start, _)) => [0, 190, 0],
        Some((End::Goal, _)) => [230, 20, 20],
        None if size.contains(at) && !maze.grid.is_floor(at) => ink,
        None => WHITE,
    };
    let pixels =
        (0..height).flat_map(|y| (0..width).map(move |x| Position::new(tile(y), tile(x)))).flat_map(colour);
    (width as u32, height as u32, pixels.collect())
}

fn png((width, height, pixels): (u32, u32, Vec<u8>)) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

fn jpeg((width, height, pixels): (u32, u32, Vec<u8>)) -> Vec<u8> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 80)
        .encode(&pixels, width, height, image::ExtendedColorType::Rgb8)
        .unwrap();
    file
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_scale_ink_and_margin_reads_back(
        mut maze in mazes(3..9),
        widths in select(&[[1.0, 1.0], [3.0, 3.0], [6.4, 6.4], [1.0, 7.0], [2.0, 14.0], [3.0, 10.5], [9.0, 4.0]][..]),
        margin in 0..12_usize,
        ink in select(&[[0; 3], [20, 30, 120], [180; 3], [120, 60, 20]][..]),
        [has_spots, is_jpeg] in any::<[bool; 2]>(),
    ) {
        if has_spots {
            maze.markers.add(End::Start, Position::new(3, 3));
            maze.markers.add(End::Goal, Position::new(1, 5));
        }
        let picture = paint(&maze, widths, margin, ink);
        let file = if is_jpeg && widths[0] >= 2.0 && widths[1] >= 4.0 { jpeg(picture) } else { png(picture) };
        prop_assert_eq!(read_mazes(&file), Ok(vec![maze]));
    }

    #[test]
    fn a_cut_file_is_refused(maze in mazes(3..6), percent in 1..90_usize) {
        for encode in [png, jpeg] {
            let file = encode(paint(&maze, [4.0, 4.0], 0, [0; 3]));
            prop_assert!(read_mazes(&file[..file.len() * percent / 100]).is_err());
        }
    }
}

#[test]
fn a_frame_round_the_page_is_not_taken_for_the_outer_wall() {
    let size = Size::new(15, 15).unwrap();
    let is_moat = |at: &Position| [at.row, at.col].iter().any(|line| [1, 13].contains(line));
    let floor = size
        .positions()
        .filter(|at| size.is_inner(*at) && (is_moat(at) || at.row % 2 == 1 && at.col % 4 != 2));
    let framed = Maze::new(Grid::from_floor(TileSet::of(size, floor)));
    assert!(read_mazes(&png(paint(&framed, [4.0, 4.0], 3, [0; 3]))).unwrap_err().contains("frame"));
}

#[test]
fn a_picture_past_the_limit_is_refused_from_its_header() {
    let mut file = Vec::new();
    drop(png::Encoder::new(&mut file, 40_000, 25_001).write_header());
    assert!(read_mazes(&file).unwrap_err().contains("1,000,000,000 pixels"));
}
