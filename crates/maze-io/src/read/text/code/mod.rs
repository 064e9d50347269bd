//! Arrays in source code and JSON: a pasted literal, or a whole file.

mod array;
mod brackets;
mod lexer;
mod named_ends;

use self::{array::Likelihood, brackets::Brackets, lexer::Lexer, named_ends::NamedEnds};
use super::{
    cut::{Kind, MAX_IDLE_LINES},
    layout::Clues,
    lines::Line,
    numbers::Coordinates,
    table::Table,
};
use crate::read::{Problem, ReadError};

/// Some code, as far as it has been read.
pub struct Code {
    lexer: Lexer,
    brackets: Brackets,
    named_ends: NamedEnds,
    extent: Extent,
    /// Whether the last line asked for another.
    is_continued: bool,
}

/// How far code goes on once its brackets have closed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    /// A JSON value ends there.
    Json,
    /// A bare literal takes the next line if that is another row.
    Literal,
    /// Assignments go on past empty lines, while there are more.
    Statements,
    /// A whole source goes on to the end, or to a Markdown fence.
    Source,
}

impl Code {
    /// Code that begins with this line, which is still to be pushed.
    pub fn new(first: &Line, kind: Kind, clues: Clues) -> Self {
        let extent = match first.text.trim_start().chars().next() {
            _ if kind == Kind::Source => Extent::Source,
            Some('{' | '[' | '(' | '"' | '\'' | '-') => Extent::Literal,
            _ => Extent::Statements,
        };
        let brackets = Brackets::new(clues, first.number);
        Self {
            lexer: Lexer::default(),
            brackets,
            named_ends: NamedEnds::default(),
            extent,
            is_continued: false,
        }
    }

    pub fn push(&mut self, line: &Line, kind: Kind) -> Result<(), ReadError> {
        let Self { lexer, brackets, named_ends, extent, .. } = self;
        if kind == Kind::Source {
            *extent = Extent::Source;
        }
        lexer.feed(&line.text, |token, at| {
            if token == lexer::Token::Assign && *extent == Extent::Literal && brackets.depth() > 0 {
                *extent = Extent::Json;
            }
            named_ends.take(&token, line, at, brackets.depth());
            brackets.take(&token, line, at);
        });
        brackets.end_line(line.number);
        named_ends.end_line(brackets.depth());
        if kind != Kind::Blank {
            self.is_continued = line.text.trim_end().ends_with(['\\', '+', '=', ',']);
        }
        if brackets.is_too_deep {
            return Err(Problem::BadRecord("brackets nest past the limit of 64".into()).on_line(line.number));
        }
        if line.number > brackets.last_row_line + MAX_IDLE_LINES {
            Err(Problem::NoMaze.into())
        } else {
            Ok(())
        }
    }

    pub fn is_json(&self) -> bool {
        self.extent == Extent::Json
    }

    /// Whether the next line is more of the same code.
    pub fn goes_on_to(&self, next: &Line, kind: Kind) -> bool {
        let is_more = matches!(kind, Kind::Code | Kind::Source | Kind::Punctuation)
            || next.text.trim_start().starts_with("+ \"");
        let is_statement =
            || next.text.trim_start().starts_with(char::is_alphabetic) && next.text.contains(['=', '(', ':']);
        match self.extent {
            _ if kind == Kind::Fence => false,
            _ if self.brackets.depth() > 0 || self.lexer.is_in_comment() => true,
            Extent::Json => false,
            Extent::Literal => is_more || self.is_continued && kind == Kind::Blank,
            Extent::Statements => is_more || kind == Kind::Blank || is_statement(),
            Extent::Source => true,
        }
    }

    /// The tables of the arrays that are likeliest to be mazes, and any numbers that may be their ends.
    pub fn finish(self) -> (Vec<Result<Table, ReadError>>, Option<Coordinates>) {
        let width = self.named_ends.width;
        let coordinates = self.named_ends.finish(self.extent != Extent::Json);
        let mut arrays = match self.brackets.finish() {
            Ok(arrays) => arrays,
            Err(error) => return (vec![Err(error)], None),
        };
        let best = arrays.iter().map(array::Array::likelihood).max().unwrap_or(Likelihood::None);
        arrays.retain(|array| array.likelihood() == best);
        if best == Likelihood::Slight {
            let is_bare = self.extent == Extent::Literal && arrays.len() == 1;
            arrays.retain(|array| {
                (array.is_a_table() || width.is_some() && array.could_be_flat() && array.is_cells())
                    && self.extent != Extent::Source
                    || is_bare && array.could_be_flat()
            });
        }
        (arrays.into_iter().flat_map(|array| array.into_tables(width)).collect(), coordinates)
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::{lines, table},
        *,
    };

    fn read(text: &str) -> (String, Option<[Option<[usize; 2]>; 2]>) {
        let lines = lines::of(text);
        let mut code = Code::new(&lines[0], Kind::Code, Clues::default());
        for line in &lines {
            code.push(line, Kind::Code).unwrap();
        }
        let (tables, coordinates) = code.finish();
        let shown = |table: Result<Table, ReadError>| {
            table.map_or_else(|error| error.to_string(), |it| table::spelled(&it))
        };
        (tables.into_iter().map(shown).collect::<Vec<_>>().join(" & "), coordinates.map(|it| it.pairs))
    }

    #[test]
    fn the_maze_is_the_array_that_can_be_one() {
        for (text, expected) in [
            ("d = {{0,1},{1,0},{0,-1}};¦m = {{1,1,1},{0,0,0},{1,1,1}};¦dx = {0,1,0,-1};", "111¦000¦111"),
            (
                r####"f() { say("Solving it"); m[0] = "###";¦m[1] = "...";¦m[2] = "###";¦say("Done"); }"####,
                "###¦...¦###",
            ),
            (r####"a = "###" + "..." + "###";¦b = `#.#¦#.#¦#.#`;"####, "###¦...¦### & #.#¦#.#¦#.#"),
            ("m = listOf(listOf(1, 0, 1), listOf(1, 0, 1))", "101¦101"),
            ("int m[3][3] = {¦1,1,1,¦0,0,0,¦1,1,1};", "111¦000¦111"),
            ("m = [1 1 1; 0 0 0; 1 1 1]", "111¦000¦111"),
            (
                r#"{"width": 9, "data": [1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1]}"#,
                "111111111¦100000001¦100000000¦111111111",
            ),
            ("[[WALL, WALL], [PATH, -1]]", "WALLWALL¦PATH-1"),
            ("[[1,1,1,0,0,0,1,1,1]]", "111000111"),
            ("[1,1,1,0,0,0,1,1,1]", "111¦000¦111"),
            (r#"lake = ["SFHG", "FHFH", "HFFG"]"#, "SFHG¦FHFH¦HFFG"),
            (
                "m = [¦[1,0,1],¦[1,0,1],",
                "1:1: this bracket or string is never closed, so the maze may be cut short",
            ),
            (r#"greet("hello", 3)"#, ""),
        ] {
            assert_eq!(read(text).0, expected, "{text}");
        }
    }

    #[test]
    fn numbers_under_the_name_of_an_end_are_noticed() {
        assert_eq!(
            read(r#"{"start": {"x": 1, "y": 2}, "size": [5, 5], "goal": [3, 14]}"#).1,
            Some([Some([1, 2]), Some([3, 14])])
        );
        assert_eq!(read("int startRow = 2, startCol = 0, n = 7;").1, Some([Some([2, 0]), None]));
        assert_eq!(read("end = 10¦size = (5, 5)").1, None);
    }
}
