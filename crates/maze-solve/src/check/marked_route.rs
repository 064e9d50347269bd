//! Checks a maze with a route marked on it.

use maze_nav::{End, Ends, Grid, Ink, Picture, Position, Route, TileSet};

use super::{
    demand::RouteKind,
    fault::{Fault, Rejection},
    inks,
    puzzle::Puzzle,
};
use crate::{Method, find_route, shortest};

/// One reading of a picture.
struct Marks {
    /// The tiles of the character that is taken for the route.
    tiles: TileSet,
    /// The ends that show a letter, each of which may hide a mark.
    lettered: Vec<Position>,
}

impl Marks {
    fn new(puzzle: &Puzzle, picture: &Picture, route: Option<&Ink>) -> Self {
        let is_letter = |ink: &&Ink| match route {
            Some(route) => ink.symbol != route.symbol && inks::is_letter(puzzle, ink),
            None => !inks::is_sure_mark(ink) && inks::is_letter(puzzle, ink),
        };
        let lettered = picture.inks.iter().filter(is_letter).flat_map(|ink| ink.tiles.iter()).collect();
        Self { tiles: inks::union(picture, route.into_iter()), lettered }
    }
}

/// `models` are the puzzle's routes of this kind.
pub fn check(puzzle: &Puzzle, picture: &Picture, kind: RouteKind, models: &[Route]) -> Result<(), Rejection> {
    inks::check_walls(puzzle, picture)?;
    let reject = |fault: Fault, marks| Err(fault.shown_on(picture.floor.clone(), marks));
    let Some(model) = models.first() else {
        let marked = inks::union(picture, inks::marks(puzzle, picture));
        let first = marked.iter().next();
        return first.map_or(Ok(()), |at| reject(Fault::MarkedInVain(at), marked));
    };
    let fault_with = |route: Option<&Ink>| {
        let marks = Marks::new(puzzle, picture, route);
        let fault = match kind {
            _ if models.iter().any(|model| shows(&marks, model)) => None,
            RouteKind::Shortest => fault_of_shortest(puzzle, &marks, model),
            RouteKind::Any => fault_of_any(puzzle, &marks),
            hand => Some(fault_of_walker(puzzle, &marks, hand.method(), models)),
        };
        fault.or_else(|| third_mark(puzzle, picture, route))
    };

    // The likeliest reading comes first, and its fault is the one to tell.
    let on_model =
        |ink: &&Ink| (inks::is_sure_mark(ink), model.tiles().filter(|&at| ink.tiles.contains(at)).count());
    let likeliest = inks::marks(puzzle, picture).max_by_key(on_model);
    let Some(fault) = fault_with(likeliest) else { return Ok(()) };
    let is_other = |ink: &&Ink| {
        likeliest.is_none_or(|it| it.symbol != ink.symbol) && inks::may_be_route(puzzle, picture, ink)
    };
    if inks::body(puzzle, picture).filter(is_other).any(|ink| fault_with(Some(ink)).is_none()) {
        return Ok(());
    }
    let fault = match fault {
        Fault::Gap(at) if inks::marks(puzzle, picture).any(|ink| ink.tiles.contains(at)) => {
            Fault::MixedMarks(at)
        }
        fault => fault,
    };
    reject(fault, inks::union(picture, likeliest.into_iter()))
}

/// Beside the route, there may be a character for floor and one for dead ends.
fn third_mark(puzzle: &Puzzle, picture: &Picture, route: Option<&Ink>) -> Option<Fault> {
    let is_other =
        |ink: &&Ink| route.is_none_or(|it| it.symbol != ink.symbol && !inks::is_letter(puzzle, ink));
    let allowed = usize::from(!inks::has_plain_floor(picture)) + usize::from(route.is_some());
    inks::body(puzzle, picture).filter(is_other).nth(allowed)?.tiles.iter().next().map(Fault::ThirdMark)
}

/// Marks that touch themselves do not show their order. They must hang together, and have no tip but the ends.
fn fault_of_any(puzzle: &Puzzle, marks: &Marks) -> Option<Fault> {
    let route = match marked_route(puzzle, marks) {
        Ok(route) => route,
        Err(fault) => return Some(fault),
    };
    let mut all = marks.tiles.clone();
    for &at in marks.lettered.iter().chain([&route.start, &route.end()]) {
        all.insert(at);
    }
    let is_tip = |at: &Position| at.neighbours().into_iter().filter(|&near| all.contains(near)).count() < 2;
    let (mut has_start, mut has_goal) = (false, false);
    let is_stray = |&at: &Position| {
        let has_end = if puzzle.ends().is_start(at) { &mut has_start } else { &mut has_goal };
        !puzzle.is_end(at) || std::mem::replace(has_end, true)
    };
    let apart = marks.tiles.without(&all.reachable_from([route.start]));
    let stray = marks.tiles.iter().filter(is_tip).find(is_stray).or_else(|| apart.iter().next());
    stray.map(Fault::StrayMark)
}

