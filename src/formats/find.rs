//! Defines a find: a grid or a damaged grid that was found in the text.
//!
//! `merging.rs` decides later whether it is a puzzle of its own, or the answer or a repeat of
//! another.

use super::{Cause, ReadPuzzle};

/// A puzzle or a problem, with the number of the line on which it stands.
pub struct Find {
    pub line: u64,
    pub result: Result<ReadPuzzle, Cause>,
    pub label: Label,
}

/// What the words around a grid say about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    /// The grid has no words around it, as in a plain list.
    None,
    /// The grid has a key or a title.
    Name,
    /// The grid stands in a sentence.
    Sentence,
    /// The words call the grid a solution or an answer.
    Answer,
    /// The grid is the section of a saved game that has the player's digits.
    State,
}

impl Find {
    pub fn new(line: u64, result: Result<ReadPuzzle, Cause>) -> Self {
        Self { line, result, label: Label::None }
    }
}

impl Label {
    pub fn of(words: &str) -> Self {
        let words = words.to_ascii_lowercase();
        let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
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
