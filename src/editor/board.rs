//! What is on the user's board, and the edits that change it.

use crate::engine::{Boards, Candidate, Cell, Digit, DigitSet, Grid, Marks, Notes};

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub clues: Grid,
    /// The user's own digits and handwritten notes.
    pub(super) own: Marks,
    /// Present while candidates are filled in automatically: the ones the user has struck out.
    pub(super) struck: Option<Notes>,
    /// What Solve put on the board. It always belongs to these clues.
    pub solution: Option<Grid>,
}

/// The three ways to enter a digit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Clue,
    Digit,
    Note,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Enter(Mode, Cell, Digit),
    /// Only [`Mode::Clue`] erases a clue.
    Erase(Mode, Cell),
    FillCandidates(bool),
    /// Other clues, under the same digits and notes.
    SetClues(Grid),
    /// Digits to place and, if given, all the notes to have.
    Advance(Vec<Candidate>, Option<Box<Notes>>),
    ShowSolution(Grid),
    HideSolution,
    Replace(Box<Board>),
    Clear,
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Grid::EMPTY, None)
    }
}

impl Board {
    pub fn new(clues: Grid, marks: Option<Box<Marks>>) -> Self {
        let own = marks.map_or(Marks::NONE, |marks| marks.beside(&clues));
        Self { clues, own, struck: None, solution: None }
    }

    /// The clues and the user's digits.
    pub fn grid(&self) -> Grid {
        self.clues.overlaid(&self.own.digits)
    }

    /// Whether the user has any digits or notes.
    pub fn is_played(&self) -> bool {
        self.own != Marks::NONE || self.fills_candidates()
    }

    pub fn fills_candidates(&self) -> bool {
        self.struck.is_some()
    }

    /// The user's digits and the notes that they see.
    pub fn marks(&self) -> Marks {
        let Some(struck) = &self.struck else { return self.own.clone() };
        let boards = Boards::new(&self.grid());
        Marks { notes: Notes::from_fn(|cell| boards.candidates(cell) - struck[cell]), ..self.own }
    }

    pub fn edited(&self, edit: Edit) -> Self {
        let mut next = self.clone();
        match edit {
            Edit::Enter(Mode::Clue, cell, digit) => next.clues.set(cell, Some(digit)),
            Edit::Enter(_, cell, _) if self.clues.get(cell).is_some() => {}
            Edit::Enter(Mode::Digit, cell, digit) => next.place(Candidate::new(cell, digit)),
            Edit::Enter(Mode::Note, cell, digit) => next.toggle_note(cell, digit),
            Edit::Erase(mode, cell) => next.erase(mode, cell),
            Edit::FillCandidates(on) => {
                next.struck = on.then(|| self.struck.unwrap_or(Notes::EMPTY))
            }
            Edit::SetClues(clues) => next.clues = clues,
            Edit::Advance(digits, notes) => {
                notes.into_iter().for_each(|notes| next.set_notes(&notes));
                digits.into_iter().for_each(|digit| next.place(digit));
            }
            Edit::ShowSolution(solution) => {
                if solution.extends(&self.clues) && solution != self.clues {
                    next.solution = Some(solution);
                }
                return next;
            }
            Edit::HideSolution => next.solution = None,
            Edit::Replace(board) => return *board,
            Edit::Clear => return Self::default(),
        }
        next.own = next.own.beside(&next.clues);
        if next != *self {
            next.solution = None;
        }
        next
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.own.digits.set(cell, Some(digit));
        cell.peers().iter().for_each(|peer| self.own.notes[peer].remove(digit));
    }

    fn set_notes(&mut self, notes: &Notes) {
        let boards = Boards::new(&self.grid());
        match &mut self.struck {
            Some(struck) => {
                *struck =
                    Notes::from_fn(|cell| struck[cell] | (boards.candidates(cell) - notes[cell]))
            }
            None => self.own.notes = *notes,
        }
    }

    fn toggle_note(&mut self, cell: Cell, digit: Digit) {
        let is_candidate = Boards::new(&self.grid()).places(digit).contains(cell);
        let notes = match &mut self.struck {
            Some(struck) if is_candidate => &mut struck[cell],
            Some(_) => return,
            None => &mut self.own.notes[cell],
        };
        *notes = DigitSet::from_bits(notes.bits() ^ DigitSet::of(digit).bits());
    }

    fn erase(&mut self, mode: Mode, cell: Cell) {
        if mode == Mode::Clue {
            self.clues.set(cell, None);
        }
        self.own.digits.set(cell, None);
        self.own.notes[cell] = DigitSet::EMPTY;
        if let Some(struck) = &mut self.struck {
            struck[cell] = DigitSet::EMPTY;
        }
    }
}
