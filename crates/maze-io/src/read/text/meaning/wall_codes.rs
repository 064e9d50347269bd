//! A number for each room, whose four bits are its four sides.

use maze_nav::{Direction, End, Maze, Position, TileSet};

use crate::read::{
    Found, Inference, Problem, ReadError,
    text::{numbers::Coordinates, rooms::Rooms, table::Table},
};

/// With this many different codes, a table is meant as nothing else.
const TELLING_CODES: usize = 8;
/// The order of the 42 schools' A-Maze-ing, which also gives its ends.
const A_MAZE_ING: [usize; 4] = [0, 1, 2, 3];

/// The maze of a table of wall codes; `None` if it is some other table.
pub fn read(table: &Table, coordinates: Option<&Coordinates>) -> Option<Result<Found, ReadError>> {
    let is_decimal = table.symbols.iter().all(|symbol| symbol.text.bytes().all(|byte| byte.is_ascii_digit()));
    let value = |text: &str| {
        u8::from_str_radix(text.trim_start_matches("0x"), if is_decimal { 10 } else { 16 })
            .ok()
            .filter(|&it| it < 16)
    };
    let values: Vec<u8> = table.symbols.iter().map(|symbol| value(&symbol.text)).collect::<Option<_>>()?;
    if values.len() < 2 || values.iter().all(|&value| value <= 4) {
        return None;
    }
    let is_telling = values.len() >= TELLING_CODES;
    if let Err(error) = table.check_widths() {
        return is_telling.then_some(Err(error));
    }
    let having = |bit: usize| {
        table.tiles_of(
            table.symbols.iter().zip(&values).filter(|(_, value)| *value >> bit & 1 == 1).map(|it| it.0),
        )
    };
    let bits: [TileSet; 4] = std::array::from_fn(having);

    // Each order is the bit of each side, clockwise from north.
    let orders = (0..256)
        .map(|number| [6, 4, 2, 0].map(|shift| number >> shift & 3))
        .filter(|order| (0..4).all(|bit| order.contains(&bit)));
    let agreeing = orders.filter(|order| Rooms::agree(order.map(|bit| &bits[bit])));
    let mut readings =
        agreeing.flat_map(|order| [(order, true), (order, false)]).filter_map(|(order, are_walls)| {
            let rooms = Rooms {
                open: order
                    .map(|bit| if are_walls { bits[bit].clone().inverted() } else { bits[bit].clone() }),
            };
            rooms.is_walled_in().then(|| Some((rooms.into_grid(), order, are_walls)))?
        });
    let Some((grid, order, are_walls)) = readings.next() else {
        return is_telling.then(|| Err(Problem::CodesDisagree.at(table.symbols[0].first.clone())));
    };
    let is_a_maze_ing = order == A_MAZE_ING && are_walls && !is_decimal;
    if !is_a_maze_ing && readings.any(|(other, ..)| other != grid) {
        return None;
    }
    Some(grid.map_err(ReadError::from).map(|grid| {
        let mut found = Found::plain(Maze::new(grid), Some(table.first_line));
        if let Some(Coordinates { pairs: [Some(start), Some(goal)], excerpt, .. }) =
            coordinates.filter(|_| is_a_maze_ing)
            && excerpt.line > table.first_line
        {
            for (end, [x, y]) in [(End::Start, start), (End::Goal, goal)] {
                found.sheet.maze.markers.add(end, Position::new(2 * y + 1, 2 * x + 1));
            }
        }
        let side = |bit: usize| {
            order
                .iter()
                .position(|&it| it == bit)
                .map(|side| char::from(Direction::from_number(side).letter()))
        };
        found.inferences.push(Inference::WallCodes { order: (0..4).filter_map(side).collect(), are_walls });
        found
    }))
}
