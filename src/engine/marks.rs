//! The *marks* that a player adds to a puzzle: digits, notes and struck candidates.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Boards, Candidate, Cell, DigitSet, Grid};

/// A player's digits, notes and struck candidates.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    pub digits: Grid,
    /// The player's own small digits. They may be incomplete, so they prove nothing.
    pub notes: Notes,
    /// The digits that fit but are struck out. This is `None` unless the player keeps complete
    /// candidates.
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
        Boards::new(&self.digits.overlaid(clues)).notes()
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

/// A set of digits for each cell. Its text has two base-32 characters for each cell, in which bit 0
/// stands for the digit 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Notes([DigitSet; 81]);

impl Notes {
    pub(crate) const EMPTY: Self = Self([DigitSet::EMPTY; 81]);

    pub(crate) fn from_fn(mut digits: impl FnMut(Cell) -> DigitSet) -> Self {
        Self(std::array::from_fn(|index| digits(Cell::at(index))))
    }

    /// Yields every digit of every cell, in reading order.
    pub(crate) fn candidates(self) -> impl Iterator<Item = Candidate> {
        Cell::all()
            .flat_map(move |cell| self[cell].iter().map(move |digit| Candidate::new(cell, digit)))
    }

    /// Returns a grid that is filled wherever a cell has exactly one digit.
    pub(crate) fn singles(&self) -> Grid {
        Grid::EMPTY.with_all(self.candidates().filter(|note| self[note.cell].len() == 1))
    }

    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let text: &[u8; 162] = text.as_bytes().try_into().ok()?;
        let mut notes = Self::EMPTY;
        for (digits, &[high, low]) in notes.0.iter_mut().zip(text.as_chunks().0) {
            let bits = char::from(high).to_digit(16)? * 32 + char::from(low).to_digit(32)?;
            *digits = DigitSet::from_bits(bits as u16);
        }
        Some(notes)
    }
}

impl From<Notes> for String {
    fn from(notes: Notes) -> Self {
        let halves = notes.0.iter().flat_map(|digits| [digits.bits() / 32, digits.bits() % 32]);
        halves.filter_map(|half| char::from_digit(half.into(), 32)).collect()
    }
}

impl TryFrom<String> for Notes {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::from_text(&text).ok_or("not 81 base-32 pairs")
    }
}

impl Index<Cell> for Notes {
    type Output = DigitSet;

    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Notes {
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}
