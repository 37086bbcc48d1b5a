//! Answers the page's questions about the list of a *collection* (the puzzles read from files or a
//! paste): the labels for a screenful of it, and the puzzle that the user picks.

use serde::{Deserialize, Serialize};

use super::excerpt::Excerpt;
use super::packing::{Collection, MarkedPuzzle, Titled};
use crate::service::{self, Patience};
use crate::words::{self, kinds, verdict};
use crate::worker::questions::{Question, Report};

/// Asks for a label for each entry in a range of the list, such as "12. Monday: one solution,
/// hard".
#[derive(Serialize, Deserialize)]
pub struct Labels {
    pub of: Excerpt,
    /// Whether to include levels, which can take a hundred times as long as verdicts.
    pub has_levels: bool,
}

impl Question for Labels {
    type Answer = Vec<String>;

    fn answer(self, report: Report) -> Vec<String> {
        let label = |(number, part)| {
            let text = match part {
                Ok(puzzle) => describe(&puzzle, self.has_levels, report),
                Err(problem) => format!("Unreadable: {problem}"),
            };
            format!("{}. {text}", words::number(number as u64))
        };
        self.of.parts().into_iter().map(label).collect()
    }
}

fn describe(Titled { marked, title }: &Titled, has_level: bool, report: Report) -> String {
    let puzzle = &marked.puzzle;
    let kind =
        if puzzle.rules().is_classic() { "Puzzle".into() } else { kinds::title(puzzle.rules()) };
    let title = if title.is_empty() { &kind } else { title };
    let patience = if has_level { Patience::Listing } else { Patience::Keystroke };
    let verdict = verdict::name(service::solve_reporting(puzzle, patience, report).verdict);
    match has_level.then(|| service::level(puzzle, report)).flatten() {
        Some(level) => format!("{title}: {verdict}, {level}"),
        None => format!("{title}: {verdict}"),
    }
}

/// Asks for the puzzle at an index from 0. If there is none, the answer is a sentence that says
/// why.
#[derive(Serialize, Deserialize)]
pub struct Pick(pub Collection, pub usize);

impl Question for Pick {
    type Answer = Result<MarkedPuzzle, String>;

    fn answer(self, _: Report) -> Self::Answer {
        let Self(collection, index) = self;
        let (number, part) = collection.parts(index..index + 1).pop().ok_or("No such puzzle.")?;
        part.map(|titled| titled.marked).map_err(|problem| {
            format!("Could not read number {}: {problem}.", words::number(number as u64))
        })
    }
}
