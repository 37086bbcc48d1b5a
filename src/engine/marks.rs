//! The *marks* that a player adds to a puzzle: digits, notes and struck candidates.

use serde::{Deserialize, Serialize};

use super::{Boards, Cell, DigitSet, Grid, Notes, Rules};

/// A player's digits, notes and struck candidates.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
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
    pub fn with_candidates(self, clues: &Grid, left: &Notes) -> Self {
        let fitting = self.fitting(clues);
        Self { struck: Some(Notes::from_fn(|cell| fitting[cell] - left[cell])), ..self }
    }

    /// The digits that fit each blank cell, less those that are struck out.
    pub fn candidates(&self, clues: &Grid) -> Notes {
        let (fitting, struck) = (self.fitting(clues), self.struck.unwrap_or(Notes::EMPTY));
        Notes::from_fn(|cell| fitting[cell] - struck[cell])
    }

    /// What the player sees in the empty cells: candidates if they keep them, or else notes.
    pub fn shown(&self, clues: &Grid) -> Notes {
        if self.struck.is_some() { self.candidates(clues) } else { self.notes }
    }

    fn fitting(&self, clues: &Grid) -> Notes {
        Boards::new(Rules::classic(), &self.digits.overlaid(clues)).notes()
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
