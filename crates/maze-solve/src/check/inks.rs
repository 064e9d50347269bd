//! Tells which characters of a picture are floor, which are the ends' letters, and which may be marks.

use maze_nav::{Ink, Picture, TileSet};

use super::{
    fault::{Fault, Rejection},
    puzzle::Puzzle,
};

/// Marks in any maze.
const SURE_MARKS: &str = "+X＋";
/// What programs print for floor, and so never for an end.
const USUAL_FLOORS: &str = "0._-·⬜";

pub fn is_sure_mark(ink: &Ink) -> bool {
    SURE_MARKS.contains(ink.symbol)
}

/// Whether a character stands on nothing but ends, where it may hide a mark.
pub fn is_letter(puzzle: &Puzzle, ink: &Ink) -> bool {
    !USUAL_FLOORS.contains(ink.symbol) && ink.tiles.iter().all(|at| puzzle.is_end(at))
}

/// The characters that are no end's letter.
pub fn body<'a>(puzzle: &Puzzle, picture: &'a Picture) -> impl Iterator<Item = &'a Ink> {
    picture.inks.iter().filter(|ink| is_sure_mark(ink) || !is_letter(puzzle, ink))
}

/// Whether some tile is blank, or shows the maze's own floor character.
pub fn has_plain_floor(picture: &Picture) -> bool {
    picture.inks.iter().map(|ink| ink.tiles.len()).sum::<usize>() < picture.floor.len()
}

/// The character that stands for floor, in a picture that has its own.
pub fn floor_ink<'a>(puzzle: &Puzzle, picture: &'a Picture) -> Option<&'a Ink> {
    let likelihood = |ink: &&Ink| (USUAL_FLOORS.contains(ink.symbol), ink.tiles.len());
    body(puzzle, picture).filter(|ink| !is_sure_mark(ink) && !has_plain_floor(picture)).max_by_key(likelihood)
}

/// The characters that are neither floor nor letters.
pub fn marks<'a>(puzzle: &Puzzle, picture: &'a Picture) -> impl Iterator<Item = &'a Ink> {
    let floor = floor_ink(puzzle, picture).map(|ink| ink.symbol);
    body(puzzle, picture).filter(move |ink| Some(ink.symbol) != floor)
}

pub fn is_marked(puzzle: &Puzzle, picture: &Picture) -> bool {
    marks(puzzle, picture).next().is_some()
}

/// Whether a character could be the route. A maze that is all route has no floor to tell it from.
pub fn may_be_route(puzzle: &Puzzle, picture: &Picture, ink: &Ink) -> bool {
    let is_floor = floor_ink(puzzle, picture).is_some_and(|floor| floor.symbol == ink.symbol);
    !(is_floor && USUAL_FLOORS.contains(ink.symbol) && body(puzzle, picture).count() == 1)
}

pub fn union<'a>(picture: &Picture, inks: impl Iterator<Item = &'a Ink>) -> TileSet {
    let mut all = TileSet::new(picture.floor.size());
    inks.for_each(|ink| all.add_all(&ink.tiles));
    all
}

pub fn check_walls(puzzle: &Puzzle, picture: &Picture) -> Result<(), Rejection> {
    if picture.floor == *puzzle.grid().floor() {
        return Ok(());
    }
    let changed = picture.floor.differences(puzzle.grid().floor());
    let marked = union(picture, marks(puzzle, picture));
    let fault = changed.iter().find(|&at| marked.contains(at)).map(Fault::ThroughWall).or_else(|| {
        let at = changed.iter().next()?;
        Some(if puzzle.grid().is_floor(at) { Fault::WallAdded(at) } else { Fault::WallRemoved(at) })
    });
    fault.map_or(Ok(()), |fault| Err(fault.shown_on(picture.floor.clone(), marked)))
}
