//! The two openings: where they may go, where they go by chance, and cutting them.

use maze_nav::{Direction, End, Grid, Position, Size};

use crate::{RecipeError, dice::Dice, lattice::Axis};

/// The border tiles on which an algorithm can have a door.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub size: Size,
    /// Whether a door has to face a room. Otherwise any tile but a corner will do.
    pub has_rooms: bool,
}

impl Frame {
    /// A door on the side that is entered by going `inward`, this far along it.
    fn door(self, inward: Direction, along: usize) -> Position {
        match inward {
            Direction::South => Position::new(0, along),
            Direction::North => Position::new(self.size.rows() - 1, along),
            Direction::East => Position::new(along, 0),
            Direction::West => Position::new(along, self.size.cols() - 1),
        }
    }

    /// The length of the side that is entered by going `inward`, and how far along it `at` is.
    fn measure(self, inward: Direction, at: Position) -> (usize, usize) {
        match inward {
            Direction::South | Direction::North => (self.size.cols(), at.col),
            Direction::East | Direction::West => (self.size.rows(), at.row),
        }
    }

    pub fn random_door(self, inward: Direction, dice: &mut Dice) -> Position {
        let (length, _) = self.measure(inward, Position::default());
        let axis = Axis(length);
        let along =
            if self.has_rooms { axis.line_of(dice.below(axis.rooms())) } else { 1 + dice.below(length - 2) };
        self.door(inward, along)
    }

    /// The usable door nearest to a tile, which may be off the grid.
    fn nearest_door(self, to: Position) -> Position {
        let on_side = |inward| {
            let (length, along) = self.measure(inward, to);
            let (axis, along) = (Axis(length), along.clamp(1, length - 2));
            self.door(
                inward,
                if self.has_rooms && length != 4 { axis.line_of(axis.room_at(along)) } else { along },
            )
        };
        Direction::ALL.map(on_side).into_iter().min_by_key(|&door| distance(door, to)).unwrap_or(to)
    }

    pub fn check(self, start: Option<Position>, goal: Option<Position>) -> Result<(), RecipeError> {
        for (end, asked) in [(End::Start, start), (End::Goal, goal)] {
            if let Some(asked) = asked
                && let nearest = self.nearest_door(asked)
                && nearest != asked
            {
                return Err(RecipeError::BadDoor { end, asked, nearest });
            }
        }
        match (start, goal) {
            (Some(start), Some(goal)) if distance(start, goal) < 2 => {
                let across = self.side_across(start);
                let instead = self.door(across, self.measure(across, start).1);
                Err(RecipeError::DoorsTouch { instead })
            }
            _ => Ok(()),
        }
    }

    /// The way in through the side that faces a door.
    fn side_across(self, door: Position) -> Direction {
        self.size.inward(door).map_or(Direction::North, Direction::back)
    }

    /// The entrance and the exit. One that is left to chance goes on the side opposite the other.
    pub fn choose(self, start: Option<Position>, goal: Option<Position>, dice: &mut Dice) -> [Position; 2] {
        let opposite = |door: Position, dice: &mut Dice| self.random_door(self.side_across(door), dice);
        match (start, goal) {
            (Some(start), Some(goal)) => [start, goal],
            (Some(start), None) => [start, opposite(start, dice)],
            (None, Some(goal)) => [opposite(goal, dice), goal],
            (None, None) => {
                let one = self.random_door(dice.pick(&[Direction::South, Direction::East]), dice);
                let other = opposite(one, dice);
                [one.min(other), one.max(other)]
            }
        }
    }
}

pub fn distance(one: Position, other: Position) -> usize {
    one.row.abs_diff(other.row).saturating_add(one.col.abs_diff(other.col))
}

/// The tile just inside a door.
pub fn doorstep(size: Size, door: Position) -> Position {
    size.inward(door).map_or(door, |way| door.step(way))
}

/// Opens the doors of a maze of rooms. On a side of 4 the outer wall is two thick, and needs a tunnel.
pub fn cut(grid: &mut Grid, doors: [Position; 2]) {
    let size = grid.size();
    for door in doors {
        grid.set_floor(door);
        grid.set_floor(doorstep(size, door));
    }
    // In a 4x4 grid, tile 2,2 touches the one room only at a corner.
    let [corner, above, beside] = [(2, 2), (1, 2), (2, 1)].map(|(row, col)| Position::new(row, col));
    if (size.rows(), size.cols()) == (4, 4) && grid.is_floor(corner) && !grid.is_floor(beside) {
        grid.set_floor(above);
    }
}
