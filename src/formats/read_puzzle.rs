//! A puzzle as it was read, with whatever a player had added.

use serde::{Deserialize, Serialize};

use crate::engine::{Candidate, Game, Grid, Marks, Notes, Puzzle, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadPuzzle {
    pub(crate) clues: Grid,
    pub(crate) rules: Rules,
    /// The marks of a small grid lie in the top left corner of 81 cells.
    pub(crate) marks: Option<Box<Marks>>,
    pub(crate) shape: Shape,
    /// The words beside the puzzle or before it. The title is empty if there are none.
    pub(crate) title: String,
    /// The rules that a link gives in words. They are not applied, so the user must be shown them.
    pub(crate) prose: Option<Box<str>>,
}

/// The kind of text that a puzzle was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Line,
    Grid,
    Spreadsheet,
    Table,
    Array,
    PencilMarks,
    Link,
    Record,
}

impl ReadPuzzle {
    pub(super) fn new(clues: Grid, shape: Shape) -> Self {
        Self {
            clues,
            rules: Rules::default(),
            marks: None,
            shape,
            title: String::new(),
            prose: None,
        }
    }

    pub(super) fn ruled(puzzle: &Puzzle, shape: Shape) -> Self {
        Self { rules: puzzle.rules().clone(), ..Self::new(*puzzle.clues(), shape) }
    }

    pub fn to_puzzle(&self) -> Puzzle {
        Puzzle::fitted(self.clues, self.rules.clone())
    }

    pub fn to_game(&self) -> Game {
        self.marks().game(self.to_puzzle())
    }

    pub fn marks(&self) -> &Marks {
        self.marks.as_deref().unwrap_or(&Marks::NONE)
    }

    /// Whether the text gave the rules, so that no words around the puzzle can change them.
    pub(super) fn states_its_rules(&self) -> bool {
        self.shape == Shape::Record || self.shape == Shape::Link && !self.rules.is_classic()
    }

    /// Whether this is a 4×4 or a 6×6 grid that came without any rules.
    pub(super) fn is_plain_and_small(&self) -> bool {
        self.clues.size() < 9 && !self.states_its_rules()
    }

    pub fn is_blank(&self) -> bool {
        self.clues == Grid::EMPTY && self.marks.is_none()
    }

    /// Returns the clues together with the player's digits.
    pub(super) fn all_digits(&self) -> Grid {
        self.marks().digits.overlaid(&self.clues)
    }

    pub(super) fn with_marks(mut self, marks: Marks) -> Self {
        self.set_marks(marks);
        self
    }

    pub(super) fn set_marks(&mut self, marks: Marks) {
        let marks = marks.beside(&self.clues);
        self.marks = (marks != Marks::NONE).then(|| Box::new(marks));
    }

    pub(super) fn set_digits(&mut self, digits: Grid) {
        self.set_marks(Marks { digits: digits.resized(Grid::EMPTY), ..self.marks().clone() });
    }

    pub(super) fn strike(&mut self, candidates: impl IntoIterator<Item = Candidate>) {
        let mut marks = self.marks().clone();
        for Candidate { cell, digit } in candidates {
            marks.struck.get_or_insert(Notes::EMPTY)[cell].insert(digit);
        }
        self.set_marks(marks);
    }

    /// Stores the pencil marks that a text gives. They are candidates if the text lists them for
    /// every empty cell (`is_complete`) and none clashes with a digit in the grid. Otherwise they
    /// are notes.
    pub(super) fn set_small_digits(&mut self, small: Notes, is_complete: bool) {
        let noted = Marks { digits: self.marks().digits, notes: small, struck: None };
        self.set_marks(if is_complete {
            noted.with_complete_list(&self.to_puzzle(), &small)
        } else {
            noted
        });
    }

    /// Stores pencil marks from a format that does not say whether they are candidates or notes.
    pub(super) fn with_small_digits(self, small: Notes) -> Self {
        let marks = self.marks().clone().with_small_digits(&self.to_puzzle(), &small);
        self.with_marks(marks)
    }
}
