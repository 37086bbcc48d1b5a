//! A puzzle, and what a player has made of it so far.

use serde::{Deserialize, Serialize};

use super::{Boards, Candidate, CellSet, Grid, Marks, Notes};

/// A puzzle in progress. It has no notes: they may be partial, so they prove nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Game {
    /// The clues.
    pub puzzle: Grid,
    /// The player's. One under a clue is ignored.
    pub digits: Grid,
    /// The candidates that the player has ruled out. Those of a filled cell are ignored.
    pub struck: Vec<Candidate>,
}

impl Game {
    /// At its start.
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

    /// All that fit, less those struck out.
    pub(crate) fn candidates(&self) -> Notes {
        let mut candidates = Boards::new(&self.grid()).notes();
        self.struck.iter().for_each(|it| candidates[it.cell].remove(it.digit));
        candidates
    }

    /// Without what is ignored.
    pub(crate) fn tidied(&self) -> Self {
        self.marked_only_in(CellSet::ALL)
    }

    pub(crate) fn marked_only_in(&self, cells: CellSet) -> Self {
        let blanks = cells - self.grid().filled_cells();
        Self {
            puzzle: self.puzzle,
            digits: self.digits.only(cells - self.puzzle.filled_cells()),
            struck: self.struck.iter().copied().filter(|it| blanks.contains(it.cell)).collect(),
        }
    }
}

impl From<Grid> for Game {
    fn from(puzzle: Grid) -> Self {
        Self::new(puzzle)
    }
}
