//! Checks a route that is written as moves or positions.

use maze_nav::{Direction, Position, Route, Spelled, TileSet};

use super::{
    demand::RouteKind,
    fault::{Fault, Rejection},
    puzzle::Puzzle,
};

/// `models` are the puzzle's routes of this kind.
pub fn check(puzzle: &Puzzle, spelled: &Spelled, kind: RouteKind, models: &[Route]) -> Result<(), Rejection> {
    if models.is_empty() {
        return Err(Fault::SpelledInVain.into());
    }
    // Of several readings that are all wrong, the one that gets furthest is told.
    let mut furthest: Option<(Fault, TileSet)> = None;
    for route in readings(puzzle, spelled)? {
        let mut walked = TileSet::of(puzzle.grid().size(), [route.start]);
        let Err(fault) =
            walk(puzzle, &route, &mut walked).and_then(|()| compare(&route, &walked, kind, models))
        else {
            return Ok(());
        };
        if furthest.as_ref().is_none_or(|(_, best)| walked.len() > best.len()) {
            furthest = Some((fault, walked));
        }
    }
    furthest.map_or(Err(Fault::Missing.into()), |(fault, walked)| {
        Err(fault.shown_on(puzzle.grid().floor().clone(), walked))
    })
}

/// Moves may begin on any tile that may be the entrance. Positions say where they begin.
fn readings<'a>(
    puzzle: &Puzzle,
    spelled: &'a Spelled,
) -> Result<Box<dyn Iterator<Item = Route> + 'a>, Fault> {
    let tiles = match spelled {
        Spelled::Moves(moves) => {
            let starts: Vec<_> = puzzle.ways_round().iter().flat_map(|ends| ends.starts().to_vec()).collect();
            return Ok(Box::new(starts.into_iter().map(|start| Route { start, moves: moves.clone() })));
        }
        Spelled::Positions(tiles) => tiles,
    };
    let &start = tiles.first().ok_or(Fault::Missing)?;
    if !puzzle.is_end(start) {
        return Err(Fault::WrongBeginning(start));
    }
    let way = |pair: &[Position]| {
        Direction::ALL
            .into_iter()
            .find(|&way| pair[0].step(way) == pair[1])
            .ok_or(Fault::Jump(pair[0], pair[1]))
    };
    let moves = tiles.windows(2).map(way).collect::<Result<_, _>>()?;
    Ok(Box::new([Route { start, moves }].into_iter()))
}

/// Follows the moves from one end, and demands that they stop at the other.
fn walk(puzzle: &Puzzle, route: &Route, walked: &mut TileSet) -> Result<(), Fault> {
    let mut at = route.start;
    for (number, &way) in (1..).zip(&route.moves) {
        if !puzzle.grid().can_move(at, way) {
            return Err(Fault::Blocked { number, from: at, way });
        }
        at = at.step(way);
        if walked.contains(at) {
            return Err(Fault::Revisit(at));
        }
        walked.insert(at);
    }
    let joins = |start, goal| puzzle.ends().is_start(start) && puzzle.ends().is_goal(goal);
    if joins(route.start, at) || joins(at, route.start) { Ok(()) } else { Err(Fault::WrongEnding(at)) }
}

fn compare(route: &Route, walked: &TileSet, kind: RouteKind, models: &[Route]) -> Result<(), Fault> {
    let (model, length) = (&models[0], route.length());
    let fork = || model.tiles().find(|&at| !walked.contains(at)).unwrap_or(route.end());
    let tiles: Vec<_> = route.tiles().collect();
    let is_same = |model: &Route| {
        model.tiles().eq(tiles.iter().copied()) || model.tiles().eq(tiles.iter().rev().copied())
    };
    match kind {
        RouteKind::Shortest if length > model.length() => {
            Err(Fault::TooLong { length, shortest: model.length(), fork: fork(), follower: None })
        }
        RouteKind::LeftHand | RouteKind::RightHand if !models.iter().any(is_same) => {
            Err(Fault::OtherRoute(kind.method(), fork()))
        }
        _ => Ok(()),
    }
}
