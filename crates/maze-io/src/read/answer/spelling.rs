//! What the lines outside any maze say: moves, positions, a number, or just words.

use std::ops::Range;

use maze_nav::{Direction, Gist, Position, Spelled, Text};

use crate::read::text::{end_named, has_word};

const ALPHABETS: [&str; 2] = ["NESW", "URDL"];
const WAYS: [[&str; 4]; 2] = [["north", "east", "south", "west"], ["up", "right", "down", "left"]];
const ROUTE_LABELS: [&str; 6] = ["route", "path", "move", "answer", "solution", "direction"];
const TITLES: [&str; 6] = ["maze", "case", "test", "puzzle", "problem", "level"];
const DENIALS: [&str; 10] =
    ["no", "not", "none", "null", "false", "cannot", "impossible", "unsolvable", "unreachable", "blocked"];

const CLAIMS: [&str; 5] = ["yes", "found", "solved", "solvable", "true"];
const ROUTES: [&str; 3] = ["route", "path", "solution"];

/// What some lines say. A list with an item to a line, or one that is wrapped, is one text.
pub fn texts<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Text> {
    let mut said: Vec<(&str, Text)> = Vec::new();
    // Whether the line above may go on: as a list of single items, and as a wrapped one.
    let (mut is_listing, mut is_wrapped) = (false, false);
    for line in lines.map(str::trim) {
        let Some(text) = text_of(line) else {
            (is_listing, is_wrapped) = (false, false);
            continue;
        };
        let (is_item, has_route) = (text.route.as_ref().is_some_and(|it| len(it) == 1), text.route.is_some());
        let above = said.last_mut().and_then(|(_, text)| text.route.as_mut());
        // A line for each move, from where the last one ended.
        let is_link = matches!((&above, &text.route), (Some(Spelled::Positions(all)), Some(Spelled::Positions(more)))
            if more.len() == 2 && all.last() == more.first());
        match (above.filter(|_| is_link || is_wrapped || is_listing && is_item), &text.route) {
            (Some(Spelled::Moves(all)), Some(Spelled::Moves(more))) => all.extend(more),
            (Some(Spelled::Positions(all)), Some(Spelled::Positions(more))) => {
                all.extend(&more[usize::from(is_link)..]);
            }
            _ => said.push((line, text)),
        }
        (is_listing, is_wrapped) = (is_item, has_route && line.ends_with([',', '>', '→']));
    }
    let is_route = |line: &str, route: &Spelled| match route {
        Spelled::Moves(moves) => moves.len() > 1 || line.len() == 1 || has_route_label(line),
        // Two tiles that lie apart only tell the ends.
        Spelled::Positions(tiles) => {
            tiles.len() > 2 || tiles.len() == 2 && tiles[0].neighbours().contains(&tiles[1])
        }
    };
    said.into_iter()
        .map(|(line, text)| Text { route: text.route.filter(|it| is_route(line, it)), ..text })
        .collect()
}

fn len(route: &Spelled) -> usize {
    match route {
        Spelled::Moves(moves) => moves.len(),
        Spelled::Positions(tiles) => tiles.len(),
    }
}

