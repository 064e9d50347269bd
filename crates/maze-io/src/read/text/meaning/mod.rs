//! Turns a table into a maze, or refuses it with the readings that it could have.

mod evidence;
mod legend;
mod marks;
mod remedies;
mod roles;
mod wall_codes;
mod walls;

use maze_nav::{Corner, End, Place};

pub use self::legend::find;
use super::{numbers::Coordinates, table::Table};
use crate::read::{Found, Inference, Problem, ReadOptions, Remedy, found::Reading};

/// A remedy may need another, as a wall does before its ends can be found. None needs more than this.
const MOST_STEPS: usize = 3;

/// The maze of a table, beside which these numbers stood. Each remedy of a refusal has been tried.
pub fn read(table: &Table, coordinates: Option<&Coordinates>, options: &ReadOptions) -> Reading {
    let read = |options: &ReadOptions| read_once(table, coordinates, options);
    read(options).map_err(|mut error| {
        let tried: Vec<_> = error
            .remedies
            .drain(..)
            .flat_map(|remedy| try_remedy(remedy, options, &read, MOST_STEPS))
            .collect();
        let any_has_ends = tried.iter().any(|(_, found)| has_ends(found));
        for (at, (remedy, found)) in tried.iter().enumerate() {
            let is_new = tried[..at].iter().all(|(_, other)| other.sheet.maze != found.sheet.maze);
            error.remedies.extend((is_new && has_ends(found) == any_has_ends).then(|| remedy.clone()));
        }
        error
    })
}

fn read_once(table: &Table, coordinates: Option<&Coordinates>, options: &ReadOptions) -> Reading {
    let codes = options.wall.is_none().then(|| wall_codes::read(table, coordinates)).flatten();
    let has_own_ends =
        codes.as_ref().is_some_and(|codes| codes.as_ref().is_ok_and(|it| !it.sheet.maze.markers.is_empty()));
    let mut found = match codes {
        Some(found) => found?.with_places(options, Place::find)?,
        None => walls::choose(table, options)?,
    };
    let maze = &found.sheet.maze;
    if options.format.is_none() && table.symbol(' ').is_some() && evidence::start_outside(maze).is_some() {
        return Err(Problem::EndsOutside.on_line(table.first_line));
    }
    if let Some(coordinates) = coordinates.filter(|_| !has_own_ends) {
        coordinates.check(maze)?;
        found.inferences.extend(
            (!coordinates.may_agree && !options.has_place())
                .then_some(Inference::OtherNumbers(coordinates.excerpt.line)),
        );
    }
    Ok(found)
}

/// The readings that a remedy leads to, each with all that it takes to get there.
fn try_remedy(
    remedy: Remedy,
    options: &ReadOptions,
    read: &impl Fn(&ReadOptions) -> Reading,
    steps: usize,
) -> Vec<(Remedy, Found)> {
    let remedied = options.or(&remedy.options);
    let then = |next: Remedy| {
        let both = Remedy {
            options: remedy.options.or(&next.options),
            meaning: format!("{}, and {}", remedy.meaning, next.meaning),
        };
        if steps > 1 && both.options != remedy.options {
            try_remedy(both, options, read, steps - 1)
        } else {
            Vec::new()
        }
    };
    match read(&remedied) {
        Ok(found) if has_ends(&found) || remedied.has_place() => vec![(remedy, found)],
        // An open field with no markers is usually crossed from corner to corner.
        Ok(found) => {
            let corners = ReadOptions::default()
                .with_place(End::Start, Place::Corner(Corner::TopLeft))
                .with_place(End::Goal, Place::Corner(Corner::BottomRight));
            let crossed = if found.sheet.maze.markers.is_empty() {
                then(Remedy { options: corners, meaning: "two corners for the ends".into() })
            } else {
                Vec::new()
            };
            if crossed.is_empty() { vec![(remedy, found)] } else { crossed }
        }
        Err(error) => error.remedies.into_iter().flat_map(then).collect(),
    }
}

fn has_ends(found: &Found) -> bool {
    found.sheet.maze.ends().is_ok_and(|ends| !ends.goals().is_empty())
}

