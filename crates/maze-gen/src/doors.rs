//! The two openings: where they may go, where they go by chance, and cutting them.

use maze_nav::{Direction, End, Grid, Lattice, Place, Position, Rectangle, Side, Size, Topology};

use crate::{
    RecipeError,
    dice::Dice,
    placing::{Choice, Terminus},
};

/// Where an end has been asked to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// A door, or a room.
    Tile(Position),
    /// Any door along this side.
    Side(Side),
}

/// The border tiles on which an algorithm can have a door.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub lattice: Lattice,
    /// Whether a door has to face a room. Otherwise any tile but a corner will do.
    pub has_rooms: bool,
}

impl Frame {
    pub fn size(self) -> Size {
        self.lattice.size()
    }

    /// A door on the side that is entered by going `inward`, this far along it.
    fn door(self, inward: Direction, along: usize) -> Position {
        match inward {
            Direction::South => Position::new(0, along),
            Direction::North => Position::new(self.size().rows() - 1, along),
            Direction::East => Position::new(along, 0),
            Direction::West => Position::new(along, self.size().cols() - 1),
        }
    }

    /// The length of the side that is entered by going `inward`, and how far along it `at` is.
    fn measure(self, inward: Direction, at: Position) -> (usize, usize) {
        if inward.is_upright() { (self.size().cols(), at.col) } else { (self.size().rows(), at.row) }
    }

    pub fn random_door(self, inward: Direction, dice: &mut Dice) -> Position {
        let (length, _) = self.measure(inward, Position::default());
        let rooms_along =
            if inward.is_upright() { self.lattice.rooms().cols() } else { self.lattice.rooms().rows() };
        let along = if self.has_rooms {
            let room = dice.below(rooms_along);
            self.measure(inward, self.lattice.tile_of(Position::new(room, room))).1
        } else {
            1 + dice.below(length - 2)
        };
        self.door(inward, along)
    }

    /// The usable door nearest to a tile, which may be off the grid.
    fn nearest_door(self, to: Position) -> Position {
        let on_side = |inward| {
            let (length, along) = self.measure(inward, to);
            let (_, by_a_room) = self.measure(inward, self.lattice.tile_of(self.lattice.room_at(to)));
            self.door(
                inward,
                if self.has_rooms && length != 4 { by_a_room } else { along.clamp(1, length - 2) },
            )
        };
        Direction::ALL.map(on_side).into_iter().min_by_key(|&door| distance(door, to)).unwrap_or(to)
    }

    /// Where each of two places, if they are given, puts its end.
    pub fn resolve(
        self,
        start: Option<Place>,
        goal: Option<Place>,
    ) -> Result<[Option<Site>; 2], RecipeError> {
        let resolved = |end, place: Option<Place>| place.map(|place| self.site(end, place)).transpose();
        match [resolved(End::Start, start)?, resolved(End::Goal, goal)?] {
            [Some(Site::Tile(start)), Some(Site::Tile(goal))] if self.would_merge(start, goal) => {
                let across = self.side_across(start);
                Err(RecipeError::DoorsTouch { instead: self.door(across, self.measure(across, start).1) })
            }
            [Some(Site::Side(side)), Some(other)] | [Some(other), Some(Site::Side(side))]
                if self.crowds(side, other) =>
            {
                Err(RecipeError::SideTooShort(side))
            }
            sites => Ok(sites),
        }
    }

