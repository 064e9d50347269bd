//! What our own pictures show.

use std::{io::Cursor, time::Duration};

use maze_io::{
    Animation, AnySheet, Book, BookPuzzle, Colours, Format, Length, MAX_FRAMES, Paper, ShapeSheet, Sheet,
    Stationery, WriteError, WriteOptions,
};
use maze_nav::{Direction, End, Grid, Maze, Mesh, MeshMaze, Position, Route, Shape, Topology};
use maze_solve::{Method, Tracing};

use crate::written;

/// Paper, wall, route, start, goal, abandoned and walker, in the order of the palette.
const INKS: &[u8] = b".#+SExW";

fn moves(letters: &str) -> Vec<Direction> {
    letters.bytes().filter_map(Direction::from_letter).collect()
}

fn sheet(rows: &[&str], route: &str, format: Format) -> Sheet {
    let route = Route { start: Position::new(1, 0), moves: moves(route) };
    Sheet::new(Maze::new(rows.join("\n").parse::<Grid>().unwrap()), format).with_route(Some(route))
}

fn rowan(format: Format) -> Sheet {
    sheet(&["#####", "..#.#", "#.#.#", "#...#", "###.#"], "ESSEES", format)
}

fn sketch(indices: impl Iterator<Item = u8>, width: usize) -> String {
    let inks: Vec<u8> = indices.map(|index| INKS[usize::from(index)]).collect();
    inks.chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n")
}

#[test]
fn png_pixels() {
    let mut sheet = rowan(Format::Png);
    sheet.maze.markers.add(End::Goal, Position::new(1, 3));
    let sketches = ["1", "0.3"].map(|width| {
        let file = written(
            &sheet,
            &WriteOptions { tile_size: Some(5), wall_width: width.parse().ok(), ..WriteOptions::default() },
        );
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut packed = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut packed).unwrap();
        assert_eq!((frame.width, frame.height, frame.bit_depth), (25, 25, png::BitDepth::Four));
        sketch(
            packed
                .chunks(frame.line_size)
                .flat_map(|row| row.iter().flat_map(|byte| [byte >> 4, byte & 15]).take(25)),
            25,
        )
    });
    insta::assert_snapshot!(sketches.join("\n\n"));
}

#[test]
fn svg_of_rooms_of_a_stretched_maze_and_of_a_scatter() {
    let stretched =
        sheet(&["######", ".....#", "#.##.#", "#.##.#", "#.##..", "######"], "EEEESSSE", Format::Svg);
    let scatter = sheet(&["####", "..##", "#...", "####"], "ESEE", Format::Svg);
    let files =
        [rowan(Format::Svg), stretched, scatter].map(|sheet| written(&sheet, &WriteOptions::default()));
    insta::assert_snapshot!(String::from_utf8(files.join(&b'\n')).unwrap());
}

#[test]
fn gif_frames_hold_only_what_changed() {
    let mut sheet = rowan(Format::Grid);
    sheet.solution = None;
    let (grid, ends) = (&sheet.maze.grid, &sheet.maze.ends().unwrap());
    let film = Tracing { grid, ends, method: Method::LeftHand };
    let animation = Animation::new(&film).unwrap();
    let mut file = Vec::new();
    let options = WriteOptions { tile_size: Some(5), ..WriteOptions::default() };
    animation.write(&sheet, &options, Duration::from_millis(50), &mut file).unwrap();

    let mut decoder = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
    let (mut screen, mut areas) = ([0; 25 * 25], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [top, left, width] = [frame.top, frame.left, frame.width].map(usize::from);
        for (at, &index) in
            frame.buffer.iter().enumerate().filter(|&(_, &index)| Some(index) != frame.transparent)
        {
            screen[(top + at / width) * 25 + left + at % width] = index;
        }
        areas.push(frame.buffer.len());
    }
    assert_eq!(areas, [[625].as_slice(), &[24; 10]].concat());
    insta::assert_snapshot!(sketch(screen.into_iter(), 25));

    let corridor: Maze = format!("S{}E", ".".repeat(MAX_FRAMES)).parse().unwrap();
    let endless = Tracing { grid: &corridor.grid, ends: &corridor.ends().unwrap(), method: Method::Bfs };
    assert!(matches!(Animation::new(&endless), Err(WriteError::TooManyFrames)));
}

