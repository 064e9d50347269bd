//! Deitel's `mazeGenerator`: all wall, two openings, then dots scattered inside.
//!
//! The result has loops and sealed pockets. Taken literally the exercise leaves most mazes unsolvable, so by
//! default a route is laid first. Time is linear.

use maze_nav::{Direction, Grid, Position, Size};

use crate::{
    Share,
    accelerators::lottery::Lottery,
    dice::Dice,
    doors::doorstep,
    observer::{Event, Observer},
};

pub fn generate(
    size: Size,
    [start, exit]: [Position; 2],
    density: Share,
    lays_route: bool,
    dice: &mut Dice,
    observer: &mut impl Observer,
) -> Grid {
    // 1. Initialise the maze to all wall.
    let mut grid = Grid::solid(size);

    // 2 and 3. Put a dot on the start and on the exit.
    grid.set_floor(start);
    grid.set_floor(exit);
    observer.tell_all(|| [start, exit].map(Event::Dotted));
    if lays_route {
        lay_route(&mut grid, doorstep(size, start), doorstep(size, exit), dice, observer);
    }

    // 4. Put dots on inner walls at random, up to a maximum that the route counts toward.
    let inner_tiles = (size.rows() - 2) * (size.cols() - 2);
    let laid = grid.floor().len() - 2;
    let mut dots =
        Lottery { prizes: density.of(inner_tiles).saturating_sub(laid), tickets: inner_tiles - laid };
    for row in 1..size.rows() - 1 {
        for at in (1..size.cols() - 1).map(|col| Position::new(row, col)) {
            if !grid.is_floor(at) {
                let wins = dots.next_wins(dice);
                grid.set_floor_if(wins, at);
                observer.tell_all(|| wins.then_some(Event::Dotted(at)));
            }
        }
    }
    grid
}

/// Wanders through the interior. Two moves in five head for the exit, and the rest go anywhere.
fn lay_route(
    grid: &mut Grid,
    mut at: Position,
    exit: Position,
    dice: &mut Dice,
    observer: &mut impl Observer,
) {
    grid.set_floor(at);
    observer.tell(Event::Dotted(at));
    while at != exit {
        let way = if dice.below(5) < 2 { toward(at, exit, dice) } else { dice.pick(&Direction::ALL) };
        if grid.size().is_inner(at.step(way)) {
            at = at.step(way);
            grid.set_floor(at);
            observer.tell(Event::Dotted(at));
        }
    }
}

/// A way that leads nearer, more likely along the side with farther to go.
fn toward(from: Position, to: Position, dice: &mut Dice) -> Direction {
    let (down, across) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    match dice.below(down + across) < down {
        true if to.row < from.row => Direction::North,
        true => Direction::South,
        false if to.col < from.col => Direction::West,
        false => Direction::East,
    }
}
