//! What a line is, as far as can be told from that line alone.

use crate::{
    InputFormat,
    read::{
        ReadOptions,
        text::{
            conventions::{ARROWS, CROSSES, gist, has_word, marker_for},
            lines::Line,
            numbers,
        },
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// White space, or a spreadsheet's empty cells.
    Blank,
    /// A Markdown fence.
    Fence,
    /// A comment, or the loose ends of some code.
    Punctuation,
    /// A literal, or an assignment of one.
    Code,
    /// A line that only a program's source has.
    Source,
    /// The first line of a Moving AI map.
    Map,
    /// The first line of pyamaze's list of rooms.
    RoomList,
    /// A few numbers. They may yet be a row of a narrow maze.
    Numbers,
    /// Such as `Start: 1,2`.
    NamedEnd,
    /// Looks like something other than a row, but its neighbours have the last word.
    Doubtful(Aside),
    Tiles,
}

/// What stands beside a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    Words,
    /// A few letters that make no word, or a number such as `1.` or `#2`.
    Label,
    /// A line of dashes.
    Rule,
    Arrows,
    /// The numbers or letters of the columns.
    Ruler,
}

impl Kind {
    pub fn of(line: &Line, options: &ReadOptions) -> Self {
        let text = gist(&line.text).trim();
        let may_be_code =
            matches!(options.format, None | Some(InputFormat::Array | InputFormat::Json | InputFormat::Flat));
        match text {
            _ if is_blank(&line.text) => Self::Blank,
            // Most lines are rows, and are told by this one pass.
            _ if text.bytes().fold(true, |is_plain, byte| {
                is_plain & matches!(byte, b'#' | b'.' | b' ' | b'+' | b'%' | b'@')
            }) =>
            {
                Self::Tiles
            }
            _ if text.starts_with("```") || text.starts_with("~~~") && has_word(text) => Self::Fence,
            "type octile" => Self::Map,
            _ if is_ruler(text) && !options.takes_lines_as_they_are() => Self::Doubtful(Aside::Ruler),
            _ if text.starts_with("; ") && text.matches(';').count() == 1 => Self::Punctuation,
            _ if numbers::on_line(text).is_some() => Self::Numbers,
            _ if options.takes_lines_as_they_are() => Self::Tiles,
            _ if lists_rooms(text) => Self::RoomList,
            _ if may_be_code && is_source(text) => Self::Source,
            _ if may_be_code && opens_code(text) => Self::Code,
            _ if text.starts_with("// ") || text.chars().all(|it| "`'\"})];/".contains(it)) => {
                Self::Punctuation
            }
            _ if numbers::named_on_line(text).is_some() => Self::NamedEnd,
            _ => Aside::of(text).map_or(Self::Tiles, Self::Doubtful),
        }
    }
}

impl Aside {
    fn of(text: &str) -> Option<Self> {
        let is_rule = || text.len() >= 3 && "-=~_*─═".chars().any(|dash| text.chars().all(|it| it == dash));
        let words = || text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
        let is_truth_values = || {
            words().nth(1).is_some()
                && words().all(|it| it.eq_ignore_ascii_case("true") || it.eq_ignore_ascii_case("false"))
        };
        let shown = || text.chars().filter(|&it| it != ' ');
        let is_arrows = || shown().all(|it| ARROWS.contains(it) || "|V".contains(it)) && shown().count() <= 4;
        match text {
            _ if is_truth_values() || repeats_cells(text) => None,
            _ if has_word(text) || has_long_arrow(text) => Some(Self::Words),
            _ if is_rule() => Some(Self::Rule),
            _ if is_arrows() => Some(Self::Arrows),
            _ => is_label(text).then_some(Self::Label),
        }
    }
}

/// Whether a line is cells that name tiles, as `wall,path,wall` is: prose and headings do not repeat themselves so.
fn repeats_cells(text: &str) -> bool {
    let mut cells: Vec<_> = text.split([',', ';', '\t']).take(16).map(str::trim).collect();
    let count = cells.len();
    cells.sort_unstable();
    cells.dedup();
    count >= 3
        && cells.len() < count
        && cells.len() <= 4
        && cells.iter().all(|cell| cell.len() > 2 && cell.chars().all(char::is_alphabetic))
}

