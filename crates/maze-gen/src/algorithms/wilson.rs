//! From each room outside the maze, walk at random until the maze is met, and add that walk less its loops.
//!
//! Every perfect maze is equally likely, and 29% of rooms are dead ends. A square of `n` rooms takes about
//! `n log n` moves, and a long strip the square of its length.

use maze_nav::{Direction, Passages, Position, Size};

use crate::{accelerators::field::Field, dice::Dice};

pub fn carve(rooms: Size, dice: &mut Dice) -> Passages {
    let (mut field, _) = Field::with_root(rooms, dice);
    for row in 0..rooms.rows() {
        let first = field.room(Position::new(row, 0));
        for start in first..first + rooms.cols() {
            // Each room keeps only the arrow of the walk's last visit, which is what erases the loops.
            let mut at = start;
            while !field.is_in_tree(at) {
                let mut tosses = dice.word();
                for _ in 0..32 {
                    let way = Direction::from_number(tosses as usize);
                    tosses >>= 2;
                    let next = field.step(at, way);
                    if !field.is_blocked(next) {
                        field.point(at, way);
                        at = next;
                        if field.is_in_tree(at) {
                            break;
                        }
                    }
                }
            }
            at = start;
            while !field.is_in_tree(at) {
                let way = field.arrow(at);
                field.attach(at, way);
                at = field.step(at, way);
            }
        }
    }
    field.into_passages()
}
