//! Lets an algorithm be watched. The observer `()` does nothing, and compiles away.

use maze_nav::{Direction, Position, Room, TileSet, Way};

/// The most events that are kept.
pub const MAX_EVENTS: usize = 5_000_000;

/// Something that an algorithm did.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// The first room of the tree.
    Rooted(Room),
    /// A room's wall was opened.
    Opened(Room, Way),
    /// A wall was opened by an algorithm that counts in rows and columns.
    OpenedAt(Position, Direction),
    /// A room joined a frontier.
    Reserved(Room),
    /// The carver went to a room that is in the tree already.
    Moved(Room),
    /// A walk outside the tree left a room by this side.
    Walked(Room, Way),
    /// A wall went up to the east or south of so many rooms from the first, but for one of them.
    Divided { first: Position, side: Direction, length: u32, gap: u32 },
    /// A tile was made floor.
    Dotted(Position),
}

pub trait Observer: Default + Send {
    /// Whether anyone is watching. If so, an accelerator that takes the steps in another order stands aside.
    const IS_WATCHING: bool;

    fn tell(&mut self, event: Event);

    /// Takes over what was seen of a chamber that was divided apart, and whose top left room is `corner`.
    fn append(&mut self, corner: Position, part: Self);

    /// Tells of some events that take work to list, if anyone is watching.
    #[inline]
    fn tell_all<I: IntoIterator<Item = Event>>(&mut self, events: impl FnOnce() -> I) {
        if Self::IS_WATCHING {
            events().into_iter().for_each(|event| self.tell(event));
        }
    }
}

impl Observer for () {
    const IS_WATCHING: bool = false;

    #[inline]
    fn tell(&mut self, _: Event) {}

    fn append(&mut self, _: Position, (): Self) {}
}

impl Observer for Vec<Event> {
    const IS_WATCHING: bool = true;

    fn tell(&mut self, event: Event) {
        if self.len() < MAX_EVENTS {
            self.push(event);
        }
    }

    fn append(&mut self, corner: Position, part: Self) {
        for mut event in part {
            if let Event::Divided { first, .. } = &mut event {
                *first = Position::new(corner.row + first.row, corner.col + first.col);
            }
            self.tell(event);
        }
    }
}

/// The opening of one side of each room that a set has in a row.
pub fn opened(rooms: &TileSet, row: usize, side: Direction) -> impl Iterator<Item = Event> {
    rooms.strip(row).columns().map(move |col| Event::OpenedAt(Position::new(row, col), side))
}
