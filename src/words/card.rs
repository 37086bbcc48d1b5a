//! A *card* is one piece of an explanation: some words, what to draw on the board, and perhaps an
//! action that the user may take.
//!
//! Diagnoses, checks and the first words of a hint come as these cards. The reasoning of a step
//! comes as the lighter ones of `steps`. The command line prints the words alone.

use serde::{Deserialize, Serialize};

use crate::engine::{Cage, Candidate, Cell, CellSet, Grid, Kind, Notes, Rules};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub title: String,
    pub paragraphs: Vec<String>,
    /// A remark that is shown in small print.
    pub footnote: Option<String>,
    pub overlay: Overlay,
    pub offer: Option<Offer>,
    /// The cards that give this one's details, which the user can step through.
    pub parts: Vec<Card>,
}

/// An action that a card offers as a button.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Offer {
    /// Replaces the clues with these.
    Mend(Grid),
    /// Gives these cages their sums.
    MendSums(Vec<Cage>),
    /// Makes the puzzle one of this kind.
    AddKind(Kind),
    /// Returns to a position without a mistake.
    GoBack,
    /// Takes out the digits that do not fit, and keeps the rest.
    TakeOut,
    /// Lets the user compare the cells that may be misread with the picture.
    Compare,
    /// Lets the user tell their own digits from the clues.
    PickOwnDigits,
    /// Opens the diagnosis of the puzzle.
    Diagnose,
}

/// What to draw on the board, without changing it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overlay {
    /// Rules to draw in place of the user's.
    pub rules: Option<Rules>,
    /// Clues to show in place of the user's.
    pub clues: Option<Grid>,
    /// Digits to show in place of the user's.
    pub digits: Option<Grid>,
    /// Small digits to show in place of the user's notes.
    pub notes: Option<Notes>,
    /// Whether to hide a solution that is on the board, so that the user's digits and notes show.
    pub hides_solution: bool,
    pub highlights: Vec<(Highlight, CellSet)>,
    pub drawing: Drawing,
}

/// How a cell stands out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Highlight {
    /// The cell is in the area to look at.
    Area,
    /// The cell is in a second area, which crosses the first.
    Crossing,
    /// The reasoning rests on the cell.
    Involved,
    /// Something is supposed about the cell. This also sets one part of a pattern apart.
    Supposed,
    /// The cell loses a digit that seemed to fit it.
    Target,
    /// The cell's digit keeps that digit out of other cells.
    Blocker,
    /// The digit in question cannot go in the cell.
    Blocked,
    /// The cell has just changed, or is about to.
    Focus,
    Guess,
    Suspect,
    Fault,
}

/// What a teacher would add to the board with a pencil.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    /// The letters by which the words name cells.
    pub letters: Vec<(Cell, String)>,
    /// The small digits that stand out. If one is listed twice, the later entry counts.
    pub spots: Vec<(Spot, Candidate)>,
    pub lines: Vec<Line>,
}

/// How a small digit stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Spot {
    /// The digit is only shown, so that the reader can check what is said.
    Plain,
    /// The words speak of the digit.
    Named,
    /// The digit would be right, if what the words suppose were so.
    On,
    /// The digit would be wrong, if what the words suppose were so.
    Off,
    Removed,
    Placed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub kind: LineKind,
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum LineKind {
    /// The digit in one cell keeps that digit out of the other.
    Block,
    /// If something is so in one cell, then something follows in the other.
    Then,
    /// The line is a side of a shape, such as the rectangle of an X-Wing.
    Side,
    /// The two cells share a row, a column or a box.
    Shared,
}

impl Card {
    pub fn new(title: impl Into<String>, text: impl Into<String>, overlay: Overlay) -> Self {
        Self { paragraphs: vec![text.into()], overlay, ..Self::titled(title) }
    }

    pub fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    /// Adds a footnote.
    pub fn noting(self, footnote: impl Into<String>) -> Self {
        Self { footnote: Some(footnote.into()), ..self }
    }
}

impl Offer {
    /// The label of the offer's button.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Mend(_) | Self::MendSums(_) => "Apply",
            Self::AddKind(_) => "Yes",
            Self::GoBack => "Go back",
            Self::TakeOut => "Take out",
            Self::Compare => "Compare",
            Self::PickOwnDigits => "Which digits are mine",
            Self::Diagnose => "Check the puzzle",
        }
    }
}

impl Overlay {
    pub fn highlighting(highlights: impl Into<Vec<(Highlight, CellSet)>>) -> Self {
        Self { highlights: highlights.into(), ..Self::default() }
    }
}