fn is_blank(text: &str) -> bool {
    text.bytes().all(|byte| b" \t,;\"".contains(&byte))
        && (!text.contains('"') || text.contains([',', ';', '\t']))
}

fn lists_rooms(text: &str) -> bool {
    text.len() < 40
        && text
            .chars()
            .filter(char::is_ascii_alphabetic)
            .map(|it| it.to_ascii_lowercase())
            .eq("cellewns".chars())
}

/// Whether an arrow stands apart in a text, as one that points at a row does.
pub fn has_long_arrow(text: &str) -> bool {
    let is_arrow = |word: &str| {
        word.chars().all(|it| "<>-=←→".contains(it))
            && ["<-", "->", "<=", "=>", "←", "→"].iter().any(|head| word.contains(head))
    };
    memchr::memchr3(b'<', b'>', 0x86, text.as_bytes()).is_some()
        && text.contains(' ')
        && text.split(' ').any(is_arrow)
}

fn is_label(text: &str) -> bool {
    const LONGEST: usize = 12;
    if text.len() > LONGEST {
        return false;
    }
    let core = text.trim_end_matches(['.', ':', ')', '!']);
    // A row drawn in letters has one of them three times, or next to itself.
    let is_repeated = |it: char| {
        it.is_alphabetic() && (core.matches(it).count() > 2 || core.contains(&format!("{it}{it}")))
    };
    // Markers and crosses stand alone among spaces in a row, too.
    let is_foreign = |it: char| it.is_alphabetic() && marker_for(it).is_none() && !CROSSES.contains(it);
    let is_lettered = || {
        core.chars().all(|it| (it.is_alphanumeric() || " =".contains(it)) && !is_repeated(it))
            && !text.chars().all(|it| it.is_ascii_hexdigit() || it == ' ')
            && core
                .split(' ')
                .any(|part| part.chars().count() > 1 && part.contains(is_foreign) || text.ends_with(':'))
    };
    let is_numbered = core.trim_start_matches('#').parse::<u8>().is_ok() && text.parse::<i64>().is_err();
    is_numbered || is_lettered()
}

