//! Bytes into lines.

use std::{
    io::{ErrorKind, Read},
    mem,
    ops::Range,
};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::read::{Excerpt, Problem, ReadError};

/// The most text held for one maze: enough for the largest on one line, spaced.
pub const MAX_TEXT_BYTES: u64 = 8_000_000_000;
/// The longest line of input that may never end. A pipe fills this much memory in about a second.
const MAX_PIPED_LINE_BYTES: u64 = 400_000_000;
const READ_BYTES: usize = 1 << 16;

/// A line without its ending or anything invisible.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    fn decode(number: usize, bytes: Vec<u8>) -> Self {
        // Everything that `visible` changes has one of these bytes.
        let has_invisibles =
            bytes.iter().fold(false, |has, byte| has | matches!(byte, 0..=8 | 10..=31 | 0xc2 | 0xe3 | 0xef))
                || memchr::memchr3(0x8b, 0x80, 0x7f, &bytes).is_some();
        // `from_utf8_lossy_owned` checks valid ASCII several times as slowly.
        let text =
            String::from_utf8(bytes).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into());
        Self { number, text: if has_invisibles { visible(&text) } else { text } }
    }

    /// The number of characters up to the last that is not white space.
    pub fn width(&self) -> usize {
        self.text.trim_end().chars().count()
    }

    /// The line from its first character to its last.
    pub fn excerpt(&self) -> Excerpt {
        let indent = self.text.len() - self.text.trim_start().len();
        Excerpt::new(self.number, &self.text, indent..self.text.trim_end().len())
    }
}

/// Text as it looks: without a terminal's colour codes or zero-width characters, and with ordinary spaces.
pub fn visible(text: &str) -> String {
    let characters = anstream::adapter::strip_str(text).flat_map(str::chars);
    characters
        .filter(|character| !matches!(character, '\u{200b}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}'))
        .map(|character| if character != '\t' && character.is_whitespace() { ' ' } else { character })
        .collect()
}

/// UTF-8, from that or from UTF-16 with a byte order mark.
pub fn decoded<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// The lines of an input, each of which ends in LF, CRLF or CR.
pub struct Lines<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    is_finite: bool,
    buffer: Vec<u8>,
    unread: Range<usize>,
    /// The length of the first unread line, and of its ending, once they are known.
    peeked: Option<(usize, usize)>,
    last_ending: &'static [u8],
    number: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R, is_finite: bool) -> Self {
        Self {
            input: decoded(input),
            is_finite,
            buffer: vec![0; READ_BYTES],
            unread: 0..0,
            peeked: None,
            last_ending: b"\n",
            number: 1,
        }
    }

    pub fn next_line(&mut self) -> Result<Option<Line>, ReadError> {
        let Some((number, len)) = self.peek()?.map(|(number, bytes)| (number, bytes.len())) else {
            return Ok(None);
        };
        let start = self.unread.start;
        self.advance();
        if start > 0 || len < 16 * READ_BYTES {
            return Ok(Some(Line::decode(number, self.buffer[start..][..len].to_vec())));
        }
        // A whole maze on one line takes the buffer with it, so that it is never held twice.
        let rest = self.buffer[self.unread.clone()].to_vec();
        self.unread = 0..rest.len();
        let mut bytes = mem::replace(&mut self.buffer, rest);
        bytes.truncate(len);
        Ok(Some(Line::decode(number, bytes)))
    }

    /// The next line's number and its bytes as they are.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<(usize, &[u8])>, ReadError> {
        if self.peeked.is_none() {
            self.peeked = self.find_line()?;
        }
        Ok(self.peeked.map(|(len, _)| (self.number, &self.buffer[self.unread.start..][..len])))
    }

    /// Moves past the line that was peeked at.
    #[inline]
    pub fn advance(&mut self) {
        if let Some((len, ending)) = self.peeked.take() {
            self.unread.start += len + ending;
            self.number += 1;
            self.last_ending = if ending == 2 { b"\r\n" } else { b"\n" };
        }
    }

    /// The number of the next line, and as much text from there on as has been read.
    pub fn buffered(&self) -> (usize, &[u8]) {
        (self.number, &self.buffer[self.unread.clone()])
    }

    /// Moves past some of that text, which is so many whole lines.
    pub fn skip(&mut self, bytes: usize, lines: usize) {
        (self.unread.start, self.number, self.peeked) =
            (self.unread.start + bytes, self.number + lines, None);
    }

    /// Makes the line that was read last the next again, if there is room, and tells whether there was.
    pub fn put_back(&mut self, line: &Line) -> bool {
        let Some(start) = self.unread.start.checked_sub(line.text.len() + self.last_ending.len()) else {
            return false;
        };
        self.buffer[start..self.unread.start]
            .copy_from_slice(&[line.text.as_bytes(), self.last_ending].concat());
        (self.unread.start, self.number, self.peeked) = (start, line.number, None);
        true
    }

    #[inline]
    fn find_line(&mut self) -> Result<Option<(usize, usize)>, ReadError> {
        let mut searched = 0;
        loop {
            let unread = &self.buffer[self.unread.clone()];
            let len = memchr::memchr3(b'\n', b'\r', 0, &unread[searched..])
                .map_or(unread.len(), |at| searched + at);
            match unread[len..] {
                [0, ..] => return Err(Problem::NotText.on_line(self.number)),
                [b'\r', b'\n', ..] => return Ok(Some((len, 2))),
                [b'\n', ..] | [b'\r', _, ..] => return Ok(Some((len, 1))),
                _ => searched = len,
            }
            if !self.read_more()? {
                return Ok((!self.unread.is_empty()).then(|| (len, self.unread.len() - len)));
            }
        }
    }

    fn read_more(&mut self) -> Result<bool, ReadError> {
        let (limit, problem) = if self.is_finite {
            (MAX_TEXT_BYTES, Problem::TextTooLong)
        } else {
            (MAX_PIPED_LINE_BYTES, Problem::LineTooLong)
        };
        if self.unread.len() as u64 > limit {
            return Err(problem.on_line(self.number));
        }
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
            self.unread = 0..self.unread.len();
        }
        if self.buffer.len() < self.unread.end + READ_BYTES / 2 {
            self.buffer.resize(self.unread.end + READ_BYTES, 0);
        }
        loop {
            match self.input.read(&mut self.buffer[self.unread.end..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                read => {
                    let count = read?;
                    self.unread.end += count;
                    return Ok(count > 0);
                }
            }
        }
    }
}

/// The lines of a text, numbered from 1, for the tests of later stages.
#[cfg(test)]
pub fn of(text: &str) -> Vec<Line> {
    text.split('¦').zip(1..).map(|(text, number)| Line { number, text: text.to_owned() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_in_any_way_and_lose_what_is_invisible() {
        let long = "#".repeat(20 * READ_BYTES);
        let text = format!("\u{feff}a\r\n\x1b[31mb\x1b[0m\rc\u{a0}\u{2003}d\n{long}\n\ne");
        let mut lines = Lines::new(text.as_bytes(), false);
        let read: Vec<_> = std::iter::from_fn(|| lines.next_line().unwrap()).map(|line| line.text).collect();
        assert_eq!(read, ["a", "b", "c  d", &long, "", "e"]);
    }
}
