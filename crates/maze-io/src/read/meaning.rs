//! Decides which character is wall, which is floor, and which are marks and markers.

use std::cmp::Reverse;

use maze_nav::{End, Grid, Markers, Maze, Position, Size, TileSet, bits};

use super::{
    Found, Problem, ReadError, ReadOptions, doubts,
    tiles::{Layout, Tiles},
};
use crate::{Format, InputFormat, Sheet, Style};

/// The end that a letter marks, in either case.
pub fn marker_for(letter: char) -> Option<End> {
    match letter.to_ascii_uppercase() {
        'S' | 'A' | 'P' | '^' => Some(End::Start),
        'E' | 'G' | 'F' | 'B' | 'T' | 'Z' => Some(End::Goal),
        _ => None,
    }
}

/// A maze, and whether it had no character for floor but the space.
pub struct Meant {
    pub found: Found,
    pub has_blank_floor: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Wall,
    Floor,
    Mark,
    Marker(End),
}

/// One kind of character in a maze.
#[derive(Clone, Copy)]
struct Symbol {
    byte: u8,
    character: char,
    count: usize,
    on_border: usize,
    role: Role,
}

pub fn assign(tiles: &Tiles, options: &ReadOptions) -> Result<Meant, ReadError> {
    let width = tiles.rows.iter().map(Vec::len).max().unwrap_or(0);
    let size =
        Size::new(tiles.rows.len(), width).map_err(|error| tiles.error(error.into(), Position::default()))?;
    let mut legend = Legend::new(tiles, size);
    let inferred_wall = legend.choose_wall(options)?;
    let floor = legend.choose_floor(options)?;
    if floor != ' ' {
        tiles.check_widths()?;
    }
    let (maze, marks, letters) = legend.build();
    if let Some(wall) =
        inferred_wall.filter(|&wall| floor != ' ' && doubts::may_be_inside_out(&maze, wall, tiles.layout))
    {
        return Err(legend.unclear(wall, floor));
    }
    if floor == ' '
        && options.format.is_none()
        && let Some(start) = doubts::start_outside(&maze)
    {
        return Err(tiles.error(Problem::EndsOutside, start));
    }

    let wall = legend.first(Role::Wall).map_or('#', |wall| wall.character);
    let style = match tiles.look() {
        Some((_, "," | ", ")) if legend.is_digits => Format::Csv.into(),
        Some((format, separator)) => Style { format, wall, floor, separator },
        None => Format::Grid.into(),
    };
    let mut sheet = Sheet { letters, ..Sheet::new(maze, style) };
    if tiles.look().is_none() {
        sheet.set_format(Format::Grid);
    }
    let found = Found { sheet, marks, line: Some(tiles.lines[0].number), inferred_wall };
    Ok(Meant { found, has_blank_floor: floor == ' ' || legend.first(Role::Floor).is_none() })
}

/// The characters of a maze, commonest first, and what each means.
struct Legend<'a> {
    tiles: &'a Tiles<'a>,
    size: Size,
    symbols: Vec<Symbol>,
    /// Whether wall and floor are 0 and 1.
    is_digits: bool,
}

