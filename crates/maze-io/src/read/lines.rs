//! Bytes into lines.

use std::{
    borrow::Cow,
    io::{ErrorKind, Read},
    ops::Range,
};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{Problem, ReadError};

/// The most text held for one maze: enough for the largest, spaced.
pub const MAX_TEXT_BYTES: u64 = 8_000_000_000;
const READ_BYTES: usize = 1 << 16;

/// A line without its ending or anything invisible.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    pub fn decode(number: usize, bytes: &[u8]) -> Self {
        let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
        // Everything that `visible` changes has one of these bytes.
        let has_invisibles =
            bytes.iter().fold(false, |has, byte| has | matches!(byte, 0..=8 | 10..=31 | 0xc2 | 0xe3 | 0xef))
                || memchr::memchr(0x8b, bytes).is_some();
        let text = if has_invisibles { visible(&text) } else { text.into_owned() };
        Self { number, text }
    }

    /// The number of characters up to the last that is not white space.
    pub fn width(&self) -> usize {
        self.text.trim_end().chars().count()
    }

    /// Whether it is only white space, or a spreadsheet's empty cells.
    pub fn is_blank(&self) -> bool {
        self.text.bytes().all(|byte| b" \t,;".contains(&byte))
    }
}

/// Text as it looks: without a terminal's colour codes or zero-width characters, and with ordinary spaces.
fn visible(text: &str) -> String {
    let characters = anstream::adapter::strip_str(text).flat_map(str::chars);
    characters
        .filter(|character| !matches!(character, '\u{200b}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}'))
        .map(|character| if character != '\t' && character.is_whitespace() { ' ' } else { character })
        .collect()
}

/// Lends one line at a time out of its buffer. A line ends in LF, CRLF or CR.
pub struct Lines<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    allows_nul: bool,
    buffer: Vec<u8>,
    unread: Range<usize>,
    /// The length of the first unread line, and of its ending, once they are known.
    peeked: Option<(usize, usize)>,
    number: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R, allows_nul: bool) -> Self {
        let input = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self { input, allows_nul, buffer: vec![0; READ_BYTES], unread: 0..0, peeked: None, number: 1 }
    }

    /// The number of the line that [`peek`](Self::peek) gives.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The next line's bytes.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<&[u8]>, ReadError> {
        if self.peeked.is_none() {
            self.peeked = self.find_line()?;
        }
        Ok(self.peeked.map(|(len, _)| &self.buffer[self.unread.start..][..len]))
    }

    /// The next line, decoded.
    pub fn peek_line(&mut self) -> Result<Option<Line>, ReadError> {
        let number = self.number;
        Ok(self.peek()?.map(|bytes| Line::decode(number, bytes)))
    }

    /// Moves past the line that was peeked at.
    #[inline]
    pub fn advance(&mut self) {
        if let Some((len, ending)) = self.peeked.take() {
            self.unread.start += len + ending;
            self.number += 1;
        }
    }

    #[inline]
    fn find_line(&mut self) -> Result<Option<(usize, usize)>, ReadError> {
        let stop = if self.allows_nul { b'\n' } else { 0 };
        let mut searched = 0;
        loop {
            let unread = &self.buffer[self.unread.clone()];
            let len = memchr::memchr3(b'\n', b'\r', stop, &unread[searched..])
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
        if self.unread.len() as u64 > MAX_TEXT_BYTES {
            return Err(Problem::TextTooLong.on_line(self.number));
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
