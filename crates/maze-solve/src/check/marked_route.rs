//! Checks a maze with a route marked on it.

use maze_nav::{End, Ends, Grid, Position, Route, TileSet};

use super::{
    Attempt, Fault, Puzzle, Rejection,
    matching::{Candidates, check_walls},
};
use crate::{Method, find_route, shortest};

pub fn check<'a>(
    puzzle: &Puzzle,
    candidates: &Candidates<'a>,
    method: Method,
    has_words: bool,
) -> Result<(), Rejection<'a>> {
    let models = if method == Method::Shortest {
        Vec::from_iter(shortest(puzzle.grid(), &puzzle.ends))
    } else {
        routes_of(puzzle, method)
    };
    let Some(&attempt) = candidates.frames.last() else {
        // Where there is no route, words alone are a right answer.
        return if models.is_empty() && has_words {
            Ok(())
        } else {
            Err(candidates.nearest_miss(puzzle.grid()))
        };
    };
    check_walls(puzzle.grid(), attempt)?;
    let fault = match models.first() {
        None => attempt.marks.iter().next().map(Fault::MarkedInVain),
        Some(_) if models.iter().any(|model| shows(puzzle, attempt, model)) => None,
        Some(model) if method == Method::Shortest => fault_of_shortest(puzzle, attempt, model),
        Some(_) => Some(fault_of_walker(puzzle, attempt, method, &models)),
    };
    fault.map_or(Ok(()), |fault| Err(attempt.reject(fault)))
}

/// The method's route from each tile that may be the entrance.
fn routes_of(puzzle: &Puzzle, method: Method) -> Vec<Route> {
    puzzle.ways_round().iter().filter_map(|ends| find_route(puzzle.grid(), ends, method)).collect()
}

/// The tiles on which the attempt and the route disagree.
fn disagreements(puzzle: &Puzzle, attempt: &Attempt, route: &Route) -> TileSet {
    let mut tiles = attempt.marks.differences(&route.marks(attempt.marks.size()));
    puzzle.lettered_ends(attempt).for_each(|at| tiles.remove(at));
    tiles
}

fn shows(puzzle: &Puzzle, attempt: &Attempt, route: &Route) -> bool {
    disagreements(puzzle, attempt, route).is_empty()
}

fn fault_of_shortest(puzzle: &Puzzle, attempt: &Attempt, model: &Route) -> Option<Fault> {
    let too_long = |route: &Route, follower| {
        let marked = route.marks(attempt.marks.size());
        let fork = model.tiles().find(|&at| !marked.contains(at)).or_else(|| first_stray(attempt, model))?;
        (route.length() > model.length()).then(|| Fault::TooLong {
            length: route.length(),
            shortest: model.length(),
            fork,
            follower,
        })
    };
    let fault = match marked_route(puzzle, attempt) {
        Ok(route) => first_stray(attempt, &route).map(Fault::StrayMark).or_else(|| too_long(&route, None))?,
        Err(fault) => return Some(fault),
    };
    let as_follower = [Method::LeftHand, Method::RightHand].into_iter().find_map(|hand| {
        let route =
            find_route(puzzle.grid(), &puzzle.ends, hand).filter(|route| shows(puzzle, attempt, route))?;
        too_long(&route, Some(hand))
    });
    Some(as_follower.unwrap_or(fault))
}

fn fault_of_walker(puzzle: &Puzzle, attempt: &Attempt, method: Method, models: &[Route]) -> Fault {
    let nearest =
        models.iter().min_by_key(|model| disagreements(puzzle, attempt, model).len()).unwrap_or(&models[0]);
    let wrong = disagreements(puzzle, attempt, nearest);
    match (marked_route(puzzle, attempt), nearest.tiles().find(|&at| wrong.contains(at))) {
        (Err(fault), _) => fault,
        (Ok(_), Some(missed)) => Fault::OtherRoute(method, missed),
        (Ok(_), None) => Fault::StrayMark(wrong.iter().next().unwrap_or(nearest.start)),
    }
}

fn first_stray(attempt: &Attempt, route: &Route) -> Option<Position> {
    attempt.marks.without(&route.marks(attempt.marks.size())).iter().next()
}

/// The shortest route that keeps to the marks, or why there is none. The maze must have a route.
fn marked_route(puzzle: &Puzzle, attempt: &Attempt) -> Result<Route, Fault> {
    let mut marked = Grid::from_floor(attempt.marks.clone());
    puzzle.lettered_ends(attempt).for_each(|at| marked.set_floor(at));
    let marked_among = |tiles: &[Position]| tiles.iter().copied().filter(|&at| marked.is_floor(at)).collect();
    let ends = Ends::new(&marked, marked_among(puzzle.ends.starts()), marked_among(puzzle.ends.goals()));
    if let Some(route) = ends.as_ref().ok().and_then(|ends| shortest(&marked, ends)) {
        return Ok(route);
    }
    let entrance = puzzle.ends.entrance();
    if attempt.marks.is_empty() {
        return Err(Fault::Unmarked(entrance));
    }
    let ends = ends.map_err(|_| Fault::EndUnmarked(End::Start, entrance))?;

    // The gap is the first step of the best way on from the marks that the start does reach.
    let reached = marked.floor().reachable_from(ends.starts().iter().copied());
    let leads_on = |at: &Position| {
        at.neighbours().iter().any(|&near| puzzle.grid().is_floor(near) && !reached.contains(near))
    };
    let rest =
        Ends::new(puzzle.grid(), reached.iter().filter(leads_on).collect(), puzzle.ends.goals().to_vec());
    let onward = rest.ok().and_then(|rest| shortest(puzzle.grid(), &rest));
    let gap = onward.and_then(|route| route.tiles().nth(1)).unwrap_or(entrance);
    Err(if puzzle.ends.is_goal(gap) { Fault::EndUnmarked(End::Goal, gap) } else { Fault::Gap(gap) })
}