impl<'a> Legend<'a> {
    /// Sets marks and markers aside, and takes all else for floor until the wall is chosen.
    fn new(tiles: &'a Tiles<'a>, size: Size) -> Self {
        let census = tiles.census();
        let mut on_border = [0; 256];
        for at in size.border() {
            on_border[usize::from(tiles.rows[at.row].get(at.col).copied().unwrap_or(b' '))] += 1;
        }
        let has = |byte: u8| census[usize::from(byte)] > 0;
        let is_used = |byte: &u8| has(*byte);
        let is_digits = (has(b'0') || has(b'1'))
            && (0..=255)
                .filter(is_used)
                .all(|byte| b"01234+X".contains(&byte) || marker_for(char::from(byte)).is_some());
        let symbol = |byte: u8| {
            let character = tiles.character(byte);
            let role = match character {
                '+' => Role::Mark,
                '2' if is_digits => Role::Marker(End::Start),
                '3' if is_digits => Role::Marker(End::Goal),
                '4' if is_digits => Role::Mark,
                '.' if has(b'%') && has(b' ') && census[usize::from(b'.')] == 1 => Role::Marker(End::Goal),
                _ => marker_for(character).map_or(Role::Floor, Role::Marker),
            };
            Symbol {
                byte,
                character,
                count: census[usize::from(byte)],
                on_border: on_border[usize::from(byte)],
                role,
            }
        };
        let mut symbols: Vec<Symbol> = (0..=255).filter(is_used).map(symbol).collect();
        symbols.sort_by_key(|symbol| Reverse(symbol.count));

        // A marker's letter may be what the maze is made of, as in W and P for wall and path.
        for at in 0..symbols.len() {
            let materials = symbols.iter().filter(|symbol| symbol.role == Role::Floor).count();
            let Symbol { role, count, character, .. } = symbols[at];
            let is_common = count >= 4 && 6 * count > size.tiles();
            let lacks_wall = !symbols.iter().any(|it| it.role == Role::Floor && !" .".contains(it.character));
            if materials < 2 && is_common && (character.is_alphabetic() || role == Role::Mark && lacks_wall) {
                symbols[at].role = Role::Floor;
            }
        }
        Self { tiles, size, symbols, is_digits }
    }

    fn first(&self, role: Role) -> Option<Symbol> {
        self.symbols.iter().copied().find(|symbol| symbol.role == role)
    }

    fn has(&self, character: char) -> bool {
        self.symbols.iter().any(|symbol| symbol.character == character && symbol.role == Role::Floor)
    }

    fn give(&mut self, role: Role, is_meant: impl Fn(&Symbol) -> bool) {
        self.symbols.iter_mut().filter(|symbol| is_meant(symbol)).for_each(|symbol| symbol.role = role);
    }

    /// Chooses the wall, and returns its character if that had to be inferred.
    fn choose_wall(&mut self, options: &ReadOptions) -> Result<Option<char>, ReadError> {
        if let Some(walls) = &options.wall {
            self.give(Role::Wall, |symbol| symbol.character != ' ' && walls.contains(symbol.character));
            if self.first(Role::Wall).is_some() {
                return Ok(None);
            }
            // An answer may be in other characters than its maze.
            if options.answers_wall.is_none() {
                return Err(self.tiles.error(Problem::WallAbsent(walls.clone()), Position::default()));
            }
        }
        if options.answers_wall == Some('+') && !self.has('#') {
            self.give(Role::Wall, |symbol| symbol.character == '+');
            self.give(Role::Mark, |symbol| symbol.character == '*');
            return Ok(None);
        }
        let is_material = |symbol: &&Symbol| symbol.role == Role::Floor && symbol.character != ' ';
        let materials: Vec<Symbol> = self.symbols.iter().filter(is_material).copied().collect();
        let unmarked_border: usize =
            self.symbols.iter().filter(|it| !matches!(it.role, Role::Marker(_))).map(|it| it.on_border).sum();
        let border = materials
            .iter()
            .find(|it| it.on_border > 0 && 4 * it.on_border >= 3 * unmarked_border)
            .map(|it| it.character);
        let is_ours = self.is_digits && matches!(options.format, Some(InputFormat::Csv | InputFormat::Array));
        let has_only_floor_beside_hash = materials.len() == 2 && !self.has(' ');

        let wall = match (border, &materials[..]) {
            _ if is_ours => '1',
            (Some(other), _) if self.has('#') && other != '.' && has_only_floor_beside_hash => other,
            _ if self.has('#') => '#',
            _ if options.answers_wall.is_some_and(|wall| self.has(wall)) => {
                options.answers_wall.unwrap_or('#')
            }
            (_, [] | [Symbol { character: '.', .. }]) if !self.has(' ') || materials.is_empty() => {
                return Ok(None);
            }
            (_, [only]) if self.has(' ') => only.character,
            // Dots all round are more often an open field than a wall.
            (Some('.') | None, [one, other, ..]) => return Err(self.unclear(one.character, other.character)),
            (Some(border), _) => border,
            (None, _) => return Err(self.unclear(materials.first().map_or('#', |only| only.character), '+')),
        };
        self.give(Role::Wall, |symbol| symbol.character == wall);
        Ok((wall != '#' && !is_ours).then_some(wall))
    }

