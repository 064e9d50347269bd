//! Notices numbers that code gives to a name such as `start`, since they may be the ends of its maze, or to
//! `width`, by which a list of tiles is folded.

use maze_nav::End;

use super::lexer::Token;
use crate::read::{
    Excerpt,
    text::{conventions::end_named, lines::Line, numbers::Coordinates},
};

#[derive(Default)]
pub struct NamedEnds {
    /// The end that the last name may be about.
    named: Option<End>,
    /// The end that is being given a value, and the depth of its name.
    assigning: Option<(End, usize)>,
    is_width_next: bool,
    pub width: Option<usize>,
    numbers: [Vec<usize>; 2],
    first: Option<Excerpt>,
}

impl NamedEnds {
    /// Takes the token at this byte of a line, inside so many brackets.
    #[inline]
    pub fn take(&mut self, token: &Token, line: &Line, at: usize, depth: usize) {
        let is_within = self.assigning.is_some_and(|(_, outer)| depth > outer);
        match *token {
            Token::Assign if !is_within => self.assigning = self.named.take().map(|end| (end, depth)),
            Token::Semicolon => (self.named, self.assigning) = (None, None),
            Token::Close if self.assigning.is_some_and(|(_, outer)| depth <= outer + 1) => {
                self.assigning = None;
            }
            Token::Word(text) => self.note(text, line, at),
            Token::Text(ref text) => self.note(text, line, at),
            Token::Cells { bytes, stride } if self.assigning.is_some() || self.is_width_next => {
                bytes
                    .iter()
                    .step_by(stride)
                    .take(2)
                    .for_each(|&cell| self.note(&char::from(cell).to_string(), line, at));
            }
            _ => {}
        }
    }

    pub fn end_line(&mut self, depth: usize) {
        self.assigning = self.assigning.filter(|&(_, outer)| depth > outer);
    }

    fn note(&mut self, text: &str, line: &Line, at: usize) {
        const LONGEST: usize = 24;
        let is_width = ["width", "cols", "columns"].iter().any(|name| text.eq_ignore_ascii_case(name));
        if std::mem::replace(&mut self.is_width_next, is_width) {
            self.width = self.width.or(text.parse().ok());
        }
        if text.len() > LONGEST || text.starts_with(char::is_alphabetic) {
            self.named = Some(text).filter(|name| name.len() <= LONGEST).and_then(end_named);
        } else if let Some((end, _)) = self.assigning {
            for number in text.split(|it: char| !it.is_ascii_digit()).filter_map(|part| part.parse().ok()) {
                self.numbers[end as usize].push(number);
                self.first.get_or_insert_with(|| Excerpt::new(line.number, &line.text, at..at + text.len()));
            }
        }
    }

    /// What was noticed. A program has many counters with such names, so there only a pair of numbers counts,
    /// and it is enough for that to be an opening.
    pub fn finish(self, is_program: bool) -> Option<Coordinates> {
        let pairs = self.numbers.map(|numbers| numbers.first_chunk().copied());
        let excerpt = self.first.filter(|_| !is_program || pairs != [None; 2])?;
        Some(Coordinates { pairs, excerpt, may_agree: is_program })
    }
}
