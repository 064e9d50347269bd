//! What to do about each of the libraries' errors, in terms of the command line.

use maze_io::{Problem, ReadError, WriteError};
use maze_nav::EndsError;

use crate::report::Message;

impl From<ReadError> for Message {
    fn from(ReadError { problem, place }: ReadError) -> Self {
        let verb = if matches!(problem, Problem::Io(_)) { "cannot read the input: " } else { "" };
        let message = Self::error(format_args!("{verb}{problem}")).at(place);
        advice(&problem).into_iter().fold(message, Self::help)
    }
}

fn advice(problem: &Problem) -> Option<String> {
    let advice = match problem {
        Problem::Empty => "name a file or pipe a maze in; `maze-cli solve --samples` uses the built-in ones",
        Problem::NoMaze => "a maze is rows of # for wall and . for floor, or a PNG or JPEG picture of one",
        Problem::NotText | Problem::BadEncoding => "save text as UTF-8, and a picture as PNG or JPEG",
        Problem::RaggedRow { .. } => {
            "make every row as long as the others, and put an empty line between mazes"
        }
        Problem::NotSquare(length) if *length > 9 => {
            let side = length.isqrt();
            let [less, more] = [side, side + 1].map(|side| format!("{side}x{side} has {}", side * side));
            return Some(format!(
                "look for a tile too many or too few ({less}, {more}); for one row, pass --input-format grid"
            ));
        }
        Problem::NotSquare(_) => "if this is a maze of one row, pass --input-format grid",
        Problem::StrayCharacter { .. } => {
            "correct it, or list every wall character with --wall to make the rest floor"
        }
        Problem::UnclearWall('0', '1') | Problem::UnclearWall('1', '0') => {
            "say which with --wall 1 or --wall 0; --input-format csv also takes 1 for wall"
        }
        Problem::UnclearWall(one, other) => {
            return Some(format!("say which with --wall '{one}' or --wall '{other}'"));
        }
        Problem::LoneCross => "give the goal with --end ROW,COL, or change the X to E",
        Problem::EndsOutside => "move the letters into the openings, or delete them",
        Problem::WallAbsent(_) => "correct --wall, or leave it out",
        Problem::BadCell => "each cell must be one character, such as # or 1",
        Problem::WrongSize(_) | Problem::LoneHeader => "look for missing rows, or correct or delete the size",
        Problem::BrokenDrawing => "walls run from post to post, and every room is as wide as the others",
        Problem::NotSquareGrid(_) => "crop it to one maze, with straight walls darker than its floor",
        _ => return None,
    };
    Some(advice.to_owned())
}

impl From<EndsError> for Message {
    fn from(error: EndsError) -> Self {
        Self::error(&error).help(match error {
            EndsError::NoOpening | EndsError::ManyOpenings(_) => {
                "choose the ends with --start ROW,COL and --end ROW,COL"
            }
            EndsError::NoEntrance | EndsError::ManyStarts(_) => "choose the start with --start ROW,COL",
            EndsError::OnWall(..) | EndsError::OffGrid(..) => {
                "--start and --end take ROW,COL, counted from 0 at the top left"
            }
        })
    }
}

impl From<WriteError> for Message {
    fn from(error: WriteError) -> Self {
        let message = Self::error(&error);
        match error {
            WriteError::Io(_) => message,
            WriteError::NotSquare(_) => message.help("use --format grid"),
            WriteError::TooManyFrames => message.help("trace a smaller maze, or use --method shortest"),
            WriteError::TooManyPixels | WriteError::TooLargeForFormat(_) => {
                message.help("use a smaller --tile-size, or a smaller maze")
            }
        }
    }
}
