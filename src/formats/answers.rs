//! Remembers the puzzles read so far, so that the answers at the back of a book are not taken for
//! more puzzles.

use std::collections::VecDeque;

use crate::engine::Grid;

/// An answer may disagree with this many of its puzzle's clues, which are then taken to be
/// mistyped.
pub const MOST_SLIPS: usize = 2;
/// Only so many puzzles are remembered, so that an endless stream needs bounded memory.
const MOST_REMEMBERED: usize = 2000;

/// The clues of the latest puzzles in a text.
#[derive(Default)]
pub struct EarlierPuzzles {
    clues: VecDeque<Grid>,
    /// Whether a puzzle was unreadable or is forgotten, so that its answer matches nothing here.
    has_gaps: bool,
}

impl EarlierPuzzles {
    pub fn add(&mut self, clues: Grid) {
        if self.clues.len() == MOST_REMEMBERED {
            self.clues.pop_front();
            self.has_gaps = true;
        }
        self.clues.push_back(clues);
    }

    pub fn add_unreadable(&mut self) {
        self.has_gaps = true;
    }

    pub fn has_gaps(&self) -> bool {
        self.has_gaps
    }

    /// Whether a full grid is the answer to one of these puzzles.
    pub fn has_one_solved_by(&self, answer: &Grid) -> bool {
        self.clues.iter().any(|clues| {
            let pairs = clues.values().iter().zip(answer.values());
            let slips = pairs.filter(|&(&clue, &digit)| clue != 0 && clue != digit).count();
            slips <= MOST_SLIPS && !clues.is_full() && !clues.has_too_few_clues()
        })
    }
}
