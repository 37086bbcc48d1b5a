//! What a family found, before it is known whether that is a puzzle of its own.

use super::{Cause, Puzzle};

pub struct Find {
    pub line: u64,
    pub result: Result<Puzzle, Cause>,
    pub label: Label,
}

/// What the words around a grid say of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    /// Nothing: it is an item of a list.
    None,
    /// A key or a title.
    Name,
    /// It stands in a sentence.
    Sentence,
    Answer,
    /// A saved game's section with the player's digits.
    State,
}

impl Find {
    pub fn new(line: u64, result: Result<Puzzle, Cause>) -> Self {
        Self { line, result, label: Label::None }
    }
}

impl Label {
    pub fn of(words: &str) -> Self {
        let words = words.to_ascii_lowercase();
        let is_word = |it: &&str| it.len() > 1 && it.chars().all(char::is_alphabetic);
        if ["solution", "solved", "answer"].iter().any(|word| words.contains(word)) {
            Self::Answer
        } else if words.split([' ', ':']).filter(is_word).count() > 1 {
            Self::Sentence
        } else if words.split([' ', ':', '=']).any(|word| is_word(&word)) {
            Self::Name
        } else {
            Self::None
        }
    }
}
