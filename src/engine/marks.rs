//! The *marks* that a player adds to a puzzle: digits, notes and struck candidates.

use serde::{Deserialize, Serialize};

use super::{Boards, Cell, DigitSet, Game, Grid, Notes, Puzzle};

/// A player's digits, notes and struck candidates.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// This is a 9×9 grid whatever the puzzle's size, with a small grid's digits in its corner.
    pub digits: Grid,
    /// The player's own small digits. They may be incomplete, so they prove nothing.
    pub notes: Notes,
    /// The digits that fit but are struck out. This is `None` unless the player has every cell's
    /// candidates shown in place of notes.
    pub struck: Option<Notes>,
}

impl Marks {
    pub const NONE: Self = Self { digits: Grid::EMPTY, notes: Notes::EMPTY, struck: None };

    /// Returns a copy in which the candidates in `left` remain, and all others are struck out.
    pub fn with_candidates(self, puzzle: &Puzzle, left: &Notes) -> Self {
        let fitting = self.fitting(puzzle);
        Self { struck: Some(Notes::from_fn(|cell| fitting[cell] - left[cell])), ..self }
    }

    /// Replaces the notes and candidates with small digits whose source does not say which they are.
    /// They can be candidates only if every empty cell has some.
    pub fn with_small_digits(self, puzzle: &Puzzle, small: &Notes) -> Self {
        let empty = puzzle.clues().blank_cells() - self.digits.filled_cells();
        if empty.iter().all(|cell| !small[cell].is_empty()) {
            self.with_complete_list(puzzle, small)
        } else {
            Self { notes: *small, struck: None, ..self }.beside(puzzle.clues())
        }
    }

    /// Replaces the notes and candidates with a list for every empty cell. It is taken as the
    /// candidates unless it clashes with a digit in the grid, and otherwise as notes.
    pub fn with_complete_list(self, puzzle: &Puzzle, small: &Notes) -> Self {
        let noted = Self { notes: *small, struck: None, ..self }.beside(puzzle.clues());
        let kept = Self { notes: Notes::EMPTY, ..noted }.with_candidates(puzzle, small);
        if noted.notes != Notes::EMPTY && kept.candidates(puzzle) == noted.notes {
            kept
        } else {
            noted
        }
    }

    /// The digits that fit each blank cell, less those that are struck out.
    pub fn candidates(&self, puzzle: &Puzzle) -> Notes {
        let (fitting, struck) = (self.fitting(puzzle), self.struck.unwrap_or(Notes::EMPTY));
        Notes::from_fn(|cell| fitting[cell] - struck[cell])
    }

    /// What the player sees in the empty cells: candidates if they keep them, or else notes.
    pub fn shown(&self, puzzle: &Puzzle) -> Notes {
        if self.struck.is_some() { self.candidates(puzzle) } else { self.notes }
    }

    /// The puzzle with these digits and struck candidates.
    pub fn game(&self, puzzle: Puzzle) -> Game {
        let struck = self.struck.into_iter().flat_map(Notes::candidates).collect();
        Game { digits: self.digits, struck, ..puzzle.into() }.tidied()
    }

    fn fitting(&self, puzzle: &Puzzle) -> Notes {
        Boards::new(puzzle.rules(), &self.digits.overlaid(puzzle.clues())).notes()
    }

    /// Drops the player's digits from the clues' cells, and the notes and struck candidates from
    /// every filled cell.
    pub fn beside(mut self, clues: &Grid) -> Self {
        for cell in Cell::all() {
            if clues.get(cell).is_some() {
                self.digits.set(cell, None);
            }
            if clues.get(cell).or(self.digits.get(cell)).is_some() {
                self.notes[cell] = DigitSet::EMPTY;
                if let Some(struck) = &mut self.struck {
                    struck[cell] = DigitSet::EMPTY;
                }
            }
        }
        self
    }
}
