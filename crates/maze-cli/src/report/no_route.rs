use maze_nav::{Ends, Grid};
use maze_solve::Method;

use super::message::Message;

/// Why a method found no route.
pub fn no_route(grid: &Grid, ends: &Ends, method: Method) -> Message {
    let (start, is_hand) = (ends.entrance(), matches!(method, Method::LeftHand | Method::RightHand));
    Message::no_route(match *ends.goals() {
        [] => format!("there is no exit, only the entrance at {start}"),
        _ if is_hand && maze_solve::shortest(grid, ends).is_some() => {
            format!(
                "the {method} rule goes round without meeting the end, but a route exists; try --method shortest"
            )
        }
        [goal] => format!("walls cut the start {start} off from the end {goal}"),
        _ => format!("walls cut the start {start} off from every end"),
    })
}
