use std::{collections::HashSet, iter};

use maze_nav::{Direction, Grid, Lattice, Maze, Position, Size};
use strum::VariantArray;

use super::promises::Promises;
use crate::{
    Algorithm, Recipe, Share,
    dice::Dice,
    doors::{Frame, doorstep},
};

/// Tries at one case before passing over it. Some cannot be made, like two doors on one side of a 3x3.
const TRIES: usize = 50;
/// Cases passed over in a row before concluding that there are no more different mazes.
const PATIENCE: usize = 200;

#[derive(Clone, Copy)]
enum Kind {
    /// Loop-free, with corridors on any line, like Deitel's sample.
    Tree,
    /// Loop-free, with rooms on the odd lines, like Rowan's.
    Rooms,
    Braided,
    /// Open areas and islands.
    Scattered,
    /// No route.
    Blocked,
}

#[derive(Clone, Copy)]
struct Case {
    rows: usize,
    cols: usize,
    kind: Kind,
    /// The way in through each door.
    doors: [Direction; 2],
}

/// Different mazes that keep the promises: edge cases, then random ones. It ends only if they run out.
pub fn test_set(promises: Promises, seed: u64) -> impl Iterator<Item = Grid> {
    let mut dice = Dice::new(seed);
    let mut edge_cases = edge_cases(promises).into_iter();
    let mut made = HashSet::new();
    iter::from_fn(move || {
        (0..PATIENCE).find_map(|_| {
            let case = edge_cases.next().unwrap_or_else(|| random_case(promises, &mut dice));
            let mut tries = (0..TRIES).filter_map(|_| make(case, &mut dice));
            tries.find(|grid| promises.are_kept_by(grid) && made.insert(grid.clone()))
        })
    })
}

fn edge_cases(Promises { max_side: most, hard }: Promises) -> Vec<Case> {
    use Direction::{East, North, South, West};
    let case = |rows: usize, cols: usize, kind, doors| Case {
        rows: rows.min(most),
        cols: cols.min(most),
        kind,
        doors,
    };
    let mut cases = Vec::new();
    for side in [3, 4] {
        cases.extend(
            [[East, West], [South, North], [South, East]].map(|doors| case(side, side, Kind::Tree, doors)),
        );
    }
    let pairs = (0..4).flat_map(|one| (one..4).map(move |other| [one, other].map(Direction::from_number)));
    cases.extend(
        pairs.zip([5, 6, 7].into_iter().cycle()).map(|(doors, side)| case(side, side, Kind::Tree, doors)),
    );
    if hard {
        cases.extend([
            case(3, 3, Kind::Blocked, [East, West]),
            case(3, 8, Kind::Tree, [East, West]),
            case(8, 3, Kind::Tree, [South, North]),
            case(5, 5, Kind::Braided, [East, West]),
            case(6, 6, Kind::Scattered, [South, North]),
            case(5, 9, Kind::Blocked, [South, North]),
            case(9, 6, Kind::Scattered, [East, North]),
            case(7, 7, Kind::Braided, [South, South]),
        ]);
    }
    cases.extend([(most - 1).max(3), most].map(|side| case(side, side, Kind::Tree, [East, West])));
    cases.push(case(most, most, Kind::Rooms, [South, North]));
    cases
}

fn random_case(Promises { max_side, hard }: Promises, dice: &mut Dice) -> Case {
    // The larger of two draws, since small mazes test little.
    let side = |dice: &mut Dice| 3 + dice.below(max_side - 2).max(dice.below(max_side - 2));
    let rows = side(dice);
    let cols = if hard && dice.coin() { side(dice) } else { rows };
    let kinds = [Kind::Tree, Kind::Rooms, Kind::Braided, Kind::Scattered, Kind::Blocked];
    let kind = dice.pick(if hard { &kinds } else { &kinds[..2] });
    Case { rows, cols, kind, doors: [dice.pick(&Direction::ALL), dice.pick(&Direction::ALL)] }
}

fn make(case: Case, dice: &mut Dice) -> Option<Grid> {
    let size = Size::new(case.rows, case.cols).ok()?;
    let frame =
        Frame { lattice: Lattice::of(size)?, has_rooms: matches!(case.kind, Kind::Rooms | Kind::Braided) };
    let doors @ [start, goal] = case.doors.map(|inward| frame.random_door(inward, dice));
    let recipe =
        |algorithm| Recipe::new(size, algorithm).ok()?.with_ends(Some(start.into()), Some(goal.into())).ok();
    let perfect: Vec<_> = Algorithm::VARIANTS.iter().copied().filter(|it| it.is_perfect()).collect();
    let recipe = match case.kind {
        Kind::Tree => return Some(tree(size, doors, dice)),
        Kind::Blocked => {
            let mut maze = Maze::new(tree(size, doors, dice));
            return block(&mut maze, |_| true, dice).map(|()| maze.grid);
        }
        Kind::Rooms => recipe(dice.pick(&perfect)),
        Kind::Braided => recipe(dice.pick(&perfect)).and_then(|it| it.with_braid(Share::new(0.8)?).ok()),
        Kind::Scattered => recipe(Algorithm::Deitel),
    };
    Some(recipe?.generate(dice.word()).grid)
}

/// Floor grown from the first door. It may miss the second.
fn tree(size: Size, doors: [Position; 2], dice: &mut Dice) -> Grid {
    let mut grid = grown(size, doorstep(size, doors[0]), |at| size.is_inner(at), dice);
    for door in doors {
        grid.set_floor(door);
    }
    grid
}

/// Grows floor from a root, a tile at a time, never closing a loop.
pub(super) fn grown(
    size: Size,
    root: Position,
    may_grow: impl Fn(Position) -> bool,
    dice: &mut Dice,
) -> Grid {
    let mut grid = Grid::solid(size);
    let mut tips = vec![root];
    grid.set_floor(tips[0]);
    while !tips.is_empty() {
        let index = if dice.below(4) == 0 { dice.below(tips.len()) } else { tips.len() - 1 };
        let can_grow = |&at: &Position| may_grow(at) && !grid.is_floor(at) && grid.ways_out(at) == 1;
        let buds: Vec<_> = tips[index].neighbours().into_iter().filter(can_grow).collect();
        if buds.is_empty() {
            tips.swap_remove(index);
        } else {
            let bud = dice.pick(&buds);
            grid.set_floor(bud);
            tips.push(bud);
        }
    }
    grid
}

/// Walls up an inner tile of the one route of a loop-free maze, unless chance picks one that must stay.
pub(super) fn block(maze: &mut Maze, may_change: impl Fn(Position) -> bool, dice: &mut Dice) -> Option<()> {
    let route = maze_solve::shortest_through(maze)?;
    let at = route.tiles().nth(1 + dice.below(route.length().saturating_sub(2).max(1)))?;
    may_change(at).then(|| maze.grid.set_wall(at))
}
