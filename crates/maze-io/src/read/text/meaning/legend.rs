//! Given the wall, gives every other symbol a meaning: floor, an end or an old mark. One left over is a refusal.

use maze_nav::{End, Grid, Markers, Maze, Place, PlaceError, Position};

use super::{
    marks, remedies,
    roles::{FEW, Roles, WRITTEN_MARKERS},
};
use crate::{
    Format, Sheet, Style,
    read::{
        Found, Inference, Problem, ReadError, Remedy,
        found::Reading,
        text::{
            conventions::{ARROWS, CROSSES, marker_for},
            table::{Symbol, Table},
        },
    },
};

/// The maze that has these walls.
pub fn read(roles: &Roles, walls: &[&Symbol]) -> Reading {
    let table = roles.table;
    let grid = Grid::from_floor(table.tiles_of(walls.iter().copied()).inverted());
    let is_open = |symbol: &&Symbol| !walls.iter().any(|wall| wall.text == symbol.text);
    let (marks, rest): (Vec<&Symbol>, Vec<_>) =
        table.symbols.iter().filter(is_open).partition(|it| roles.is_mark(it));

    // The commonest is floor, but a route may have covered most of that, or all.
    let is_usual = |it: &&Symbol| it.is_among(if roles.are_digits { ". 01" } else { ". " });
    let mut open = rest.iter().copied().filter(|symbol| !roles.is_given(symbol));
    let (commonest, usual) = (open.next(), open.find(is_usual));
    let floors = match commonest {
        Some(it)
            if it.count <= FEW
                && roles.marker(it).is_some()
                && (usual.is_some() || it.is_among(WRITTEN_MARKERS)) =>
        {
            vec![usual]
        }
        Some(it) if is_usual(&it) && usual.is_some() => vec![usual, commonest],
        Some(it) if usual.is_some() || !is_usual(&it) && (it.count <= FEW || it.is_among(CROSSES)) => {
            vec![commonest, usual]
        }
        _ => vec![commonest],
    };
    let mut legends: Vec<_> = floors
        .into_iter()
        .map(|floor| Legend::new(roles, &grid, walls, floor, marks.clone(), &rest))
        .collect();
    let is_complete = |legend: &Result<Legend, _>| {
        legend.as_ref().is_ok_and(|it| it.ends_in(&grid).is_some_and(|ends| !ends.goals().is_empty()))
    };
    let complete = (legends.len() > 1).then(|| legends.iter().position(is_complete)).flatten();
    let best = complete.or_else(|| legends.iter().rposition(Result::is_ok)).unwrap_or(if usual.is_some() {
        legends.len() - 1
    } else {
        0
    });
    legends.swap_remove(best)?.into_found(grid)
}

/// What each symbol means in one reading.
struct Legend<'a> {
    roles: &'a Roles<'a>,
    walls: &'a [&'a Symbol],
    floor: Option<&'a Symbol>,
    marks: Vec<&'a Symbol>,
    /// The symbols that mark each end.
    ends: [Vec<&'a Symbol>; 2],
    /// The tiles that the options give for each end, where they can be found.
    given: [Option<Vec<Position>>; 2],
    inferences: Vec<Inference>,
}

impl<'a> Legend<'a> {
    fn new(
        roles: &'a Roles,
        grid: &Grid,
        walls: &'a [&'a Symbol],
        floor: Option<&'a Symbol>,
        marks: Vec<&'a Symbol>,
        rest: &[&'a Symbol],
    ) -> Result<Self, ReadError> {
        let given = End::BOTH.map(|end| find(roles.table, roles.options.place(end)?, grid).ok());
        let mut legend =
            Self { roles, walls, floor, marks, ends: Default::default(), given, inferences: Vec::new() };
        legend.check_widths()?;
        legend.inferences.extend(
            floor.filter(|it| roles.marker(it).is_some()).map(|it| Inference::Floor(it.text.clone())),
        );

        let mut leftovers: Vec<&Symbol> =
            rest.iter().copied().filter(|it| floor.is_none_or(|floor| floor.text != it.text)).collect();
        // A caret starts a route, unless it is one of the arrows of an old one.
        let has_arrows =
            leftovers.iter().any(|it| it.is_among(ARROWS) && !it.is('^') || it.is('^') && it.count > 1)
                || leftovers.iter().filter(|it| roles.marker(it) == Some(End::Start)).count() > 1;
        leftovers.retain(|&symbol| match roles.marker(symbol).filter(|_| !(symbol.is('^') && has_arrows)) {
            Some(end)
                if !roles.is_given(symbol)
                    || roles.options.place(end) == symbol.character.map(Place::Character) =>
            {
                legend.ends[end as usize].push(symbol);
                false
            }
            _ => !roles.is_given(symbol) && !legend.is_at_a_given_tile(symbol),
        });
        legend.take_lone_ends(grid, &mut leftovers);
        legend.take_marks(grid, &mut leftovers);
        if !leftovers.is_empty() && roles.options.wall.is_none() {
            return Err(legend.stray(&leftovers));
        }
        End::BOTH.into_iter().try_for_each(|end| legend.check_one_kind(end))?;
        Ok(legend)
    }

