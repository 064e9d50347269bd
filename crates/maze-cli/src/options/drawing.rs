//! The flags that say how a picture or a page looks.

use std::{fs::File, io::Read, path::PathBuf};

use clap::Args;
use maze_io::{Colours, Font, Paper, Stationery, Title, WallWidth, Words, WriteOptions};

use super::values::between;
use crate::report::{Message, Source};

/// The largest collections of East Asian fonts are about half of this.
const MAX_FONT_BYTES: u64 = 250_000_000;

#[derive(Args)]
#[command(next_help_heading = "Pictures")]
pub struct PictureArgs {
    /// Pixels per tile, or to half a room [default: about 1,000 pixels on the longer side]
    #[arg(long, value_name = "PIXELS", value_parser = between(1, 1_000_000))]
    tile_size: Option<usize>,

    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Pictures")]
pub struct LookArgs {
    /// Walls from 0.1 (thin) to 1 (solid tiles) [default: thin for shapes, and for rooms in SVG and PDF; else 1]
    #[arg(long, value_name = "SHARE")]
    wall_width: Option<WallWidth>,

    /// CSS colours, such as navy,ivory,orange
    #[arg(long, visible_alias = "colors", value_name = "WALL,FLOOR,ROUTE")]
    colours: Option<Colours>,
}

#[derive(Args)]
#[command(next_help_heading = "PDF")]
pub struct PaperArgs {
    /// The title: above a worksheet, or on a book's cover and pages
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<Title>,

    /// a4, a5, letter, or a size such as 6x9in or 150x200mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,

    /// The words on the pages, in your language
    #[arg(long, value_name = "START,FINISH,MAZE,ANSWERS")]
    words: Option<Words>,

    /// A TrueType or OpenType font, for letters beyond Latin, Greek and Cyrillic
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

impl LookArgs {
    pub fn options(&self) -> WriteOptions {
        WriteOptions { wall_width: self.wall_width, colours: self.colours, ..WriteOptions::default() }
    }
}

impl PictureArgs {
    /// Whether any flag says how a picture is to be drawn.
    pub fn are_given(&self) -> bool {
        self.tile_size.is_some() || self.look.wall_width.is_some() || self.look.colours.is_some()
    }

    pub fn options(&self, is_picture: bool) -> Result<WriteOptions, Message> {
        if !is_picture && self.are_given() {
            return Err(Message::error("--tile-size, --wall-width and --colours apply only to pictures")
                .help("name a picture file with --output"));
        }
        Ok(WriteOptions { tile_size: self.tile_size, ..self.look.options() })
    }
}

impl PaperArgs {
    pub fn stationery(&self, is_pdf: bool) -> Result<Stationery, Message> {
        let (paper, title, words) = (self.paper, self.title.clone(), self.words.clone());
        if !is_pdf {
            let are_given = paper.is_some() || title.is_some() || words.is_some() || self.font.is_some();
            let refusal = || Message::error("--title, --paper, --words and --font apply only to a PDF");
            return if are_given {
                Err(refusal().help("name a .pdf file with --output"))
            } else {
                Ok(Stationery::default())
            };
        }
        let load = |path: &PathBuf| {
            let mut file = Vec::new();
            let read = File::open(path).and_then(|it| it.take(MAX_FONT_BYTES).read_to_end(&mut file));
            read.map_err(|error| Message::error(format_args!("cannot read {}: {error}", path.display())))?;
            Font::new(file).map_err(|error| Message::from(error).about(&Source::named(path.display())))
        };
        let stationery = Stationery { paper, title, words, font: self.font.as_ref().map(load).transpose()? };
        stationery.check()?;
        Ok(stationery)
    }
}
