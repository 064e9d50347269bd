//! What to do about each of the libraries' errors, in terms of the command line.

use maze_gen::{FilmError, GradedError, MaskError, RecipeError};
use maze_io::{Problem, ReadError, ReadOptions, Remedy, WriteError};
use maze_nav::{EndsError, PlaceError};

use super::message::Message;

/// More readings than this are no help to list.
const MOST_REMEDIES: usize = 4;
const PLACES: &str =
    "a place is ROW,COL from 0, a character of the maze, a corner such as top-left, or a side";

impl From<ReadError> for Message {
    fn from(ReadError { problem, excerpt, remedies }: ReadError) -> Self {
        let verb = if matches!(problem, Problem::Io(_)) { "cannot read the input: " } else { "" };
        let message = Self::error(format_args!("{verb}{problem}")).at(excerpt.map(|it| *it));
        let offer = |Remedy { options, meaning }: &Remedy| format!("to take {meaning}: {}", flags(options));
        let offers = remedies.iter().take(MOST_REMEDIES).map(offer);
        advice(&problem, remedies.is_empty()).into_iter().chain(offers).fold(message, Self::help)
    }
}

/// Options as they would be typed into a shell.
fn flags(options: &ReadOptions) -> String {
    let values = [
        ("--input-format", options.format.map(|format| format.to_string())),
        ("--wall", options.wall.clone()),
        ("--start", options.start.map(|place| place.to_string())),
        ("--end", options.end.map(|place| place.to_string())),
    ];
    let typed = |(flag, value): (&str, Option<String>)| {
        let is_plain =
            value.as_ref()?.bytes().all(|byte| byte.is_ascii_alphanumeric() || b",-".contains(&byte));
        Some(format!(
            "{flag} {}",
            if is_plain { value? } else { shlex::try_quote(&value?).ok()?.into_owned() }
        ))
    };
    values.into_iter().filter_map(typed).collect::<Vec<_>>().join(" ")
}

fn advice(problem: &Problem, has_no_remedy: bool) -> Option<String> {
    let advice = match problem {
        Problem::Empty => "name a file or pipe a maze in; `maze-cli solve --samples` uses the built-in ones",
        Problem::NoMaze => "a maze is rows of # for wall and . for floor, or a PNG or JPEG picture of one",
        Problem::NotText | Problem::BadEncoding => "save text as UTF-8, and a picture as PNG or JPEG",
        Problem::Drawing(_) => "save it as a PNG, with `pdftoppm -png` or any viewer, and give that",
        Problem::Archive(_) => {
            "unpack it first, or pipe it through `zcat` or `unzip -p`; save a spreadsheet as CSV"
        }
        Problem::LineTooLong => "a file may have longer lines, so save the input and name the file",
        Problem::RaggedRow { .. } => {
            "make every row as long as the others, and put an empty line between mazes"
        }
        Problem::OutOfStep => "indent and space every row alike",
        Problem::NotSquare(length) if *length > 9 => {
            let side = length.isqrt();
            let [less, more] = [side, side + 1].map(|side| format!("{side}x{side} has {}", side * side));
            return Some(format!("look for a tile too many or too few: {less}, {more}"));
        }
        Problem::StrayTile { .. } => "if that is a slip, correct it",
        Problem::UnclearWall(..) if has_no_remedy => {
            "name the wall with --wall, and the ends with --start and --end"
        }
        Problem::MayBeEnds if has_no_remedy => "give the ends with --start ROW,COL and --end ROW,COL, from 0",
        Problem::Place(PlaceError::NoTiles(_)) => return None,
        Problem::Ends(_) | Problem::Place(_) => PLACES,
        Problem::EndsOutside => "move the letters into the openings, or delete them",
        Problem::WallAbsent(_) => "correct --wall, or leave it out",
        Problem::WrongSize(_) | Problem::LoneHeader => "look for missing rows, or correct or delete the size",
        Problem::BrokenDrawing => "walls run from post to post, and every room is as wide as the others",
        Problem::NotSquareGrid(_) => "a maze of any shape can still be solved, with `solve -o solved.png`",
        Problem::NoTiles(_) => "a shape can be solved, converted to a picture and measured by `stats`",
        _ => return None,
    };
    Some(advice.to_owned())
}

impl From<EndsError> for Message {
    fn from(error: EndsError) -> Self {
        let message = Self::error(&error);
        match error {
            EndsError::NoOpening | EndsError::ManyOpenings(_) => {
                message.help("choose the ends with --start PLACE and --end PLACE")
            }
            EndsError::NoEntrance | EndsError::ManyStarts(_) => {
                message.help("choose the start with --start PLACE")
            }
            EndsError::OnWall(..) | EndsError::OffGrid(..) => message,
        }
        .help(PLACES)
    }
}

impl From<WriteError> for Message {
    fn from(error: WriteError) -> Self {
        let message = Self::error(&error);
        match error {
            WriteError::Io(_) | WriteError::Miscounted(..) => message,
            WriteError::MixedSizes(..) => {
                message.help("write .jsonl, or put {n} in the name for a file each")
            }
            WriteError::NotSquare(_) | WriteError::OneColumn | WriteError::BlankSide(_) => {
                message.help("use --format grid")
            }
            WriteError::NoTiles(_) => {
                message.help("use --format json, or name a .png, .svg or .pdf file with --output")
            }
            WriteError::NoLetter(_) | WriteError::BadFont => message.help(
                "name a .ttf or .otf file that has every letter of the title and the words, and for a book the digits, with --font FILE",
            ),
            WriteError::GutterTooWide => message.help("use a smaller --gutter, or larger --paper"),
            WriteError::TooManyFrames => message.help("trace a smaller maze, or use --method shortest"),
            WriteError::TooManyPixels | WriteError::TooLargeForFormat(_) => {
                message.help("use a smaller --tile-size, or a smaller maze")
            }
        }
    }
}

impl From<RecipeError> for Message {
    fn from(error: RecipeError) -> Self {
        let message = Self::error(&error);
        match error {
            RecipeError::NeedsRows(_) => message.help(
                "shapes and masks take backtracker, hunt-and-kill, growing-tree, prim, kruskal, wilson and aldous-broder",
            ),
            RecipeError::TooLongToWalk(_) => message.help("--algorithm kruskal makes similar mazes at any length"),
            RecipeError::NoRooms(_) => message.help("use another --algorithm, or leave out --ends"),
            RecipeError::NothingToChoose(_) => message.help("leave out --ends, --start or --end"),
            _ => message,
        }
    }
}

impl From<MaskError> for Message {
    fn from(error: MaskError) -> Self {
        Self::error(&error).help(match error {
            MaskError::Empty | MaskError::Scraps => {
                "draw the inside solid: with # and no spaces in a text, or dark on light in a picture"
            }
            MaskError::TooThin(_) => {
                "use more --rooms, or make the shape thicker; a line drawing must be filled in"
            }
            MaskError::TooManyRooms => "use fewer --rooms",
        })
    }
}

impl From<GradedError> for Message {
    fn from(error: GradedError) -> Self {
        match error {
            GradedError::Recipe(error) => error.into(),
            GradedError::Mask(error) => error.into(),
            GradedError::TooFew(_) => Self::error(error).help("ask for fewer puzzles, or larger ones"),
            GradedError::Size(_) | GradedError::Mesh(_) => Self::error(error),
        }
    }
}

impl From<FilmError> for Message {
    fn from(error: FilmError) -> Self {
        Self::error(error).help("animate a smaller maze")
    }
}
