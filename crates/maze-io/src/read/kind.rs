//! What an input is, by its first bytes.

use std::io::{Chain, Cursor, Read};

use infer::MatcherType;

use super::Problem;

/// Enough bytes to tell any kind of file by.
pub const SIGNATURE_BYTES: u64 = 512;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Text,
    Picture,
}

impl Kind {
    /// Refuses a kind that is known, and is none that a maze is read from.
    pub fn of(head: &[u8]) -> Result<Self, Problem> {
        let is_markup = head.trim_ascii_start().starts_with(b"<");
        match infer::get(head).map(|kind| (kind.extension(), kind.matcher_type())) {
            Some(("png" | "jpg" | "webp", _)) => Ok(Self::Picture),
            // A line of text may begin with their few letters.
            Some(("gif" | "bmp", _)) if head.contains(&0) => Ok(Self::Picture),
            Some(("pdf", _)) => Err(Problem::Drawing("PDF")),
            _ if is_markup && memchr::memmem::find(head, b"<svg").is_some() => Err(Problem::Drawing("SVG")),
            Some((extension, MatcherType::Archive | MatcherType::Doc))
                if str::from_utf8(head).is_err() || head.contains(&0) =>
            {
                Err(Problem::Archive(extension))
            }
            _ => Ok(Self::Text),
        }
    }
}

/// No picture within the limit on pixels needs a larger file.
const MAX_PICTURE_BYTES: u64 = 8_100_000_000;

/// An input whose first bytes have been looked at.
pub enum Opened<R> {
    Text(Chain<Cursor<Vec<u8>>, R>),
    /// The whole file.
    Picture(Vec<u8>),
}

impl<R: Read> Opened<R> {
    pub fn new(mut input: R) -> Result<Self, Problem> {
        let mut head = Vec::new();
        input.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut head)?;
        if Kind::of(&head)? == Kind::Text {
            return Ok(Self::Text(Cursor::new(head).chain(input)));
        }
        input.take(MAX_PICTURE_BYTES).read_to_end(&mut head)?;
        Ok(Self::Picture(head))
    }
}
