//! What is on the user's board, and the edits that change it.

use crate::engine::{Cell, Digit, Grid};

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub clues: Grid,
    /// What Solve put on the board. It always belongs to these clues.
    pub solution: Option<Grid>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    SetClue(Cell, Digit),
    Erase(Cell),
    ShowSolution(Grid),
    Replace(Box<Board>),
    Clear,
}

impl Default for Board {
    fn default() -> Self {
        Self::of(Grid::EMPTY)
    }
}

impl Board {
    pub fn of(clues: Grid) -> Self {
        Self { clues, solution: None }
    }

    pub fn edited(&self, edit: Edit) -> Self {
        match edit {
            Edit::SetClue(cell, digit) => self.with_clues(self.clues.with(cell, Some(digit))),
            Edit::Erase(cell) => self.with_clues(self.clues.with(cell, None)),
            Edit::ShowSolution(solution) => {
                let fits = solution.extends(&self.clues);
                let adds_digits = solution != self.clues;
                let solution = if fits && adds_digits { Some(solution) } else { self.solution };
                Self { solution, ..self.clone() }
            }
            Edit::Replace(board) => *board,
            Edit::Clear => Self::default(),
        }
    }

    fn with_clues(&self, clues: Grid) -> Self {
        if clues == self.clues { self.clone() } else { Self::of(clues) }
    }
}
