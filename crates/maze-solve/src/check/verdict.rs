//! Picks the answer that counts for each maze, and has it checked.

use maze_nav::{Gist, Picture, Printed, Text};
use rayon::prelude::*;

use super::{
    demand::{Count, Demand, RouteKind},
    fault::{Fault, Rejection},
    inks::{self, is_marked},
    marked_route,
    puzzle::Puzzle,
    sharing, spelled_route, trace,
};
use crate::Method;

/// What is wrong with an answer, if anything.
pub type Verdict = Result<(), Rejection>;

/// Checks the answer to each puzzle, in what was found in one output. Time is linear in the output.
pub fn check(puzzles: &[Puzzle], printed: &[Printed], demand: Demand) -> Vec<Verdict> {
    let shares = sharing::shares(puzzles, printed, demand);
    let judge = |(puzzle, share): (&Puzzle, &Vec<usize>)| {
        let pieces: Vec<&Printed> = share.iter().map(|&place| &printed[place]).collect();
        match (&pieces[..], demand) {
            ([], _) => Err(if printed.is_empty() { Fault::NoOutput } else { Fault::Missing }.into()),
            ([Printed::Transposed], _) => Err(Fault::Transposed.into()),
            (_, Demand::Route(kind)) => check_route(puzzle, &pieces, kind),
            (_, Demand::Number(count, method)) => check_number(puzzle, &pieces, count, method),
            (_, Demand::Trace(_)) if pictures(&pieces).next().is_none() => {
                Err(Fault::NoMaze(puzzle.grid().size()).into())
            }
            (_, Demand::Trace(method)) => {
                trace::check(puzzle, &pictures(&pieces).collect::<Vec<_>>(), method)
            }
        }
    };
    let mut verdicts: Vec<Verdict> = match puzzles {
        [only] => vec![judge((only, &shares[0]))],
        _ => puzzles.par_iter().zip(&shares).map(judge).collect(),
    };

    let mut before = None;
    for (number, (puzzle, share)) in puzzles.iter().zip(&shares).enumerate() {
        let is_marked =
            |&place: &usize| matches!(&printed[place], Printed::Picture(it) if is_marked(puzzle, it));
        let Some(place) = share.iter().copied().find(is_marked) else { continue };
        if let Some((earlier, _)) =
            before.replace((number, place)).filter(|&(_, its_place)| its_place > place)
        {
            verdicts[number] = Err(Fault::OutOfOrder(earlier + 1).into());
        }
    }
    verdicts
}

fn pictures<'a>(pieces: &[&'a Printed]) -> impl Iterator<Item = &'a Picture> {
    pieces.iter().filter_map(|piece| if let Printed::Picture(picture) = piece { Some(picture) } else { None })
}

fn texts<'a>(pieces: &[&'a Printed]) -> impl DoubleEndedIterator<Item = &'a Text> {
    pieces.iter().filter_map(|piece| if let Printed::Text(text) = piece { Some(text) } else { None })
}

/// The last answer counts, and an unmarked maze only if there is no other.
fn check_route(puzzle: &Puzzle, pieces: &[&Printed], kind: RouteKind) -> Verdict {
    let models = puzzle.routes(kind.method());
    let check_picture = |picture| marked_route::check(puzzle, picture, kind, &models);
    let last = pieces.iter().rev().find_map(|piece| match piece {
        Printed::Picture(picture) if is_marked(puzzle, picture) => Some(check_picture(picture)),
        Printed::Text(Text { route: Some(route), .. }) => {
            Some(spelled_route::check(puzzle, route, kind, &models))
        }
        Printed::Text(Text { gist: Gist::NoRoute, .. }) => {
            models.first().map(|model| Err(Fault::Denied(model.start).into()))
        }
        _ => None,
    });
    // If all the floor is the route, a mark looks like floor.
    let unmarked = || pictures(pieces).max_by_key(|it| inks::body(puzzle, it).count()).map(check_picture);
    last.or_else(unmarked).unwrap_or_else(|| {
        if texts(pieces).any(|text| text.gist == Gist::Drawing) {
            return Err(Fault::NoMaze(puzzle.grid().size()).into());
        }
        models.first().map_or_else(|| check_denial(pieces), |model| Err(Fault::OnlyWords(model.start).into()))
    })
}

/// Any words may say that there is no route, but for a bare title and those that say the opposite.
fn check_denial(pieces: &[&Printed]) -> Verdict {
    if texts(pieces).all(|text| text.gist == Gist::Title) {
        return Err(Fault::Missing.into());
    }
    let is_claimed =
        texts(pieces).any(|text| text.gist == Gist::Claim) && !texts(pieces).any(Text::is_denial);
    if is_claimed { Err(Fault::SpelledInVain.into()) } else { Ok(()) }
}

fn check_number(puzzle: &Puzzle, pieces: &[&Printed], count: Count, method: Method) -> Verdict {
    let models = puzzle.routes(method);
    let Some(model) = models.first() else {
        let last = texts(pieces).rfind(|text| text.number.is_some() || text.is_denial());
        return match last.filter(|text| !text.is_denial()).and_then(|text| text.number) {
            Some(printed) if printed > 0.0 => {
                Err(Fault::WrongNumber { printed, expected: None, counts: None }.into())
            }
            None if pictures(pieces).next().is_none() => check_denial(pieces),
            _ => Ok(()),
        };
    };
    let printed = texts(pieces).rev().find_map(|text| text.number).ok_or(Fault::NoNumber)?;
    let is = |count: &Count| models.iter().any(|model| printed.total_cmp(&(count.of(model) as f64)).is_eq());
    if is(&count) {
        return Ok(());
    }
    Err(Fault::WrongNumber {
        printed,
        expected: Some(count.of(model)),
        counts: Some(count.other()).filter(is),
    }
    .into())
}
