//! Ways to print a maze whose tiles are `#`, `.` and `+`.

pub type Style = (&'static str, fn(&[String]) -> String);

fn lines(rows: &[String], line: impl Fn(usize, &str) -> String) -> String {
    rows.iter().enumerate().map(|(number, row)| line(number, row) + "\n").collect()
}

fn spelled(row: &str, glyphs: [&str; 3], between: &str) -> String {
    row.chars().map(|tile| glyphs["#.+".find(tile).unwrap()]).collect::<Vec<_>>().join(between)
}

pub const STYLES: &[Style] = &[
    ("plain", |rows| lines(rows, |_, row| row.into())),
    ("stripped blanks", |rows| lines(rows, |_, row| spelled(row, ["█", " ", "*"], "").trim_end().into())),
    ("doubled", |rows| lines(rows, |_, row| spelled(row, ["██", "  ", " o"], ""))),
    ("digits", |rows| lines(rows, |_, row| spelled(row, ["1", "0", "2"], " "))),
    ("emoji", |rows| lines(rows, |_, row| spelled(row, ["⬛", "⬜", "🟩"], ""))),
    ("emoji and blanks", |rows| lines(rows, |_, row| spelled(row, ["🧱", "  ", "🐾"], ""))),
    ("colour", |rows| {
        lines(rows, |_, row| spelled(row, ["\x1b[34m#\x1b[0m", ".", "\x1b[1;31mx\x1b[0m"], " "))
    }),
    ("Python lists", |rows| lines(rows, |_, row| format!("[{}]", spelled(row, ["'#'", "' '", "'*'"], ", ")))),
    ("one nested list", |rows| {
        let lists: Vec<_> = rows.iter().map(|row| spelled(row, ["-1", "0", "7"], ", ")).collect();
        format!("[[{}]]\n", lists.join("], ["))
    }),
    ("a list of strings", |rows| format!("{rows:?}\n")),
    ("flat", |rows| rows.concat() + "\n"),
    ("a spreadsheet", |rows| lines(rows, |_, row| spelled(row, ["W", "", "p"], ",") + "\r")),
    ("after a prompt", |rows| format!("Enter a maze: {}", lines(rows, |_, row| row.into()))),
    ("numbered from 8", |rows| lines(rows, |number, row| format!("row {}: {row}", number + 8))),
    ("double spaced", |rows| lines(rows, |_, row| format!("{row}\0\n"))),
    ("framed", |rows| {
        let rule = format!("+{}+\n", "-".repeat(2 * rows[0].len() + 1));
        format!("{rule}{}{rule}", lines(rows, |_, row| format!("| {} |", spelled(row, ["#", " ", "X"], " "))))
    }),
];
