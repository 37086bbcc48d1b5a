//! A puzzle, and what a player has made of it so far.

use serde::{Deserialize, Serialize};

use super::{Boards, Candidate, CellSet, Grid, Marks, Notes};

/// A puzzle in progress. It has no notes: they may be partial, so they prove nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Game {
    /// The clues.
    pub puzzle: Grid,
    /// The player's digits. A digit in a clue's cell is ignored.
    pub digits: Grid,
    /// The candidates that the player has ruled out. Those in a filled cell are ignored.
    pub struck: Vec<Candidate>,
}

impl Game {
    /// Starts a game with no digits entered and no candidates struck out.
    pub fn new(puzzle: Grid) -> Self {
        Self { puzzle, digits: Grid::EMPTY, struck: Vec::new() }
    }

    #[doc(hidden)]
    pub fn marked(puzzle: Grid, marks: &Marks) -> Self {
        let struck = marks.struck.into_iter().flat_map(Notes::candidates).collect();
        Self { puzzle, digits: marks.digits, struck }.tidied()
    }

    /// The clues and the player's digits.
    pub fn grid(&self) -> Grid {
        self.puzzle.overlaid(&self.digits)
    }

    /// Whether the player has a digit, or has struck out a candidate.
    pub fn has_progress(&self) -> bool {
        self.grid() != self.puzzle || self.candidates() != Self::new(self.puzzle).candidates()
    }

    /// The digits that fit each blank cell, less those that the player has struck out.
    pub(crate) fn candidates(&self) -> Notes {
        let mut candidates = Boards::new(&self.grid()).notes();
        for struck in &self.struck {
            candidates[struck.cell].remove(struck.digit);
        }
        candidates
    }

    /// Returns a copy without the digits and struck candidates that are ignored.
    pub(crate) fn tidied(&self) -> Self {
        self.marked_only_in(CellSet::ALL)
    }

    /// Returns a copy that keeps the player's digits and struck candidates only in these cells.
    pub(crate) fn marked_only_in(&self, cells: CellSet) -> Self {
        let blanks = cells - self.grid().filled_cells();
        Self {
            puzzle: self.puzzle,
            digits: self.digits.only(cells - self.puzzle.filled_cells()),
            struck: self
                .struck
                .iter()
                .copied()
                .filter(|struck| blanks.contains(struck.cell))
                .collect(),
        }
    }
}

impl From<Grid> for Game {
    fn from(puzzle: Grid) -> Self {
        Self::new(puzzle)
    }
}
