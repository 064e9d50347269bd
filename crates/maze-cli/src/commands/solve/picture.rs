//! Solves one picture: exactly if it has a lattice, and otherwise as a maze of any shape.

use maze_io::{AnySheet, Format, Gap, Overlay, Photo, Placement, Problem, ReadOptions, Sheet, WriteOptions};
use maze_nav::{End, Place};
use maze_solve::Method;

use super::freeform;
use crate::{
    commands::solving::Solving,
    files::{
        batch::OutputAndRemark,
        encoding::{Encoded, Encoding},
    },
    report::Message,
};

const NAME_THE_ENDS: &str = "name the ends by their pixels, as in --start x=40,y=12 --end x=310,y=400";

pub struct PictureJob<'a> {
    pub encoding: &'a Encoding,
    pub options: &'a ReadOptions,
    pub solving: Solving,
    /// Whether a picture that is written is drawn anew, and is not the one that was read.
    pub is_redrawn: bool,
    pub is_jpeg: bool,
}

impl PictureJob<'_> {
    pub fn solve(&self, photo: &Photo, buffer: &mut Vec<u8>) -> OutputAndRemark {
        let (refusal, has_lattice) = match photo.tiles(self.options) {
            Ok((found, placement)) => match found.sheet.maze.ends() {
                Ok(_) => return self.solve_tiles(photo, found.sheet, &placement, buffer),
                Err(error) => (Message::from(error), true),
            },
            Err(error) => {
                let has_lattice = !matches!(error.problem, Problem::NotSquareGrid(_));
                (error.into(), has_lattice)
            }
        };
        // What is wrong with a lattice's ends is known exactly, and is the better thing to say.
        match self.solve_freeform(photo, buffer) {
            Err(_) if has_lattice => Err(refusal),
            result => result,
        }
    }

    fn solve_tiles(
        &self,
        photo: &Photo,
        mut sheet: Sheet,
        placement: &Placement,
        buffer: &mut Vec<u8>,
    ) -> OutputAndRemark {
        let remark = self.solving.tiles(&mut sheet)?;
        if !self.is_overlaid() {
            return Ok((self.encoding.encode(AnySheet::Tiles(sheet), buffer)?, remark));
        }
        // A picture of our own is drawn again as it was, which also takes off any old route.
        let tile_size =
            photo.own_tile_size().filter(|_| !self.is_jpeg && self.encoding.format == Some(Format::Png));
        if tile_size.is_some() {
            sheet.set_format(Format::Png);
            maze_io::encode(&sheet, &WriteOptions { tile_size, ..WriteOptions::default() }, buffer)?;
            return Ok((Encoded::Bytes(Gap::None), remark));
        }
        let points = sheet.route().map_or_default(|route| placement.corners(route));
        let overlay = Overlay { photo, points: &points, passage: placement.passage() };
        Ok((self.write(&overlay, Some(sheet), buffer)?, remark))
    }

    fn solve_freeform(&self, photo: &Photo, buffer: &mut Vec<u8>) -> OutputAndRemark {
        let point = |end: End| match self.options.place(end) {
            None => Ok(None),
            Some(Place::Point { x, y }) if x < photo.size().cols() && y < photo.size().rows() => {
                Ok(Some([x as f32, y as f32]))
            }
            Some(place @ Place::Point { .. }) => {
                Err(Message::error(format_args!("{place} is outside the picture")))
            }
            Some(_) => Err(Message::error("this maze has no square lattice, and so no rows or sides")
                .help(NAME_THE_ENDS)),
        };
        let given = [point(End::Start)?, point(End::Goal)?];
        let line = freeform::route(&photo.scene()?, given).map_err(|doubt| {
            Message::error(doubt).help(if given.contains(&None) {
                NAME_THE_ENDS
            } else {
                "check --start and --end, or crop a sharper picture to the maze"
            })
        })?;
        if let Some(method) = self.solving.method.filter(|&method| method != Method::Shortest) {
            return Err(Message::error(format_args!(
                "{method} needs tiles, and this maze has no square lattice"
            ))
            .help("leave out --method, and see the route with -o solved.png"));
        }
        if self.solving.shows_distances {
            return Err(Message::error("--distances needs tiles, and this maze has no square lattice")
                .help("leave it out, and see the route with -o solved.png"));
        }
        if !self.is_overlaid() {
            return Err(Message::error(
                "the route was found, but this maze has no square lattice to write as tiles",
            )
            .help("see it on your picture with -o solved.png, or list its points with --format json"));
        }
        Ok((self.write(&Overlay { photo, points: &line.points, passage: line.passage }, None, buffer)?, None))
    }

    fn is_overlaid(&self) -> bool {
        self.encoding.format == Some(Format::Json)
            || self.encoding.format == Some(Format::Png) && !self.is_redrawn
    }

    fn write(
        &self,
        overlay: &Overlay,
        sheet: Option<Sheet>,
        buffer: &mut Vec<u8>,
    ) -> Result<Encoded, Message> {
        match self.encoding.format {
            Some(Format::Json) => overlay.write_json(sheet, buffer),
            _ if self.is_jpeg => overlay.write_jpeg(buffer),
            _ => overlay.write_png(buffer),
        }?;
        Ok(Encoded::Bytes(Gap::None))
    }
}
