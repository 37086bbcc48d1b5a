//! A *card* is one piece of an explanation: some words, what to draw on the board, and perhaps an
//! action that the user may take.
//!
//! Diagnoses, hints and steps all come as cards, so the page needs one way to show them. The
//! command line prints the words alone.

use serde::{Deserialize, Serialize};

use crate::engine::{Candidate, CellSet, Grid, Notes};

/// A whole explanation, as cards in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    /// A line that sums up the explanation, if it needs one.
    pub summary: Option<String>,
    pub cards: Vec<Card>,
    /// The headings, each with the index of the card that it stands before.
    pub headings: Vec<(usize, String)>,
    /// If `cards` is empty because something is in the way, this card says what.
    pub obstacle: Option<Card>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub title: String,
    pub paragraphs: Vec<String>,
    /// A remark that is shown in small print.
    pub footnote: Option<String>,
    /// The card's chain in the notation that experts use.
    pub notation: Option<String>,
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
    /// Places this digit.
    Place(Candidate),
    /// Continues the game from the digits and candidates that a step leaves.
    Continue(Grid, Notes),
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
    /// Clues to show in place of the user's.
    pub clues: Option<Grid>,
    /// Digits to show in place of the user's.
    pub digits: Option<Grid>,
    /// Small digits to show in place of the user's notes.
    pub notes: Option<Notes>,
    /// Whether to hide a solution that is on the board, so that the user's digits and notes show.
    pub hides_solution: bool,
    pub highlights: Vec<(Highlight, CellSet)>,
    pub spots: Vec<(Spot, Candidate)>,
    pub arrows: Vec<Arrow>,
}

/// How a cell stands out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Highlight {
    /// The cell is in the area to look at.
    Area,
    /// The reasoning rests on the cell.
    Involved,
    /// The cell has just changed, or is about to.
    Focus,
    Guess,
    Suspect,
    Fault,
}

/// How a candidate stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Spot {
    Pattern,
    /// The candidate is true, or would be if a chain's assumption were. This also sets one part of
    /// a pattern apart, such as a fin or one colour.
    On,
    Off,
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrow {
    pub from: Candidate,
    pub to: Candidate,
    pub is_strong: bool,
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
            Self::Mend(_) => "Apply",
            Self::Place(_) => "Place it",
            Self::Continue(..) => "Continue from here",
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