    /// Chooses the floor's character among what is left, and refuses a third.
    fn choose_floor(&mut self, options: &ReadOptions) -> Result<char, ReadError> {
        let wall = self.first(Role::Wall).map_or('#', |wall| wall.character);
        let is_answer = options.answers_wall.is_some();
        if wall == '#' || is_answer {
            self.give(Role::Mark, |it| {
                it.role == Role::Floor && (it.character == 'X' || is_answer && it.character == 'x')
            });
            let lone_cross =
                self.symbols.iter().find(|it| it.character == 'X' && it.role == Role::Mark && it.count == 1);
            if let Some(cross) =
                lone_cross.filter(|cross| cross.on_border == 0 && !options.knows_end && !is_answer)
            {
                return Err(self.error_at(Problem::LoneCross, cross.byte));
            }
        }
        let usual = match wall {
            '0' if self.is_digits => '1',
            '1' if self.is_digits => '0',
            _ if matches!(self.tiles.layout, Layout::Doubled { .. }) || wall == '.' => ' ',
            _ if self.tiles.has_lost_blanks(self.size.cols()) => ' ',
            _ => '.',
        };
        let mut floors: Vec<Symbol> =
            self.symbols.iter().filter(|symbol| symbol.role == Role::Floor).copied().collect();
        floors.sort_by_key(|symbol| !". ".contains(symbol.character));
        match floors[..] {
            [floor, .., rarest] if options.wall.is_none() => {
                let problem =
                    Problem::StrayCharacter { found: rarest.character, wall, floor: floor.character };
                Err(self.error_at(problem, rarest.byte))
            }
            _ => Ok(floors.first().map_or(usual, |floor| floor.character)),
        }
    }

    fn unclear(&self, one: char, other: char) -> ReadError {
        self.tiles.error(Problem::UnclearWall(one, other), Position::default())
    }

    fn places_of(&self, byte: u8) -> impl Iterator<Item = Position> {
        let rows = self.tiles.rows.iter().enumerate();
        rows.flat_map(move |(row, bytes)| {
            memchr::memchr_iter(byte, bytes).map(move |col| Position::new(row, col))
        })
    }

    fn error_at(&self, problem: Problem, byte: u8) -> ReadError {
        self.tiles.error(problem, self.places_of(byte).next().unwrap_or_default())
    }

    fn tiles_of(&self, role: Role) -> TileSet {
        let mut set = TileSet::new(self.size);
        for symbol in self.symbols.iter().filter(|symbol| symbol.role == role) {
            for (row, bytes) in self.tiles.rows.iter().enumerate() {
                for (word, tiles) in set.row_mut(row).iter_mut().zip(bytes.chunks(64)) {
                    *word |= bits::matches(tiles, symbol.byte);
                }
            }
        }
        set
    }

    /// The maze, its marks, and its markers' letters.
    fn build(&self) -> (Maze, Option<TileSet>, Vec<(Position, u8)>) {
        let (mut markers, mut letters) = (Markers::default(), Vec::new());
        for &Symbol { byte, role, .. } in &self.symbols {
            if let Role::Marker(end) = role {
                for at in self.places_of(byte) {
                    markers.add(end, at);
                    letters.push((at, byte));
                }
            }
        }
        markers.starts.sort_unstable();
        markers.goals.sort_unstable();
        letters.sort_unstable();
        let grid = Grid::from_floor(self.tiles_of(Role::Wall).inverted());
        (Maze { grid, markers }, self.first(Role::Mark).map(|_| self.tiles_of(Role::Mark)), letters)
    }
}