#[cfg(test)]
mod tests {
    use super::{super::table, *};

    /// The maze with `S` and `E` on its markers, or else the walls that the remedies offer.
    fn check(cases: &[(&str, &str)]) {
        for (text, expected) in cases {
            let shown = match read(&table::of(text), None, &ReadOptions::default()) {
                Ok(Found { sheet, .. }) => {
                    let mut rows: Vec<Vec<char>> =
                        format!("{:?}", sheet.maze.grid).lines().map(|row| row.chars().collect()).collect();
                    sheet
                        .maze
                        .markers
                        .iter()
                        .for_each(|(end, at)| rows[at.row][at.col] = ['S', 'E'][end as usize]);
                    rows.iter().map(String::from_iter).collect::<Vec<_>>().join("¦")
                }
                Err(error) => format!(
                    "refused: {}",
                    error.remedies.iter().map(|it| it.meaning.as_str()).collect::<Vec<_>>().join("; ")
                ),
            };
            assert_eq!(shown, *expected, "{text}");
        }
    }

    #[test]
    fn the_wall_is_taken_only_on_evidence() {
        check(&[
            ("77777¦bbb77¦77bbb¦77777", "#####¦...##¦##...¦#####"),
            ("00000¦11100¦00111¦00000", "#####¦...##¦##...¦#####"),
            ("ooooo¦###oo¦oo###¦ooooo", "#####¦...##¦##...¦#####"),
            ("_____¦_S#__¦___E_¦_____", ".....¦.S#..¦...E.¦....."),
            ("000000¦0S1000¦000100¦0010E0¦000000", "......¦.S#...¦...#..¦..#.E.¦......"),
            ("S010¦1010¦0000¦010E", "S.#.¦#.#.¦....¦.#.E"),
            ("S..¦...¦..E", "S..¦...¦..E"),
            ("S100¦1100¦0111¦000E", "refused: '1' for wall; '0' for wall"),
            ("*****¦*S***¦*****¦**BBB¦**BFB¦*****", "refused: '*' for wall; 'B' for wall"),
            (
                "000000¦001000¦000010¦000000",
                "refused: '1' for wall, and two corners for the ends; '0' for wall, and two corners for the ends",
            ),
        ]);
    }

    #[test]
    fn symbols_that_stand_once_are_the_ends() {
        check(&[
            ("#####¦#$.@#¦#####", "#####¦#S.E#¦#####"),
            ("#####¦#G.@#¦#####", "#####¦#E.S#¦#####"),
            ("#####¦#X.S#¦#####", "#####¦#E.S#¦#####"),
            ("######¦#G.SG#¦######", "######¦#E.SE#¦######"),
            ("######¦#E+SE#¦######", "######¦#E.SE#¦######"),
            (
                "#####¦..?..¦#####",
                "refused: '?' for the start; '#' and '?' for wall; '#' for wall and all else for floor",
            ),
            ("#######¦#S.E.T#¦#######", "refused: 'T' for the end; 'E' for the end"),
        ]);
    }

    #[test]
    fn leftovers_are_marks_only_if_a_walker_left_them() {
        check(&[
            ("#####¦#S>v#¦#..E#¦#...#¦#####", "#####¦#S..#¦#..E#¦#...#¦#####"),
            ("#####¦***.#¦#.***¦#####", "#####¦....#¦#....¦#####"),
            ("#####¦XXx.#¦#....¦#####", "#####¦....#¦#....¦#####"),
            (
                "########¦#SXX..E#¦#......#¦########",
                "refused: '#' and 'X' for wall; '#' for wall and all else for floor",
            ),
        ]);
    }

    #[test]
    fn wall_codes_are_read_in_any_order_of_bits() {
        let maze = "#######¦#.....#¦###.#.#¦#...#.#¦#.#####¦#.....#¦#######";
        // Walls as N, E, S and W; passages in that order; and walls as W, N, E and S.
        check(&[("D13¦96E¦C57", maze), ("2EC¦691¦3A8", maze), ("B26¦3CD¦9AE", maze)]);
    }
}
