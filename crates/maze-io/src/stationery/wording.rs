//! The text that users put on a page.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

const MAX_TITLE_CHARS: usize = 200;
const MAX_WORD_CHARS: usize = 30;

/// A title, on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title(pub(crate) String);

/// The four words of a puzzle's pages, written between commas: `Start,Finish,Maze,Answers`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    pub(crate) ends: [String; 2],
    pub(crate) maze: String,
    pub(crate) answers: String,
}

impl FromStr for Title {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        tidied(text, MAX_TITLE_CHARS).map(Self)
    }
}

impl FromStr for Words {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words: Vec<_> = text
            .split([',', '，', '、', '،'])
            .map(|it| tidied(it, MAX_WORD_CHARS))
            .collect::<Result<_, _>>()?;
        let [start, finish, maze, answers] = words
            .try_into()
            .map_err(|_| "expected four words, such as Départ,Arrivée,Labyrinthe,Solutions")?;
        Ok(Self { ends: [start, finish], maze, answers })
    }
}

impl Default for Words {
    fn default() -> Self {
        Self { ends: ["Start".into(), "Finish".into()], maze: "Maze".into(), answers: "Answers".into() }
    }
}

/// Some keyboards type an accent as a character of its own, which a font may have only joined on.
fn tidied(text: &str, most: usize) -> Result<String, String> {
    let text: String = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if text.chars().any(char::is_control) {
        return Err("it holds a control character".into());
    }
    if text.chars().count() > most { Err(format!("the limit is {most} characters")) } else { Ok(text) }
}
