use std::{fmt, str::FromStr};

use crate::{Direction, Position, Size, SizeError, TileSet};

/// The walls and floor of a maze. Everything outside the grid is wall.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    floor: TileSet,
}

impl Grid {
    /// A grid that is all wall.
    pub fn solid(size: Size) -> Self {
        Self { floor: TileSet::new(size) }
    }

    /// A grid with these tiles for floor.
    pub fn from_floor(floor: TileSet) -> Self {
        Self { floor }
    }

    /// The rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.floor.size()
    }

    /// The floor tiles.
    #[inline]
    pub fn floor(&self) -> &TileSet {
        &self.floor
    }

    /// Whether one can stand here.
    #[inline]
    pub fn is_floor(&self, at: Position) -> bool {
        self.floor.contains(at)
    }

    /// Whether the next tile that way is floor.
    #[inline]
    pub fn can_move(&self, from: Position, way: Direction) -> bool {
        self.is_floor(from.step(way))
    }

    /// How many of the four touching tiles are floor.
    pub fn ways_out(&self, from: Position) -> usize {
        Direction::ALL.into_iter().filter(|&way| self.can_move(from, way)).count()
    }

    /// Makes a tile on the grid floor.
    #[inline]
    pub fn set_floor(&mut self, at: Position) {
        self.floor.insert(at);
    }

    /// Makes a tile on the grid floor if `condition` holds, without a branch for the processor to guess.
    #[inline]
    pub fn set_floor_if(&mut self, condition: bool, at: Position) {
        self.floor.insert_if(condition, at);
    }

    /// Makes a tile wall.
    #[inline]
    pub fn set_wall(&mut self, at: Position) {
        self.floor.remove(at);
    }

    /// The grid with rows and columns swapped.
    pub fn transposed(&self) -> Self {
        let swapped = self.floor.iter().map(|at| Position::new(at.col, at.row));
        Self::from_floor(TileSet::of(self.size().transposed(), swapped))
    }
}

/// A grid written out in code: rows between white space, with `#` for wall. Short rows end in wall.
impl FromStr for Grid {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rows: Vec<&[u8]> = text.split_whitespace().map(str::as_bytes).collect();
        let size = Size::new(rows.len(), rows.iter().map(|row| row.len()).max().unwrap_or(0))?;
        let is_floor = |at: &Position| rows[at.row].get(at.col).is_some_and(|&tile| tile != b'#');
        Ok(Self::from_floor(TileSet::of(size, size.positions().filter(is_floor))))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().sketch(f, |at| if self.is_floor(at) { '.' } else { '#' })
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
