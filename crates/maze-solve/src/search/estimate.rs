use maze_nav::Position;

/// Beyond this many ends, neighbours in reading order share a box.
const MOST_BOXES: usize = 16;

/// The Manhattan distance to the nearest end, or to the nearest box of them. It is never more than the truth.
pub struct Estimate {
    boxes: Vec<[Position; 2]>,
}

impl Estimate {
    pub fn new(goals: &[Position]) -> Self {
        let around = |tiles: &[Position]| {
            let (first, last, cols) = (tiles[0], tiles[tiles.len() - 1], || tiles.iter().map(|at| at.col));
            [
                Position::new(first.row, cols().min().unwrap_or(0)),
                Position::new(last.row, cols().max().unwrap_or(0)),
            ]
        };
        Self { boxes: goals.chunks(goals.len().div_ceil(MOST_BOXES).max(1)).map(around).collect() }
    }

    #[inline]
    pub fn from(&self, at: Position) -> usize {
        let outside =
            |line: usize, first: usize, last: usize| first.saturating_sub(line) + line.saturating_sub(last);
        let to = |[first, last]: &[Position; 2]| {
            outside(at.row, first.row, last.row) + outside(at.col, first.col, last.col)
        };
        self.boxes.iter().map(to).min().unwrap_or(0)
    }
}
