//! Rows of nothing but `#`, `.` and `+`, packed into bits as they arrive so that their text is never held.

use maze_nav::{Grid, Maze, Size, SizeError, TileSet, bits};

use super::{Found, Reading, header, lines::Line};
use crate::write::text::RowBytes;

pub struct CleanRows {
    first_line: usize,
    floor: TileSet,
    marks: Option<TileSet>,
    /// One row's floor and marks, until it proves clean.
    pending: Vec<[u64; 2]>,
}

impl CleanRows {
    /// Starts with this row, if it is clean.
    pub fn begin(first_line: usize, row: &[u8]) -> Option<Self> {
        let size = Size::new(1, row.len()).ok().filter(|_| b"#.+".contains(&row[0]))?;
        let mut rows = Self { first_line, floor: TileSet::new(size), marks: None, pending: Vec::new() };
        rows.pack(row).then(|| rows.store())?;
        Some(rows)
    }

    /// Adds this row if it is clean and as wide as the others, and tells whether it did.
    #[inline]
    pub fn push(&mut self, row: &[u8]) -> Result<bool, SizeError> {
        if row.len() != self.floor.size().cols() || !self.pack(row) {
            return Ok(false);
        }
        self.floor.push_row()?;
        self.marks.as_mut().map(TileSet::push_row).transpose()?;
        self.store();
        Ok(true)
    }

    #[inline]
    fn pack(&mut self, row: &[u8]) -> bool {
        self.pending.clear();
        row.chunks(64).all(|tiles| {
            let dots = bits::matches(tiles, b'.');
            let others = bits::low(tiles.len()) & !(dots | bits::matches(tiles, b'#'));
            self.pending.push([dots | others, others]);
            others == 0 || others == bits::matches(tiles, b'+')
        })
    }

    #[inline]
    fn store(&mut self) {
        let size = self.floor.size();
        let copy = |set: &mut TileSet, part: usize| {
            set.row_mut(size.rows() - 1)
                .iter_mut()
                .zip(&self.pending)
                .for_each(|(word, pair)| *word = pair[part]);
        };
        copy(&mut self.floor, 0);
        if self.pending.iter().any(|[_, marks]| *marks != 0) {
            copy(self.marks.get_or_insert_with(|| TileSet::new(size)), 1);
        }
    }

    pub fn size(&self) -> Size {
        self.floor.size()
    }

    /// Whether there is a `#`, without which the other stages have to say what the wall is.
    pub fn has_wall(&self) -> bool {
        self.floor_tiles() < self.size().tiles()
    }

    pub fn floor_tiles(&self) -> usize {
        self.floor.len()
    }

    /// The text of one row again.
    pub fn line(&self, row: usize) -> Line {
        let mut bytes = RowBytes::new(self.size().cols());
        let marks = self.marks.as_ref().map(|marks| marks.row(row));
        Line::decode(self.first_line + row, bytes.fill(self.floor.row(row), marks, *b"#.+"))
    }

    pub fn finish(self, header: &[Line]) -> Reading {
        header::check(header, self.size())?;
        Ok(Found {
            marks: self.marks,
            ..Found::plain(Maze::new(Grid::from_floor(self.floor)), Some(self.first_line))
        })
    }
}
