//! Puts the engine's data into English, for the page and the command line alike.

pub mod card;
#[cfg(feature = "page")]
pub mod cells;
#[cfg(any(feature = "page", test))]
pub mod comparing;
pub mod definitions;
pub mod diagnosis;
pub mod doubts;
#[cfg(any(feature = "page", test))]
pub mod editing;
#[cfg(any(feature = "page", test))]
pub mod faults;
pub mod fixes;
mod flaws;
pub mod hint;
#[cfg(any(feature = "web", test))]
pub mod kinds;
#[cfg(any(feature = "web", test))]
pub mod lessons;
pub mod mistakes;
#[cfg(any(feature = "cli", feature = "scanner"))]
pub mod pictures;
#[cfg(any(feature = "web", test))]
pub mod practice;
pub mod reading;
pub mod replay;
#[cfg(any(feature = "page", test))]
pub mod search_tree;
#[cfg(feature = "web")]
pub mod sharing;
#[cfg(any(feature = "page", test))]
pub mod status;
pub mod steps;
pub mod table;
pub mod verdict;

use std::fmt::Display;

use crate::engine::{Candidate, Digit, Need};

/// Writes "no digit fits row 1, column 1" or "7 has no place in box 4".
pub fn unmet(need: Need) -> String {
    match need {
        Need::Cell(cell) => format!("no digit fits {cell}"),
        Need::Place { digit, unit } => format!("{digit} has no place in {unit}"),
    }
}

/// Says why a candidate is the only way to meet a *need*: a cell's need for a digit, or a digit's
/// need for a place in a unit.
pub fn single(need: Need, candidate: Candidate) -> String {
    match need {
        Need::Cell(cell) => format!("Only {} fits {cell}.", candidate.digit),
        Need::Place { digit, unit } => {
            format!("The only place for {digit} in {unit} is {}.", candidate.cell)
        }
    }
}

/// Writes a number with commas, such as "12,345".
pub fn number(value: u64) -> String {
    if value < 1000 {
        value.to_string()
    } else {
        format!("{},{:03}", number(value / 1000), value % 1000)
    }
}

/// Writes "a 4" or "an 8".
pub fn with_article(digit: Digit) -> String {
    if digit.value() == 8 { format!("an {digit}") } else { format!("a {digit}") }
}

/// Writes an amount with its noun, such as "1 clue" or "2 clues".
pub fn count(amount: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(amount as u64), if amount == 1 { "" } else { "s" })
}

/// Joins items as in a sentence: "a", "a and b" or "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    join(items.into_iter().map(|item| item.to_string()).collect(), conjunction)
}

/// Joins items in their short form, such as "r1c2, r3c4 and r5c6".
pub fn short_list(items: impl IntoIterator<Item = impl Display>) -> String {
    join(items.into_iter().map(|item| format!("{item:#}")).collect(), "and")
}

fn join(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
