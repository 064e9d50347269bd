//! Chooses the ends among the rooms and doorways of any topology.

use std::sync::Arc;

use maze_nav::{Carved, Doorway, Place, Point, Room, Side, Topology, Way};
use maze_solve::{farthest_from, farthest_pair};

use crate::{EndRule, RecipeError, dice::Dice, ground::Ground};

/// An end: a room, and the side of it that is a door, if one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terminus {
    pub room: Room,
    pub door: Option<Way>,
}

/// Where an end may go.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Only(Terminus),
    AnyRoom,
    AnyOf(Arc<[Doorway]>),
}

/// The choices for the start and the end. Any seed finds two different ends among them.
#[derive(Clone, Debug)]
pub struct Placing {
    given: [Option<Choice>; 2],
    /// The choice for an end that is not given.
    otherwise: Choice,
    is_far: bool,
}

impl From<Doorway> for Terminus {
    fn from(doorway: Doorway) -> Self {
        Self { room: doorway.room, door: Some(doorway.way) }
    }
}

impl Choice {
    /// What a corner, a side or the centre means. Other places name tiles.
    pub fn of(rooms: &impl Topology, place: Place) -> Option<Self> {
        let room = |corner| Self::Only(Terminus { room: rooms.room_toward(corner), door: None });
        match place {
            Place::Corner(corner) => Some(room(Some(corner))),
            Place::Centre => Some(room(None)),
            Place::Side(side) => Some(Self::along(rooms, side)),
            _ => None,
        }
    }

    /// The doorways that face a side, and are within two rooms of being the nearest to it.
    fn along(rooms: &impl Topology, side: Side) -> Self {
        let [x, y] = side.inward().back().unit();
        let reach =
            |door: &Doorway| (rooms.centre(door.room)[0] * x + rooms.centre(door.room)[1] * y).round() as i64;
        let mut doors = rooms.doorways();
        doors.retain(|door| door.is_fitting && door.faces(side));
        let farthest = doors.iter().map(reach).max().unwrap_or_default();
        doors.retain(|door| reach(door) + 4 >= farthest);
        if let [door] = doors[..] { Self::Only(door.into()) } else { Self::AnyOf(doors.into()) }
    }

    /// An end other than `taken`, in another room if it can be. With `keeps_away`, a door is in another wall than that one, and far from it.
    fn pick(
        &self,
        rooms: &impl Ground,
        taken: Option<Terminus>,
        keeps_away: bool,
        dice: &mut Dice,
    ) -> Terminus {
        let mut doors: Vec<Terminus> = match self {
            Self::Only(terminus) => return *terminus,
            Self::AnyRoom => loop {
                let room = rooms.random_room(dice);
                if taken.is_none_or(|taken| taken.room != room) {
                    return Terminus { room, door: None };
                }
            },
            Self::AnyOf(doors) => doors.iter().filter(|it| it.is_fitting).map(|&it| it.into()).collect(),
        };
        doors.retain(|&door| Some(door) != taken);
        if let Some(taken) = taken
            && doors.iter().any(|door| door.room != taken.room)
        {
            doors.retain(|door| door.room != taken.room);
        }
        if let Some(taken) =
            taken.filter(|taken| keeps_away && (taken.door.is_some() || !is_in_the_middle(rooms, taken.room)))
        {
            let [x, y] = rooms.centre(taken.room);
            let distance = |[across, down]: Point| ((across - x).powi(2) + (down - y).powi(2)).round() as u64;
            doors.sort_by_cached_key(|it| (it.door != taken.door, distance(rooms.centre(it.room))));
            doors.drain(..doors.len() * 5 / 6);
        }
        dice.pick(&doors)
    }
}

/// Whether every door is about as far from a room as any other.
fn is_in_the_middle(rooms: &impl Topology, room: Room) -> bool {
    rooms.centre(room).into_iter().zip(rooms.middle()).all(|(own, middle)| (own - middle).abs() < 2.0)
}

impl Placing {
    pub fn new(
        rooms: &impl Topology,
        rule: EndRule,
        given: [Option<Choice>; 2],
    ) -> Result<Self, RecipeError> {
        let has_doors = matches!(rule, EndRule::Doors | EndRule::FarDoors);
        match &given {
            [Some(_), Some(_)] if rule != EndRule::Doors => return Err(RecipeError::NothingToChoose(rule)),
            [Some(Choice::Only(start)), Some(Choice::Only(goal))] if start == goal => {
                return Err(RecipeError::SameEnds);
            }
            _ if !has_doors && rooms.room_count() == 1 => return Err(RecipeError::SameEnds),
            _ => {}
        }
        let otherwise = if has_doors { Choice::AnyOf(rooms.doorways().into()) } else { Choice::AnyRoom };
        Ok(Self { given, otherwise, is_far: matches!(rule, EndRule::FarDoors | EndRule::FarRooms) })
    }

    /// The ends that do not depend on the passages.
    pub fn before_carving(&self, rooms: &impl Ground, dice: &mut Dice) -> [Option<Terminus>; 2] {
        // The end with the least choice goes first, so that the other can make way for it.
        let mut order = [0, 1];
        order.sort_by_key(|&end| {
            self.given[end].as_ref().map_or(2, |it| u8::from(!matches!(it, Choice::Only(_))))
        });
        let mut ends = [None; 2];
        for end in order {
            ends[end] = match &self.given[end] {
                Some(choice) => Some(choice.pick(rooms, ends[1 - end], false, dice)),
                None => (!self.is_far).then(|| self.otherwise.pick(rooms, ends[1 - end], true, dice)),
            };
        }
        ends
    }

    /// Both ends, given those that were chosen [before](Self::before_carving).
    pub fn after_carving<T: Topology>(
        &self,
        maze: &Carved<T>,
        has_loops: bool,
        early: [Option<Terminus>; 2],
    ) -> [Terminus; 2] {
        let doors = if let Choice::AnyOf(doors) = &self.otherwise { &doors[..] } else { &[] };
        let among = |taken: Option<Terminus>| {
            let any_room = doors.is_empty().then(|| maze.0.rooms()).into_iter().flatten();
            doors.iter().filter(move |&&it| Some(it.into()) != taken).map(|it| it.room).chain(any_room)
        };
        let terminus = |room: Room, taken: Option<Terminus>| {
            let own = doors.iter().filter(|&&it| it.room == room && Some(it.into()) != taken);
            own.min_by_key(|it| !it.is_fitting).map_or(Terminus { room, door: None }, |&it| it.into())
        };
        let far_from = |end: Terminus| terminus(farthest_from(maze, end.room, among(Some(end))), Some(end));
        let mut ends = match early {
            [Some(start), Some(goal)] => [start, goal],
            [Some(start), None] => [start, far_from(start)],
            [None, Some(goal)] => [far_from(goal), goal],
            [None, None] => {
                let [one, other] = farthest_pair(maze, || among(None), has_loops);
                let one = terminus(one, None);
                [one, terminus(other, Some(one))]
            }
        };
        // People look for the way in at the top.
        if self.given == [None, None] && !doors.is_empty() {
            ends.sort_by_key(|end| (maze.0.centre(end.room)[1].round() as i64, end.room));
        }
        ends
    }
}
