//! A maze, walked by the person at the keyboard.

use std::{
    io,
    time::{Duration, Instant},
};

use crossterm::event::KeyCode;
use maze_nav::{Direction, Ends, Footsteps, Grid, Position};

use super::{screen::Screen, view::View};

const KEYS: &str = "arrows, WASD or hjkl move   ? hint   q quit";
const SECOND: Duration = Duration::from_secs(1);

/// How a game ended.
pub struct Score {
    pub moves: usize,
    pub hints: usize,
    pub time: Duration,
    pub has_arrived: bool,
}

/// Lets the user walk from `start` until they reach an end or quit. `hint` gives the best move from a tile.
pub fn play(
    grid: &Grid,
    ends: &Ends,
    start: Position,
    hint: impl Fn(Position) -> Option<Direction>,
) -> io::Result<Score> {
    let mut board = Footsteps::opening(grid, start, grid.size().inward(start));
    let mut footsteps = Footsteps::new(grid.size(), start);
    let (mut view, mut screen, began) = (View::new(ends.goals()), Screen::enter()?, Instant::now());
    let (mut moves, mut hints, mut hinted) = (0, 0, None);
    while !ends.is_goal(footsteps.position()) {
        let (at, time) = (footsteps.position(), began.elapsed());
        let advice = hinted.map_or_else(String::new, |way| {
            format!("   go {}", ["up", "right", "down", "left"][way as usize])
        });
        view.hint = hinted.map(|way| at.step(way));
        screen.draw(view.lines(
            &board,
            screen.size(),
            Some([&format!("moves {moves}   time {}{advice}", clock(time)), KEYS]),
        ))?;
        let way = match screen
            .key_within(SECOND.saturating_sub(Duration::from_nanos(time.subsec_nanos().into())))?
        {
            Some(KeyCode::Up | KeyCode::Char('w' | 'k')) => Direction::North,
            Some(KeyCode::Right | KeyCode::Char('d' | 'l')) => Direction::East,
            Some(KeyCode::Down | KeyCode::Char('s' | 'j')) => Direction::South,
            Some(KeyCode::Left | KeyCode::Char('a' | 'h')) => Direction::West,
            Some(KeyCode::Char('q') | KeyCode::Esc) => break,
            Some(KeyCode::Char('?')) if hinted.is_none() => {
                (hinted, hints) = (hint(at), hints + 1);
                continue;
            }
            _ => continue,
        };
        if grid.can_move(at, way) {
            board.apply(&footsteps.step(way));
            (moves, hinted) = (moves + 1, None);
        }
    }
    view.hint = None;
    let last_frame = view.lines(&board, screen.size(), None);
    screen.leave_showing(&last_frame)?;
    Ok(Score { moves, hints, time: began.elapsed(), has_arrived: ends.is_goal(footsteps.position()) })
}

/// Minutes and seconds.
pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}