/// `None` for an empty line or a rule.
fn text_of(line: &str) -> Option<Text> {
    if line.starts_with('{')
        && let Ok(record) = serde_json::from_str::<serde_json::Value>(line)
        && let Some(route) = record.get("route")
    {
        let route = text_of(&format!("route: {route}")).and_then(|text| text.route);
        let gist = if route.is_none() { Gist::Denial } else { Gist::Words };
        return Some(Text { route, number: last_number(line), gist });
    }
    let words = runs(line, char::is_alphanumeric);
    let mut shown = line.chars().filter(|it| !" |+".contains(*it));
    let first = shown.next();
    if words.is_empty() && shown.all(|it| Some(it) == first) && !line.contains('+') || line.starts_with("+-")
    {
        return None;
    }
    let is_among = |list: &[&str], word: &Range<usize>| {
        list.iter().any(|it| it.eq_ignore_ascii_case(&line[word.clone()]))
    };
    if let Some(tiles) = positions(line) {
        return Some(Text { route: Some(Spelled::Positions(tiles)), ..Text::default() });
    }
    let route = arrows(line).or_else(|| moves(line, &words)).map(Spelled::Moves);
    let is_title =
        line.ends_with(':') || words.len() == 2 && !line.contains(':') && is_among(&TITLES, &words[0]);
    let number = last_number(line).filter(|_| !is_title);
    let has = |list: &[&str]| words.iter().any(|word| is_among(list, word));
    let is_count = line.len() < 5 && number.is_some();
    let has_label = line.contains(':') && line.starts_with(char::is_alphabetic);
    let gist = match line {
        _ if words.array_windows().any(|[one, next]| is_among(&["no"], one) && is_among(&ROUTES, next)) => {
            Gist::NoRoute
        }
        _ if line == "[]" || number == Some(-1.0) || has(&DENIALS) || line.contains("n't") => Gist::Denial,
        _ if is_title => Gist::Title,
        _ if has(&CLAIMS) && !has(&["nothing", "never", "without", "0"]) => Gist::Claim,
        _ if route.is_none() && !is_count && !has_label && line.len() >= 3 && !has_word(line) => {
            Gist::Drawing
        }
        _ => Gist::Words,
    };
    Some(Text { route, number, gist })
}

/// The longest stretches of characters of one kind.
fn runs(line: &str, is_of_kind: fn(char) -> bool) -> Vec<Range<usize>> {
    let start_of = |part: &str| part.as_ptr().addr() - line.as_ptr().addr();
    let parts = line.split(|it| !is_of_kind(it)).filter(|part| !part.is_empty());
    parts.map(|part| start_of(part)..start_of(part) + part.len()).collect()
}

fn last_number(line: &str) -> Option<f64> {
    let end = line.rfind(|it: char| it.is_ascii_digit())? + 1;
    let before = line[..end].trim_end_matches(|it: char| it.is_ascii_digit() || it == '.');
    let number: f64 = line[before.len()..end].trim_start_matches('.').parse().ok()?;
    Some(if before.ends_with('-') { -number } else { number })
}

fn has_route_label(text: &str) -> bool {
    let text = text.to_lowercase();
    ROUTE_LABELS.iter().any(|label| text.contains(label))
}

/// Whether a text is only about the start or the end, as `Exit:` is.
fn names_an_end(text: &str) -> bool {
    !has_route_label(text) && text.split(|it: char| !it.is_alphabetic()).any(|word| end_named(word).is_some())
}

/// The last run of pairs such as `(1, 2)`, `[1,2]` or `1,2` with no word between them.
fn positions(line: &str) -> Option<Vec<Position>> {
    let numbers = if line.contains(',') { runs(line, |it| it.is_ascii_digit()) } else { return None };
    let (mut run, mut best, mut last_end) = (Vec::new(), Vec::new(), 0);
    for (index, pair) in numbers.windows(2).enumerate() {
        let joins = |one: &Range<usize>, next: &Range<usize>| line[one.end..next.start].trim() == ",";
        let is_in_a_longer_list = index > 0 && joins(&numbers[index - 1], &pair[0])
            || numbers.get(index + 2).is_some_and(|next| joins(&pair[1], next));
        if !joins(&pair[0], &pair[1]) || is_in_a_longer_list {
            continue;
        }
        if line[last_end..pair[0].start].contains(|it: char| it.is_alphabetic() || it == ':') {
            best = if run.len() >= best.len().min(2) { std::mem::take(&mut run) } else { best };
            run.clear();
        }
        let [row, col] = [0, 1].map(|side| line[pair[side].clone()].parse().unwrap_or(u32::MAX) as usize);
        run.push(Position::new(row, col));
        last_end = pair[1].end;
    }
    best = if run.len() >= best.len().min(2) { run } else { best };
    let is_lone_item = || line.contains(['(', '[']) && !names_an_end(line) || !has_word(line);
    (best.len() > 1 || best.len() == 1 && is_lone_item()).then_some(best)
}

/// A line that ends in nothing but arrows.
fn arrows(line: &str) -> Option<Vec<Direction>> {
    let way = |it: char| "↑→↓←".chars().position(|arrow| arrow == it).map(Direction::from_number);
    let listed = line.rsplit(':').next()?.chars().filter(|it| !" ,".contains(*it));
    listed.map(way).collect::<Option<Vec<_>>>().filter(|moves| moves.len() > 1)
}

