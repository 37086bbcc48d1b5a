//! A set of digits for each cell, which holds a player's notes or a grid's candidates.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, DigitSet, Grid};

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

    /// Writes each of these cells' digits as one string, as a record has them.
    #[cfg(feature = "reader")]
    pub(crate) fn texts(&self, cells: super::CellSet) -> Vec<String> {
        cells
            .iter()
            .map(|cell| self[cell].iter().map(|digit| digit.to_string()).collect())
            .collect()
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
