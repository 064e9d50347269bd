//! The SVG back end: a path for each colour, in units of a tile.

use core::fmt::NumBuffer;
use std::io::{self, Write};

use super::{
    canvas::{Brush, Canvas, DOTS_PER_TILE, Dot, HAIRLINE},
    drawing::Drawing,
    palette::{Colour, Palette, Rgb, hex},
};

/// The bytes in one path. libxml2 refuses a file once it has looked ten megabytes ahead, which it may do over
/// several long attributes.
const PATH_BYTES: usize = 100_000;

/// `name` says what the picture is of, and holds nothing that XML would take for markup.
pub fn write(
    drawing: &Drawing,
    name: &str,
    tile: usize,
    palette: &Palette,
    out: &mut impl Write,
) -> io::Result<()> {
    let rounded = |tiles: f64| (tiles * DOTS_PER_TILE).round() / DOTS_PER_TILE;
    let ([x, y], [across, down]) = (drawing.bounds()[0].map(rounded), drawing.extent().map(rounded));
    let [width, height] = [across, down].map(|tiles| (tiles * tile as f64).round());
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x} {y} {across} {down}">
<title>{name}</title>
<rect x="{x}" y="{y}" width="{across}" height="{down}" fill="{}"/>"#,
        hex(palette.of(Colour::Paper)),
    )?;
    let mut svg = Svg { out, failure: None, style: String::new(), path: Vec::new(), at: [0; 2] };
    drawing.paint(palette, &mut svg);
    drawing.paint_spots(palette, &mut svg);
    svg.end_path();
    svg.failure.map_or_else(|| out.write_all(b"</svg>\n"), Err)
}

struct Svg<'a, W> {
    out: &'a mut W,
    failure: Option<io::Error>,
    style: String,
    path: Vec<u8>,
    at: Dot,
}

impl<W: Write> Svg<'_, W> {
    fn put(&mut self, parts: &[&[u8]]) {
        if self.failure.is_none() {
            self.failure = parts.iter().try_for_each(|part| self.out.write_all(part)).err();
        }
    }

    fn end_path(&mut self) {
        let (style, mut path) = (self.style.clone(), std::mem::take(&mut self.path));
        if !path.is_empty() {
            self.put(&[b"<path ", style.as_bytes(), b" d=\"", &path, b"\"/>\n"]);
        }
        path.clear();
        self.path = path;
    }

    /// A letter or a space, and a length with no needless digits.
    #[inline]
    fn number(&mut self, before: u8, dots: i32) {
        let (whole, part) = (dots.unsigned_abs() / 100, (dots.unsigned_abs() % 100) as u8);
        self.path.push(before);
        if dots < 0 {
            self.path.push(b'-');
        }
        whole.format_into(&mut NumBuffer::new()).bytes().for_each(|digit| self.path.push(digit));
        if part > 0 {
            self.path.extend_from_slice(&[b'.', b'0' + part / 10, b'0' + part % 10]);
            self.path.truncate(self.path.len() - usize::from(part % 10 == 0));
        }
    }

    /// A point, as a step from where the path stands.
    #[inline]
    fn step(&mut self, before: u8, to: Dot) {
        self.number(before, to[0] - self.at[0]);
        self.number(b' ', to[1] - self.at[1]);
    }
}

impl<W: Write> Canvas for Svg<'_, W> {
    fn begin(&mut self, colour: Rgb, brush: Brush) {
        self.end_path();
        let colour = hex(colour);
        let (fill, width, ends) = match brush {
            Brush::Line(width) => ("none", width, r#"stroke-linecap="round" stroke-linejoin="round""#),
            Brush::Fill => (&*colour, HAIRLINE, r#"stroke-linejoin="round""#),
            Brush::Blocks(width) => (&*colour, width, r#"stroke-linecap="square""#),
        };
        self.style = format!(
            r#"fill="{fill}" stroke="{colour}" stroke-width="{}" {ends}"#,
            (width * 100.0).round() / 100.0
        );
    }

    #[inline]
    fn move_to(&mut self, to: Dot) {
        if self.path.len() > PATH_BYTES {
            self.end_path();
        }
        self.number(b'M', to[0]);
        self.number(b' ', to[1]);
        self.at = to;
    }

    #[inline]
    fn line_to(&mut self, to: Dot) {
        match [to[0] - self.at[0], to[1] - self.at[1]] {
            [across, 0] => self.number(b'h', across),
            [0, down] => self.number(b'v', down),
            _ => self.step(b'l', to),
        }
        self.at = to;
    }

    fn curve_to(&mut self, dots: [Dot; 3]) {
        b"c  ".iter().zip(dots).for_each(|(&before, to)| self.step(before, to));
        self.at = dots[2];
    }

    fn arc(&mut self, from: Dot, to: Dot) {
        let [[x0, y0], [x1, y1]] = [from, to].map(|it| it.map(f64::from));
        let radius = (((x0 * x0 + y0 * y0).sqrt() / 10.0).round() * 10.0) as i32;
        self.number(b'a', radius);
        self.number(b' ', radius);
        self.path.extend_from_slice(if x0 * y1 > y0 * x1 { b" 0 0 1" } else { b" 0 0 0" });
        self.step(b' ', to);
        self.at = to;
    }

    #[inline]
    fn block(&mut self, top_left @ [left, top]: Dot, bottom_right @ [right, bottom]: Dot) {
        self.move_to(top_left);
        if left == right || top == bottom {
            return self.line_to(bottom_right);
        }
        for corner in [[right, top], bottom_right, [left, bottom]] {
            self.line_to(corner);
        }
        self.path.push(b'z');
    }

    fn spot(&mut self, colour: Rgb, centre: Dot, width: f32) {
        self.end_path();
        let ([x, y], radius) = (centre.map(|dots| f64::from(dots) / DOTS_PER_TILE), width / 2.0);
        self.put(&[format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius:.2}\" fill=\"{}\"/>\n", hex(colour))
            .as_bytes()]);
    }
}
