//! Splits source code into the few tokens that arrays are made of, without knowing its language.

use std::borrow::Cow;

#[derive(Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A name, a number or an operator.
    Word(&'a str),
    /// A string or a character, or one line of a long string, without its quotes and escapes.
    Text(Cow<'a, str>),
    /// One-byte cells, each `stride` bytes after the last: the bulk of a large array, taken at once.
    Cells {
        bytes: &'a [u8],
        stride: usize,
    },
    /// A bracket, or `"` for the start of a long string. It is applied if it follows a name, as an index does.
    Open {
        bracket: u8,
        is_applied: bool,
    },
    Close,
    /// `=`, or the `:` after a key.
    Assign,
    Semicolon,
}

#[derive(Default)]
pub struct Lexer {
    /// What will close the comment or long string that the last line ended in.
    closer: Option<&'static str>,
}

impl Lexer {
    pub fn is_in_comment(&self) -> bool {
        self.closer == Some("*/")
    }

    /// Gives each token of a line to `take`, with the byte at which it starts.
    pub fn feed<'a>(&mut self, line: &'a str, mut take: impl FnMut(Token<'a>, usize)) {
        let mut at = 0;
        if line.is_empty() && self.closer.is_some() && !self.is_in_comment() {
            take(Token::Semicolon, 0);
        }
        while at < line.len() {
            at += self.token(line, at, &mut |token| take(token, at));
        }
    }

    /// Takes what starts at a byte of the line, and returns its length.
    #[inline]
    fn token<'a>(&mut self, line: &'a str, at: usize, take: &mut impl FnMut(Token<'a>)) -> usize {
        let rest = &line[at..];
        if let Some(closer) = self.closer {
            let end = rest.find(closer);
            let text = &rest[..end.unwrap_or(rest.len())];
            if closer != "*/" {
                // What stands beside the quotes is a row only if it shows something.
                if at == 0 && end.is_none() || !text.trim_matches([' ', '\t', '\\']).is_empty() {
                    take(Token::Text(unescaped(text.strip_suffix('\\').unwrap_or(text))));
                }
                end.inspect(|_| take(Token::Close));
            }
            self.closer = self.closer.filter(|_| end.is_none());
            return end.map_or(rest.len(), |end| end + closer.len());
        }
        let mut enter = |opener: usize, closer: &'static str| {
            self.closer = Some(closer);
            ((closer != "*/").then_some(Token::Open { bracket: b'"', is_applied: false }), opener)
        };
        let (token, len) = match *rest.as_bytes() {
            [b' ' | b'\t' | b',', ..] => (None, 1),
            [b'/', b'*', ..] => enter(2, "*/"),
            [b'`', ..] => enter(1, "`"),
            [b'"', b'"', b'"', ..] => enter(3, "\"\"\""),
            [b'\'', b'\'', b'\'', ..] => enter(3, "'''"),
            [b'R', b'"', b'(', ..] => enter(3, ")\""),
            [b'r', b'#', b'"', ..] => enter(3, "\"#"),
            [b'/', b'/', ..] => (None, rest.len()),
            [b'#', ..] if !rest[1..].trim_start().starts_with([',', ']', '}']) => (None, rest.len()),
            [b';', ..] => (Some(Token::Semicolon), 1),
            [b'=' | b':', ..] => (Some(Token::Assign), 1),
            [b'}' | b']' | b')', ..] => (Some(Token::Close), 1),
            [bracket @ (b'{' | b'[' | b'('), ..] => {
                let is_applied =
                    bracket != b'{' && line[..at].ends_with(|it: char| it.is_alphanumeric() || it == ']');
                (Some(Token::Open { bracket, is_applied }), 1)
            }
            [b'\'' | b'"', _, _, b',', ..] | [b'0'..=b'9', b',', ..]
                if let Some(cells) = cells(rest.as_bytes()) =>
            {
                cells
            }
            [quote @ (b'"' | b'\''), ..] => match closing(&rest.as_bytes()[1..], quote) {
                Some(len) => (Some(Token::Text(unescaped(&rest[1..=len]))), len + 2),
                None if quote == b'"' => enter(1, "\""),
                None => (None, 1),
            },
            _ => {
                let len = rest
                    .bytes()
                    .skip(1)
                    .position(|it| b" \t,;{}[]()\"'`/=:".contains(&it))
                    .map_or(rest.len(), |len| len + 1);
                (Some(Token::Word(&rest[..len])), len)
            }
        };
        token.map(take);
        len
    }
}

/// The cells at the start of some text that are all spelled as the first is, such as `'#', ` or `1,`.
fn cells(text: &[u8]) -> Option<(Option<Token<'_>>, usize)> {
    let is_quoted = !text[0].is_ascii_digit();
    let (cell, comma) = if is_quoted { (1, 3) } else { (0, 1) };
    let stride = comma + 1 + usize::from(text.get(comma + 1) == Some(&b' '));
    let word = |at: usize| Some(u64::from_le_bytes(*text.get(at..)?.first_chunk()?));
    let frame = (u64::MAX >> (64 - 8 * stride)) & !(0xff << (8 * cell));
    let first = word(0).filter(|_| !is_quoted || text[2] == text[0])?;
    let is_cell = |code: u8| {
        if is_quoted { code.is_ascii() && code != b'\\' && code != text[0] } else { code.is_ascii_digit() }
    };
    let len = (0..)
        .step_by(stride)
        .find(|&at| word(at).is_none_or(|it| (it ^ first) & frame != 0 || !is_cell(text[at + cell])))?;
    (len > 0).then(|| (Some(Token::Cells { bytes: &text[cell..len], stride }), len))
}

/// The length of a string up to its closing quote.
fn closing(text: &[u8], quote: u8) -> Option<usize> {
    memchr::memchr_iter(quote, text)
        .find(|&at| text[..at].iter().rev().take_while(|&&it| it == b'\\').count() % 2 == 0)
}

fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    // JSON's escapes are those of most languages, and `\n` is the one that matters in the others.
    serde_json::from_str::<String>(&format!("\"{text}\""))
        .unwrap_or_else(|_| text.replace("\\n", "\n"))
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_vanish_and_strings_lose_their_escapes() {
        let (mut lexer, mut seen) = (Lexer::default(), Vec::new());
        for line in ["m[0] = /* a [", r##"*/ {-1, "#\"\u2588\n", '"'}; // ]"##, "s = '''.#", "#.'''  # ("] {
            lexer.feed(line, |token, _| {
                seen.push(match token {
                    Token::Word(word) => word.to_owned(),
                    Token::Text(text) => format!("<{text}>"),
                    Token::Open { bracket, is_applied } => {
                        format!("{}{}", if is_applied { "@" } else { "" }, char::from(bracket))
                    }
                    other => format!("{other:?}"),
                });
            });
        }
        assert_eq!(
            seen.join(" "),
            "m @[ 0 Close Assign { -1 <#\"█\n> <\"> Close Semicolon s Assign \" <.#> <#.> Close"
        );
    }
}
