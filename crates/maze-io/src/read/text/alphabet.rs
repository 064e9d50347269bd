//! A byte for each kind of tile, so that later stages need not know how wide its text was.

/// ASCII stands for itself. Other characters, and cells such as `-1`, get the higher bytes as they are met.
#[derive(Clone, Default)]
pub struct Alphabet {
    beyond_ascii: Vec<String>,
}

/// The byte for whatever is met once the alphabet is full. No line holds it.
pub const OVERFLOW: u8 = 0;

impl Alphabet {
    pub fn is_ascii(&self) -> bool {
        self.beyond_ascii.is_empty()
    }

    /// Every byte that stands for something, in order.
    pub fn codes(&self) -> impl Iterator<Item = u8> + use<> {
        0..=127 + self.beyond_ascii.len() as u8
    }

    /// The text that a byte stands for.
    pub fn text(&self, code: u8) -> String {
        let known = usize::from(code).checked_sub(128).and_then(|at| self.beyond_ascii.get(at));
        known.cloned().unwrap_or_else(|| char::from(code).into())
    }

    /// The first character of that text.
    pub fn character(&self, code: u8) -> char {
        let known = usize::from(code).checked_sub(128).and_then(|at| self.beyond_ascii.get(at));
        known.and_then(|text| text.chars().next()).unwrap_or(char::from(code))
    }

    pub fn code(&mut self, text: &str) -> u8 {
        if let [ascii] = *text.as_bytes() {
            return ascii;
        }
        match self.beyond_ascii.iter().position(|known| known == text) {
            Some(at) => 128 + at as u8,
            None if self.beyond_ascii.len() == 128 => OVERFLOW,
            None => {
                self.beyond_ascii.push(text.to_owned());
                127 + self.beyond_ascii.len() as u8
            }
        }
    }

    /// The byte for a cell of a table or an array, however its value is spelled. An empty one is a space.
    #[inline]
    pub fn cell(&mut self, cell: &str) -> u8 {
        if let [ascii] = *cell.as_bytes() {
            return ascii;
        }
        let cell = cell.trim();
        let cell = ['"', '\''].iter().find_map(|&it| cell.strip_circumfix(it, it)).unwrap_or(cell).trim();
        match cell {
            "" => b' ',
            _ if cell.eq_ignore_ascii_case("true") => b'1',
            _ if cell.eq_ignore_ascii_case("false") => b'0',
            _ => self.code(whole_part(cell).unwrap_or(cell)),
        }
    }

    /// A byte for each character of a text. They are put in `codes`, unless they are the text's own.
    pub fn characters<'a>(&mut self, text: &'a str, codes: &'a mut Vec<u8>) -> &'a [u8] {
        if text.is_ascii() {
            return text.as_bytes();
        }
        // Each slot is the last character met with those low bits, in UTF-8, and its code. Writing a code for
        // every byte and counting it only at a character's end leaves no branch for the processor to guess.
        let mut met = [(0_u32, 0_u8); 256];
        let (bytes, mut count, mut spelled) = (text.as_bytes(), 0, 0);
        codes.resize(bytes.len() + 1, 0);
        for (at, &byte) in bytes.iter().enumerate() {
            let is_last = text.is_char_boundary(at + 1);
            spelled = spelled << 8 | u32::from(byte);
            let slot = &mut met[usize::from(byte)];
            if (slot.0 ^ spelled) * u32::from(is_last) != 0 {
                *slot = (spelled, self.code(&text[text.floor_char_boundary(at)..=at]));
            }
            codes[count] = slot.1;
            count += usize::from(is_last);
            spelled *= u32::from(!is_last);
        }
        &codes[..count]
    }
}

/// The digits of a whole number that is written with a point or an exponent, as `1.0` and `1.000e+00` are.
pub fn whole_part(cell: &str) -> Option<&str> {
    let (whole, rest) = cell.split_at(cell.find(['.', ',', 'e', 'E'])?);
    let is_whole = rest[1..].bytes().all(|byte| b"0eE+".contains(&byte)) && rest != "e" && rest != "E";
    (is_whole && whole.parse::<i32>().is_ok()).then_some(whole)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_value_share_a_code() {
        let mut alphabet = Alphabet::default();
        for (cell, text) in [
            (" 1.0", "1"),
            ("1,00", "1"),
            ("1.000e+00", "1"),
            ("True", "1"),
            ("\" \"", " "),
            ("'#'", "#"),
            ("-1.0", "-1"),
            ("1.5", "1.5"),
            ("1e1", "1e1"),
        ] {
            let code = alphabet.cell(cell);
            assert_eq!(alphabet.text(code), text, "{cell}");
        }
    }

    #[test]
    fn characters_that_end_in_the_same_byte_stay_apart() {
        let (mut alphabet, text) = (Alphabet::default(), "█ È🟫█È#");
        let codes = alphabet.characters(text, &mut Vec::new()).to_vec();
        assert_eq!(codes.iter().map(|&code| alphabet.text(code)).collect::<String>(), text);
    }
}
