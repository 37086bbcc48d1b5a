//! A piece of an explanation: some words, what to draw on the board, and what it offers to do.
//!
//! Diagnoses, hints and steps all come as cards, so the page needs one way to show them. The
//! command line prints the words alone.

use serde::{Deserialize, Serialize};

use crate::engine::{Candidate, CellSet, Grid, Notes};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    /// One line on the whole, if one is called for.
    pub summary: Option<String>,
    pub cards: Vec<Card>,
    /// Each stands before the card of that index.
    pub headings: Vec<(usize, String)>,
    /// Why there are no cards.
    pub obstacle: Option<Card>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub title: String,
    pub paragraphs: Vec<String>,
    /// In small print.
    pub footnote: Option<String>,
    /// A chain as experts write it.
    pub notation: Option<String>,
    pub overlay: Overlay,
    pub offer: Option<Offer>,
    /// What it unfolds into, one after another.
    pub parts: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Offer {
    /// Other clues.
    Mend(Grid),
    Place(Candidate),
    /// The digits and candidates that a step leaves.
    Continue(Grid, Notes),
    /// Returns to a position without a mistake.
    GoBack,
    /// Takes out the digits that do not fit, and keeps the rest.
    TakeOut,
    /// Checks the unsure cells against the picture.
    Compare,
    /// Lets the user tell their own digits from the clues.
    PickOwnDigits,
    /// A look at what is wrong with the puzzle.
    Diagnose,
}

/// What to draw on the board, without changing it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overlay {
    /// In place of the user's clues.
    pub clues: Option<Grid>,
    /// In place of the user's digits and notes.
    pub digits: Option<Grid>,
    pub notes: Option<Notes>,
    /// Whether the user's own digits and notes are shown even where Solve has covered them.
    pub hides_solution: bool,
    pub highlights: Vec<(Highlight, CellSet)>,
    pub spots: Vec<(Spot, Candidate)>,
    pub arrows: Vec<Arrow>,
}

/// How a cell stands out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Highlight {
    /// Where to look.
    Area,
    /// What a reason rests on.
    Involved,
    /// What has just changed, or is about to.
    Focus,
    Guess,
    Suspect,
    Fault,
}

/// How a candidate stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Spot {
    Pattern,
    /// True, or true if a chain's assumption is.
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

    pub fn noting(self, footnote: impl Into<String>) -> Self {
        Self { footnote: Some(footnote.into()), ..self }
    }
}

impl Offer {
    /// What its button says.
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