/// The tiles on which the marks and the route disagree.
fn disagreements(marks: &Marks, route: &Route) -> TileSet {
    let mut tiles = marks.tiles.differences(&route.marks(marks.tiles.size()));
    marks.lettered.iter().for_each(|&at| tiles.remove(at));
    tiles
}

fn shows(marks: &Marks, route: &Route) -> bool {
    disagreements(marks, route).is_empty()
}

fn fault_of_shortest(puzzle: &Puzzle, marks: &Marks, model: &Route) -> Option<Fault> {
    let too_long = |route: &Route, follower| {
        let marked = route.marks(marks.tiles.size());
        let fork = model.tiles().find(|&at| !marked.contains(at)).or_else(|| first_stray(marks, model))?;
        (route.length() > model.length()).then(|| Fault::TooLong {
            length: route.length(),
            shortest: model.length(),
            fork,
            follower,
        })
    };
    let fault = match marked_route(puzzle, marks) {
        Ok(route) => first_stray(marks, &route).map(Fault::StrayMark).or_else(|| too_long(&route, None))?,
        Err(fault) => return Some(fault),
    };
    let as_follower = [Method::LeftHand, Method::RightHand].into_iter().find_map(|hand| {
        let route = find_route(puzzle.grid(), puzzle.ends(), hand).filter(|route| shows(marks, route))?;
        too_long(&route, Some(hand))
    });
    Some(as_follower.unwrap_or(fault))
}

fn fault_of_walker(puzzle: &Puzzle, marks: &Marks, method: Method, models: &[Route]) -> Fault {
    let nearest = models.iter().min_by_key(|model| disagreements(marks, model).len()).unwrap_or(&models[0]);
    let wrong = disagreements(marks, nearest);
    match (marked_route(puzzle, marks), nearest.tiles().find(|&at| wrong.contains(at))) {
        (Err(fault), _) => fault,
        (Ok(_), Some(missed)) => Fault::OtherRoute(method, missed),
        (Ok(_), None) => Fault::StrayMark(wrong.iter().next().unwrap_or(nearest.start)),
    }
}

fn first_stray(marks: &Marks, route: &Route) -> Option<Position> {
    marks.tiles.without(&route.marks(marks.tiles.size())).iter().next()
}

/// The shortest route that keeps to the marks, or why there is none. The maze must have a route.
fn marked_route(puzzle: &Puzzle, marks: &Marks) -> Result<Route, Fault> {
    let mut marked = Grid::from_floor(marks.tiles.clone());
    marks.lettered.iter().for_each(|&at| marked.set_floor(at));
    let marked_among = |tiles: &[Position]| tiles.iter().copied().filter(|&at| marked.is_floor(at)).collect();
    let ends = Ends::new(&marked, marked_among(puzzle.ends().starts()), marked_among(puzzle.ends().goals()));
    if let Some(route) = ends.as_ref().ok().and_then(|ends| shortest(&marked, ends)) {
        return Ok(route);
    }
    let entrance = puzzle.ends().entrance();
    if marks.tiles.is_empty() {
        return Err(Fault::Unmarked(entrance));
    }
    let ends = ends.map_err(|_| Fault::EndUnmarked(End::Start, entrance))?;

    // The gap is the first step of the best way on from the marks that the start does reach.
    let reached = marked.floor().reachable_from(ends.starts().iter().copied());
    let leads_on = |at: &Position| {
        at.neighbours().iter().any(|&near| puzzle.grid().is_floor(near) && !reached.contains(near))
    };
    let rest =
        Ends::new(puzzle.grid(), reached.iter().filter(leads_on).collect(), puzzle.ends().goals().to_vec());
    let onward = rest.ok().and_then(|rest| shortest(puzzle.grid(), &rest));
    let gap = onward.and_then(|route| route.tiles().nth(1)).unwrap_or(entrance);
    Err(if puzzle.ends().is_goal(gap) { Fault::EndUnmarked(End::Goal, gap) } else { Fault::Gap(gap) })
}