/// The last run of words that are all moves of one alphabet, if it is set apart as an answer would be.
fn moves(line: &str, words: &[Range<usize>]) -> Option<Vec<Direction>> {
    let spell = |word: &Range<usize>, alphabet: usize| -> Option<Vec<Direction>> {
        let word = &line[word.clone()];
        let named = WAYS[alphabet].iter().position(|name| name.eq_ignore_ascii_case(word));
        let letter = |it: char| ALPHABETS[alphabet].find(it.to_ascii_uppercase()).map(Direction::from_number);
        named
            .map(|number| vec![Direction::from_number(number)])
            .or_else(|| word.chars().map(letter).collect())
    };
    let last_in = |alphabet: usize| {
        let spelled: Vec<_> = words.iter().map(|word| (word, spell(word, alphabet))).collect();
        spelled.chunk_by(|one, next| one.1.is_some() == next.1.is_some()).rev().find_map(|run| {
            let span = run[0].0.start..run[run.len() - 1].0.end;
            let moves: Vec<Direction> =
                run.iter().filter_map(|it| it.1.as_deref()).flatten().copied().collect();
            let (before, is_last) = (&line[..span.start], !line[span.end..].contains(char::is_alphabetic));
            let is_alone = is_last && !before.contains(char::is_alphabetic);
            let label = before.trim_end_matches(|it: char| !it.is_alphabetic());
            let last_word = label.rsplit(' ').find(|word| !["is", "are"].contains(word)).unwrap_or("");
            let has_colon = before[label.len()..].contains(':');
            let is_labelled = is_last && (has_route_label(last_word) || has_colon && !names_an_end(before));
            let is_loud =
                moves.len() >= 4 && (run.len() >= 4 || !line[span.clone()].contains(char::is_lowercase));
            // Each way once is a legend, and never a route.
            let is_legend = moves.len() == 4 && Direction::ALL.iter().all(|way| moves.contains(way));
            (!moves.is_empty() && (is_alone || !is_legend && (is_labelled || is_loud)))
                .then_some((span.end, moves))
        })
    };
    (0..ALPHABETS.len()).filter_map(last_in).max_by_key(|(end, _)| *end).map(|(_, moves)| moves)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn routes_are_told_from_talk() {
        for (output, expected) in [
            ("YES¦6¦RDDRRD", "ESSEES"),
            ("Path: ['E', 'S', 'S']¦Bye", "ESS"),
            ("The route, in NESW, is **ESSEES** (6 moves).", "ESSEES"),
            ("1. right¦2. down¦3. down", "ESS"),
            ("Case #2: rdd", "ESS"),
            (r#"{"start":[1,0],"end":[1,1],"route":"E"}"#, "E"),
            ("From (1, 0) to (2, 1): (1,0) -> (1,1) -> (2,1)", "1,0 1,1 2,1"),
            ("Step 1: (1, 0)¦Step 2: (1, 1)", "1,0 1,1"),
            ("[[1, 0], [1, 1],¦ [2, 1]]", "1,0 1,1 2,1"),
            ("(1, 0) -> (1, 1)¦(1, 1) -> (2, 1)", "1,0 1,1 2,1"),
            ("Path: → ↓ ↓", "ESS"),
            ("Start: (1, 0)¦End: (1, 1)", ""),
            ("(1, 0) -> (4, 3)", ""),
            ("Start: S¦End: E", ""),
            ("No route from S to E", ""),
            ("Directions: N, E, S, W¦Good news¦Right.", ""),
            ("1, 0, 1, 1", ""),
        ] {
            let shown =
                texts(output.split('¦')).into_iter().filter_map(|text| text.route).map(|route| match route {
                    Spelled::Moves(moves) => moves.iter().map(|way| char::from(way.letter())).collect(),
                    Spelled::Positions(tiles) => {
                        tiles.iter().map(Position::to_string).collect::<Vec<_>>().join(" ")
                    }
                });
            assert_eq!(shown.collect::<Vec<String>>().join("¦"), expected, "{output}");
        }
    }
}