/// The drawing commands of each page, after checking that the cross-reference table finds every object.
fn pages(pdf: &[u8]) -> Vec<String> {
    let after = |from: usize, text: &str| {
        memchr::memmem::find(&pdf[from..], text.as_bytes()).map(|at| from + at + text.len())
    };
    let table = String::from_utf8_lossy(&pdf[after(0, "\nxref\n").unwrap()..]);
    for (number, entry) in (1..).zip(table.lines().filter(|line| line.ends_with(" n "))) {
        assert!(pdf[entry[..10].parse().unwrap()..].starts_with(format!("{number} 0 obj").as_bytes()));
    }
    let streams = std::iter::successors(after(0, ">>\nstream\n"), |&from| after(from, ">>\nstream\n"));
    let unpacked = streams.map(|from| std::io::read_to_string(flate2::read::ZlibDecoder::new(&pdf[from..])));
    unpacked.map_while(Result::ok).collect()
}

#[test]
fn pdf_page() {
    let page = pages(&written(&rowan(Format::Pdf), &WriteOptions::default())).concat();
    insta::assert_snapshot!(
        page.lines()
            .filter(|line| !line.ends_with("Tj") && !line.ends_with("Tm"))
            .collect::<Vec<_>>()
            .join("\n")
    );
}

#[test]
fn a_book_keeps_its_title_as_text_and_its_keys_at_the_back() {
    let stationery = Stationery { title: ") Tj 0 0 m (\\".parse().ok(), ..Stationery::default() };
    let options = WriteOptions { stationery, ..WriteOptions::default() };
    let book = Book { options, gutter: Length::default(), has_cover: true, has_answers: true };
    let mut pdf = Vec::new();
    book.write(&vec![BookPuzzle { key: AnySheet::Tiles(rowan(Format::Pdf)), level: 1 }; 5], &mut pdf)
        .unwrap();
    let route = "0.23921569 0.54509807 0.99215686 RG";
    let routes = |page: &String| {
        page.split(route)
            .skip(1)
            .filter(|rest| rest.lines().nth(2).is_some_and(|it| it.ends_with(" m")))
            .count()
    };
    // The rule on the cover is in the route's colour.
    assert_eq!(pages(&pdf).iter().map(routes).collect::<Vec<_>>(), [1, 0, 0, 0, 0, 0, 4, 1]);
    assert!(!pages(&pdf).concat().contains("Tj 0 0 m"));
}

#[test]
fn a_letter_that_the_font_lacks_is_named() {
    let check = |title: &str| Stationery { title: title.parse().ok(), ..Stationery::default() }.check();
    assert!(check("Zoe\u{308}'s €5 book, Łukasz, λαβύρινθοι, лабиринты, מבוך").is_ok());
    assert!(matches!(check("A 迷路"), Err(WriteError::NoLetter('迷'))));
}

#[test]
fn sizes_and_colours_are_read_as_people_type_them() {
    assert_eq!(["8.5x11in", "8.5 in × 11 in", "LETTER"].map(str::parse), [Ok(Paper::LETTER); 3]);
    assert!(["6x9", "0x9in", "nanxinfin", "300x9in"].iter().all(|it| it.parse::<Paper>().is_err()));
    assert_eq!("1in".parse::<Length>(), "72pt".parse());
    let colours = Colours { wall: [0, 0, 128], floor: [255, 255, 224], route: [1, 2, 3] };
    assert_eq!("Navy, #ffffe0, rgb(1, 2, 3)".parse(), Ok(colours));
    assert!(
        ["red,red,blue", "red,white", "red,transparent,blue"].iter().all(|it| it.parse::<Colours>().is_err())
    );
}

#[test]
fn a_circle_is_drawn_with_arcs_and_a_smooth_route() {
    let mesh = Mesh::new(Shape::Circle, 1).unwrap();
    let mut passages = mesh.no_passages();
    for [room, other] in [[1, 2], [2, 0]] {
        mesh.open(&mut passages, room, mesh.way_to(room, other).unwrap());
    }
    let maze = MeshMaze { mesh, passages, doors: vec![(1, 2)], ends: [1, 0] };
    let sheet = ShapeSheet { path: Some(Some(vec![1, 2, 0])), ..ShapeSheet::new(maze, Format::Svg) };
    let mut svg = Vec::new();
    maze_io::encode_any(&AnySheet::Shape(sheet), &WriteOptions::default(), &mut svg).unwrap();
    insta::assert_snapshot!(String::from_utf8(svg).unwrap());
}
