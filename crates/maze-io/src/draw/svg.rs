//! The SVG back end: one path for the walls and one for the route, in units of a tile.

use std::io::{self, Write};

use maze_nav::Position;

use super::{
    drawing::{Drawing, Span},
    palette::Colour,
};
use crate::{Sheet, WriteOptions};

/// Spans in one path. libxml2 refuses a file once it has looked ten megabytes ahead, which it may do over
/// several long attributes.
const SPANS_PER_PATH: usize = 10_000;

pub fn write(sheet: &Sheet, options: &WriteOptions, out: &mut impl Write) -> io::Result<()> {
    let drawing = Drawing::for_print(sheet, options.wall_width);
    let (rows, cols) = (drawing.size().rows(), drawing.size().cols());
    let tile = options.tile_pixels(sheet.maze.grid.size());
    let (width, height) = (cols * tile, rows * tile);
    let [paper, wall, route] = [Colour::Paper, Colour::Wall, Colour::Route].map(hex);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-0.5 -0.5 {cols} {rows}">
<title>A maze of {} tiles</title>
<rect x="-0.5" y="-0.5" width="{cols}" height="{rows}" fill="{paper}"/>
<g fill="{wall}" stroke="{wall}" stroke-width="{}" stroke-linecap="square">"#,
        sheet.maze.grid.size(),
        drawing.wall_width,
    )?;
    out.write_all(b"<path d=\"")?;
    let mut spans = 0;
    drawing.merged_walls(|span| {
        spans += 1;
        if spans % SPANS_PER_PATH == 0 {
            out.write_all(b"\"/>\n<path d=\"")?;
        }
        wall_span(span, out)
    })?;
    out.write_all(b"\"/>\n</g>\n")?;

    // Each path begins where the last one ended, and their round caps meet.
    for from in (0..drawing.route.len().saturating_sub(1)).step_by(SPANS_PER_PATH) {
        let corners = &drawing.route[from..drawing.route.len().min(from + SPANS_PER_PATH + 1)];
        let width = drawing.route_width();
        let pen = r#"fill="none" stroke-linecap="round" stroke-linejoin="round""#;
        write!(out, r#"<path {pen} stroke="{route}" stroke-width="{width:.2}" d=""#)?;
        move_to(corners[0], out)?;
        for ends in corners.windows(2) {
            let is_level = ends[0].row == ends[1].row;
            if is_level { command(b'H', ends[1].col, out) } else { command(b'V', ends[1].row, out) }?;
        }
        out.write_all(b"\"/>\n")?;
    }
    for &(colour, Position { row, col }) in &drawing.spots {
        let radius = drawing.spot_width() / 2.0;
        writeln!(out, r#"<circle cx="{col}" cy="{row}" r="{radius:.2}" fill="{}"/>"#, hex(colour))?;
    }
    out.write_all(b"</svg>\n")
}

fn wall_span(Span { top_left, bottom_right }: Span, out: &mut impl Write) -> io::Result<()> {
    move_to(top_left, out)?;
    match (bottom_right.row - top_left.row, bottom_right.col - top_left.col) {
        (0, across) => command(b'h', across, out),
        (down, 0) => command(b'v', down, out),
        (down, across) => {
            command(b'h', across, out)?;
            command(b'v', down, out)?;
            command(b'H', top_left.col, out)?;
            out.write_all(b"z")
        }
    }
}

fn move_to(at: Position, out: &mut impl Write) -> io::Result<()> {
    command(b'M', at.col, out)?;
    command(b' ', at.row, out)
}

fn command(letter: u8, number: usize, out: &mut impl Write) -> io::Result<()> {
    out.write_all(&[letter])?;
    out.write_all(itoa::Buffer::new().format(number).as_bytes())
}

fn hex(colour: Colour) -> String {
    let [red, green, blue] = colour.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}