    fn site(self, end: End, place: Place) -> Result<Site, RecipeError> {
        let (rooms, tile_of) = (self.lattice.rooms(), |room| self.lattice.tile_of(room));
        let asked = match place {
            Place::Side(side) => return Ok(Site::Side(side)),
            Place::Character(_) => return Err(RecipeError::NoCharacters(end)),
            Place::Tile(at) => at,
            Place::Point { x, y } => Position::new(y, x),
            Place::Corner(corner) => tile_of(corner.of(Position::default(), rooms)),
            Place::Centre => tile_of(Position::new((rooms.rows() - 1) / 2, (rooms.cols() - 1) / 2)),
        };
        let is_inside = self.has_rooms && self.size().is_inner(asked);
        let nearest = if is_inside { tile_of(self.lattice.room_at(asked)) } else { self.nearest_door(asked) };
        if nearest == asked {
            Ok(Site::Tile(asked))
        } else {
            Err(RecipeError::BadDoor { end, asked, nearest })
        }
    }

    /// What a place means among rooms that may have a mask.
    pub fn choice(self, rooms: &Rectangle, end: End, place: Place) -> Result<Choice, RecipeError> {
        let asked = match place {
            Place::Tile(at) => at,
            Place::Point { x, y } => Position::new(y, x),
            _ => return Choice::of(rooms, place).ok_or(RecipeError::NoCharacters(end)),
        };
        let doors = rooms.doorways().into_iter().map(Terminus::from);
        let all = doors.chain(rooms.rooms().map(|room| Terminus { room, door: None }));
        let nearest =
            all.min_by_key(|&it| distance(self.tile_of(rooms, it), asked)).ok_or(RecipeError::SameEnds)?;
        match self.tile_of(rooms, nearest) {
            tile if tile == asked => Ok(Choice::Only(nearest)),
            nearest => Err(RecipeError::BadDoor { end, asked, nearest }),
        }
    }

    /// The tile of an end: its room's, or its door's.
    pub fn tile_of(self, rooms: &Rectangle, end: Terminus) -> Position {
        let tile = self.lattice.tile_of(rooms.position(end.room));
        match end.door.map(Direction::from_number) {
            Some(way) if rooms.mask().is_some() => tile.step(way),
            Some(way) => self.size().ray(tile, way).last().unwrap_or(tile),
            None => tile,
        }
    }

    /// Whether two ends would be one tile, or one opening.
    fn would_merge(self, one: Position, other: Position) -> bool {
        one == other || distance(one, other) < 2 && self.size().on_border(one) && self.size().on_border(other)
    }

    /// Whether a side may be too short for a door, with another end on it too.
    fn crowds(self, side: Side, other: Site) -> bool {
        const ROOM_FOR_TWO: usize = 5;
        let is_on_it =
            other == Site::Side(side) || matches!(other, Site::Tile(at) if side.holds(at, self.size()));
        is_on_it
            && self.measure(side.inward(), Position::default()).0
                < ROOM_FOR_TWO + usize::from(!self.has_rooms)
    }

    /// The way in through the side that faces a door, or that is farthest from a room.
    fn side_across(self, end: Position) -> Direction {
        let farthest = || Direction::ALL.into_iter().max_by_key(|&way| self.size().ray(end, way).count());
        self.size().inward(end).or_else(farthest).map_or(Direction::North, Direction::back)
    }

    /// The entrance and the exit. One that is left to chance goes on the side opposite the other.
    pub fn choose(self, sites: [Option<Site>; 2], dice: &mut Dice) -> [Position; 2] {
        let opposite = |door: Position, dice: &mut Dice| self.random_door(self.side_across(door), dice);
        let tile = |site, dice: &mut Dice| match site {
            Site::Tile(at) => at,
            Site::Side(side) => self.random_door(Side::inward(side), dice),
        };
        loop {
            let ends @ [start, goal] = match sites.map(|site| site.map(|site| tile(site, dice))) {
                [Some(start), Some(goal)] => [start, goal],
                [Some(start), None] => [start, opposite(start, dice)],
                [None, Some(goal)] => [opposite(goal, dice), goal],
                [None, None] => {
                    let one = self.random_door(dice.pick(&[Direction::South, Direction::East]), dice);
                    let other = opposite(one, dice);
                    [one.min(other), one.max(other)]
                }
            };
            if !self.would_merge(start, goal) {
                return ends;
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
