//! Cut each row into runs on the toss of a coin, and open one random room of each run to the north.
//!
//! The top row is a corridor, the way up never doubles back, and 28% of rooms are dead ends. Time is linear.

use maze_nav::{
    Direction::{East, North},
    Passages, Position, Size,
};

use crate::{
    dice::Dice,
    observer::{Event, Observer, opened},
};

pub fn carve(rooms: Size, dice: &mut Dice, observer: &mut impl Observer) -> Passages {
    let mut passages = Passages::none(rooms);
    let Passages { east, south } = &mut passages;
    east.fill_row(0, 0..rooms.cols() - 1);
    observer.tell_all(|| opened(east, 0, East));
    for row in 1..rooms.rows() {
        east.toss_row(row, 0..rooms.cols() - 1, || dice.word());
        // A run ends at each room that stayed shut to the east.
        let mut first = 0;
        east.gaps(row).columns().for_each(|last| {
            let chosen = first + dice.below(last + 1 - first);
            south.insert(Position::new(row - 1, chosen));
            observer.tell_all(|| (first..last).map(|col| Event::OpenedAt(Position::new(row, col), East)));
            observer.tell(Event::OpenedAt(Position::new(row, chosen), North));
            first = last + 1;
        });
    }
    passages
}