    fn has_blank_floor(&self) -> bool {
        self.floor.map_or(self.roles.table.had_trailing_blanks, |floor| floor.is(' '))
    }

    /// Short rows end in floor if that is blank, unless it is rather the few longer ones that are wrong.
    fn check_widths(&self) -> Result<(), ReadError> {
        let table = self.roles.table;
        let (width, rows) = table.usual_width();
        let sticks_out = || {
            let is_past = |wall: &&Symbol| {
                (0..table.size.rows()).any(|row| wall.tiles.contains(Position::new(row, width)))
            };
            !table.had_trailing_blanks
                && 4 * rows >= 3 * table.size.rows().max(4)
                && self.walls.iter().any(is_past)
        };
        if self.has_blank_floor() && !sticks_out() { Ok(()) } else { table.check_widths() }
    }

    fn is_at_a_given_tile(&self, symbol: &Symbol) -> bool {
        symbol.count == 1 && self.given.iter().flatten().flatten().any(|&at| symbol.tiles.contains(at))
    }

    fn markers(&self) -> Markers {
        let tiles = |symbols: &Vec<&Symbol>| match symbols[..] {
            [] => Vec::new(),
            [symbol] => symbol.tiles.iter().collect(),
            _ => self.roles.table.tiles_of(symbols.iter().copied()).iter().collect(),
        };
        Markers { starts: tiles(&self.ends[0]), goals: tiles(&self.ends[1]) }
    }

    /// The ends, once the given ones have replaced the marked ones.
    fn ends_in(&self, grid: &Grid) -> Option<maze_nav::Ends> {
        let mut markers = self.markers();
        for (end, given) in End::BOTH.into_iter().zip(&self.given) {
            given.as_ref().inspect(|given| markers.of_mut(end).clone_from(given));
        }
        markers.ends_in(grid).ok()
    }

    /// In a maze with no other opening, symbols that stand once each are the ends that nothing else marks.
    fn take_lone_ends(&mut self, grid: &Grid, leftovers: &mut Vec<&'a Symbol>) {
        let is_lone = |symbol: &Symbol| {
            symbol.count == 1 && !symbol.is(' ') && (self.has_blank_floor() || !symbol.is_among(".0"))
        };
        let mut lone: Vec<(Position, &Symbol)> = leftovers
            .iter()
            .filter(|it| is_lone(it))
            .filter_map(|&it| Some((it.tiles.iter().next()?, it)))
            .collect();
        lone.sort_by_key(|&(at, _)| at);
        let mut missing: Vec<End> =
            End::BOTH.into_iter().filter(|&end| self.ends[end as usize].is_empty()).collect();
        if lone.len() < missing.len() {
            missing.retain(|&end| self.roles.options.place(end).is_none());
        }
        if lone.is_empty() || lone.len() != missing.len() {
            return;
        }
        let is_an_end = |at: &Position| {
            lone.iter().any(|(tile, _)| tile == at)
                || self.ends.iter().flatten().any(|symbol| symbol.tiles.contains(*at))
                || self.given.iter().flatten().any(|tiles| tiles.contains(at))
        };
        // The gaps in the edge of an open field are no openings, but only a named wall makes that safe to say.
        let is_field = || self.roles.options.wall.is_some() && !grid.has_outer_wall() && lone.len() == 1;
        if is_field() || grid.openings().iter().all(|opening| opening.iter().any(is_an_end)) {
            for (end, (_, symbol)) in missing.into_iter().zip(lone) {
                leftovers.retain(|other| other.text != symbol.text);
                self.ends[end as usize].push(symbol);
                self.inferences.extend(
                    self.given[end as usize].is_none().then(|| Inference::End(end, symbol.text.clone())),
                );
            }
        }
    }

    /// Crosses are marks if a walker or a search could have left them, and anything else is if it makes a route.
    fn take_marks(&mut self, grid: &Grid, leftovers: &mut Vec<&'a Symbol>) {
        if leftovers.is_empty() {
            return;
        }
        let markers = self.markers();
        let tiles = self.roles.table.tiles_of(leftovers.iter().chain(&self.marks).copied());
        let is_cross = |symbol: &&Symbol| symbol.is_among(CROSSES) || self.roles.are_digits && symbol.is('5');
        let are_crosses = leftovers.iter().all(is_cross) && !self.walls.iter().any(is_cross);
        let is_lone_cross = are_crosses && tiles.len() == 1 && self.roles.options.end.is_some();
        // The marks were made for the file's own ends, unless it has none.
        let are_marks = [markers.ends_in(grid).ok(), self.ends_in(grid)].iter().any(|ends| {
            ends.as_ref().is_some_and(|ends| marks::make_a_trail(&tiles, ends, &markers))
                || are_crosses
                    && marks::make_a_walk(tiles.clone(), markers.iter().map(|(_, at)| at), ends.as_ref())
                || are_crosses
                    && !leftovers.iter().any(|it| it.is('X'))
                    && ends.as_ref().is_some_and(|ends| {
                        marks::make_a_filling(
                            &self.roles.table.tiles_of(leftovers.iter().copied()),
                            grid.floor(),
                            ends,
                        )
                    })
        });
        if are_marks || is_lone_cross {
            self.inferences.extend(leftovers.iter().map(|symbol| Inference::Mark(symbol.text.clone())));
            self.marks.append(leftovers);
        }
    }

