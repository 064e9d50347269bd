//! A first column that counts the rows, as a spreadsheet's index does.

/// No maze of digits has these many in order down its side, but it may well have 0, 1, 2, 3.
const TELLING_COUNT: usize = 5;

/// Whether each line begins with its number, from 0 or 1.
pub fn are_on(lines: &[&str], has_ruler: bool) -> bool {
    let Some((first, rest)) = split(lines[0]).filter(|&(first, _)| first <= 1) else { return false };
    let is_telling =
        has_ruler || lines.len() >= TELLING_COUNT || lines.len() >= 3 && !rest.contains(['0', '1']);
    is_telling
        && (first..).zip(lines).all(|(number, line)| {
            split(line).is_some_and(|(found, _)| found == number || found == number % 10)
        })
}

/// The line without its number. Spaces take the place of that, unless a separator ends it.
pub fn without(line: &str) -> String {
    let Some((_, rest)) = split(line) else { return line.to_owned() };
    if let Some(cells) = rest.strip_prefix([',', ';', '\t']) {
        cells.to_owned()
    } else {
        let row = rest.strip_prefix([':', '|', ')']).unwrap_or(rest);
        " ".repeat(line.len() - row.len()) + row
    }
}

fn split(line: &str) -> Option<(usize, &str)> {
    let line = line.trim_start_matches([' ', '"']);
    let (digits, rest) = line.split_at(line.bytes().take(9).position(|byte| !byte.is_ascii_digit())?);
    Some((digits.parse().ok()?, rest.strip_prefix('"').unwrap_or(rest)))
}