/// Whether the cells count up, as `,0,1,2`, `A B C` and `V1,V2,V3` do.
fn is_ruler(text: &str) -> bool {
    // No maze of digits has these many in order, but a row may well be 0, 1, 2, 3.
    const TELLING_COUNT: usize = 5;
    let has_corner = text.trim_start_matches('"').starts_with([',', ';']);
    let mut cells = text.split([' ', '\t', ',', ';', '"', '|']).filter(|cell| !cell.is_empty());
    let first = cells.next().unwrap_or("");
    if first.len() >= TELLING_COUNT && first.bytes().all(|byte| byte.is_ascii_digit()) {
        return first.starts_with(['0', '1'])
            && first.as_bytes().is_sorted_by(|one, next| (one - b'0' + 1) % 10 == next - b'0');
    }
    let value = |cell: &str| match *cell.as_bytes() {
        [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
        [high @ b'A'..=b'Z', low @ b'A'..=b'Z'] => {
            Some(26 * usize::from(high - b'@') + usize::from(low - b'A'))
        }
        _ => cell.trim_start_matches(|it: char| it.is_alphabetic() || it == '_').parse().ok(),
    };
    let Some(from) = value(first).filter(|&from| from <= 1) else { return false };
    let needed = if has_corner || first.starts_with(char::is_alphabetic) { 3 } else { TELLING_COUNT };
    let counted = cells
        .take(100)
        .try_fold(1, |count, cell| (value(cell)? % 10 == (from + count) % 10).then_some(count + 1));
    counted.is_some_and(|count| count >= needed)
}

/// Whether a line is one that prose and mazes do not have, so that all which follows it is code.
fn is_source(text: &str) -> bool {
    let is_path = |name: &str| name.chars().all(|it| it.is_ascii_alphanumeric() || "_.*:;,".contains(it));
    let words: Vec<&str> = text.splitn(5, ' ').collect();
    match words[..] {
        ["#include" | "#define", ..] | ["using", "namespace", ..] | ["<?php"] => true,
        ["import" | "package" | "using" | "use", name]
        | ["import", name, "as", _]
        | ["from", name, "import", ..] => is_path(name),
        ["def" | "class", ..] if text.ends_with(':') => text.contains('(') || words.len() == 2,
        _ => {
            text.starts_with("#!/")
                || text.starts_with("#include<")
                || text.ends_with('{') && !text.contains(['=', '"']) && has_word(text)
        }
    }
}

/// Whether a line begins a literal, or gives one to a name or a call.
pub fn opens_code(text: &str) -> bool {
    let names = |(before, after): (&str, &str), openers: &[char]| {
        before.contains(char::is_alphabetic) && after.contains(openers)
    };
    let is_assignment =
        || text.split_once('=').is_some_and(|parts| names(parts, &['{', '[', '(', '"', '\'', '`']));
    let is_call = || {
        text.split_once('(').is_some_and(|parts| !parts.0.ends_with(' ') && names(parts, &['{', '[', '"']))
    };
    match text.chars().next() {
        // Prose has brackets too, and may never close them.
        Some('(' | '[') => {
            !has_word(text)
                || text.contains([',', '"', '\'']) && !text[1..].starts_with(char::is_lowercase)
                || text[1..].starts_with("true")
                || text[1..].starts_with("false")
        }
        Some('{') => true,
        // An item of a list in YAML.
        Some('-') => {
            text.starts_with("- ") && text[2..].starts_with(['[', '"', '\'']) && opens_code(&text[2..])
        }
        Some(quote @ ('"' | '\'')) => {
            text.starts_with("\"\"\"")
                || text[1..].split_once(quote).is_some_and(|(string, rest)| {
                    // A spreadsheet quotes its cells, which are short or numbers, and has more of them on the line.
                    let is_short = string.chars().count() < 3 || string.parse::<f64>().is_ok();
                    if is_short { string.len() > 1 && rest.len() <= 2 || rest.starts_with(':') } else { true }
                })
        }
        _ => text.starts_with("/*") || is_assignment() || is_call(),
    }
}

#[cfg(test)]
mod tests {
    use super::{Aside::*, Kind::*, *};

    #[test]
    fn each_line_has_its_kind() {
        let cases: [(Kind, &[&str]); 11] = [
            (Blank, &["", " \t", ",,,", r#""","","""#]),
            (Numbers, &["5 9", "10x10", "(1, 2)", "8 10 6 6", "101"]),
            (NamedEnd, &["Start: 1, 2", "EXIT=4,0"]),
            (Source, &["import sys", "#include <stdio.h>", "public class Main {", "def solve(maze):"]),
            (Code, &["maze = [", "{1, 0, 0}", r####""###","####, "m.append([1, 0])", "[[True, False],"]),
            (Doubtful(Words), &["Maze 1", "import the maze below", "(see the notes", "..#.# <-", "HFFG"]),
            (Doubtful(Label), &["#1", "2.", "N=5"]),
            (Doubtful(Rule), &["-----", "====="]),
            (Doubtful(Arrows), &["  v", "^   ^"]),
            (Doubtful(Ruler), &[",0,1,2", "  0 1 2 3 4 5", "A,B,C", r#""","V1","V2","V3""#, "012345678901"]),
            (
                Tiles,
                &["#.#", "1 0 1", "0110", "0,1,2,3,1,1,1", r#""-1","0""#, r##""#";" ""##, "+--+", "D395"],
            ),
        ];
        for (expected, texts) in cases {
            for text in texts {
                assert_eq!(
                    Kind::of(&Line { number: 1, text: (*text).into() }, &ReadOptions::default()),
                    expected,
                    "{text}"
                );
            }
        }
    }
}