    fn stray(&self, leftovers: &[&Symbol]) -> ReadError {
        let rarest = leftovers
            .iter()
            .min_by_key(|it| (it.is(' '), it.count, it.first.line, it.first.column))
            .unwrap_or(&leftovers[0]);
        let text = |symbol: Option<&Symbol>, usual: &str| symbol.map_or(usual, |it| &it.text).to_owned();
        let problem = Problem::StrayTile {
            found: rarest.text.clone(),
            wall: text(self.walls.first().copied(), "#"),
            floor: text(self.floor, "."),
        };
        let solid: Vec<&Symbol> =
            self.walls.iter().chain(leftovers).copied().filter(|it| !it.is(' ')).collect();
        let walls = [remedies::walls(&solid, ""), remedies::walls(self.walls, " and all else for floor")];
        let lone: Vec<&Symbol> = leftovers.iter().copied().filter(|it| it.count == 1).collect();
        let missing = End::BOTH
            .into_iter()
            .filter(|&end| self.ends[end as usize].is_empty() && self.given[end as usize].is_none());
        let ends: Vec<Remedy> = match lone[..] {
            [only] => missing.map(|end| remedies::ends(&[(end, only)])).collect(),
            [one, other] if missing.count() == 2 => {
                vec![remedies::ends(&[(End::Start, one), (End::Goal, other)])]
            }
            _ => Vec::new(),
        };
        problem.at(rarest.first.clone()).with_remedies(ends.into_iter().chain(walls))
    }

    /// Letters of several kinds may be items or monsters as well as ends.
    fn check_one_kind(&self, end: End) -> Result<(), ReadError> {
        let kinds = &self.ends[end as usize];
        let (&[one, other, ..], None) = (&kinds[..], self.roles.options.place(end)) else { return Ok(()) };
        let are_both_ends =
            kinds.len() == 2 && self.ends.iter().any(Vec::is_empty) && one.count + other.count == 2;
        let offers = if are_both_ends {
            [[one, other], [other, one]]
                .map(|[start, goal]| remedies::ends(&[(End::Start, start), (End::Goal, goal)]))
                .to_vec()
        } else {
            let as_wall = remedies::walls(&[self.walls, &[one]].concat(), "");
            kinds
                .iter()
                .rev()
                .map(|&symbol| remedies::ends(&[(end, symbol)]))
                .chain((one.count > 1).then_some(as_wall))
                .collect()
        };
        Err(Problem::MixedLetters(end, one.text.clone(), other.text.clone())
            .at(other.first.clone())
            .with_remedies(offers))
    }

    fn style(&self) -> Option<Style> {
        let (format, separator) = self.roles.table.look?;
        let wall = self.walls.first().map_or(Some('#'), |wall| wall.character)?;
        let usual_floor = match wall {
            '0' => '1',
            '1' => '0',
            _ if format == Format::Blocks || wall == '.' || self.has_blank_floor() => ' ',
            _ => '.',
        };
        let floor = self.floor.map_or(Some(usual_floor), |floor| floor.character)?;
        let is_csv = separator.starts_with(',') && self.roles.are_digits && "01".contains(floor);
        Some(if is_csv { Format::Csv.into() } else { Style { format, wall, floor, separator } })
    }

    fn into_found(self, grid: Grid) -> Reading {
        let (table, options) = (self.roles.table, self.roles.options);
        let lettered = self.ends.iter().flatten().filter_map(|symbol| Some((symbol, symbol.character?)));
        let mut letters: Vec<(Position, char)> =
            lettered.flat_map(|(symbol, letter)| symbol.tiles.iter().map(move |at| (at, letter))).collect();
        // Ends that were inferred are told by their order and by the lack of others, which a given end changes.
        letters.retain(|&(_, letter)| {
            !options.has_place() || marker_for(letter).is_some() || "23.".contains(letter)
        });
        letters.sort_unstable();
        let mut sheet = Sheet { letters, ..Sheet::new(Maze { markers: self.markers(), grid }, Format::Grid) };
        match self.style() {
            Some(style) => sheet.style = style,
            None => sheet.set_format(Format::Grid),
        }
        let marks = (!self.marks.is_empty()).then(|| table.tiles_of(self.marks));
        let inferences = table.inferences.iter().cloned().chain(self.inferences).collect();
        Found { sheet, marks, line: Some(table.first_line), inferences }
            .with_places(options, |place, grid| find(table, place, grid))
    }
}

/// The tiles that a place means in a table.
pub fn find(table: &Table, place: Place, grid: &Grid) -> Result<Vec<Position>, PlaceError> {
    match place {
        Place::Character(character) if let Some(symbol) = table.symbol(character) => {
            Ok(symbol.tiles.iter().collect())
        }
        _ => place.find(grid),
    }
}
