//! What one cell of the user's board holds.

use crate::engine::{Digit, DigitSet, Doubt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Yellow,
    Green,
    Pink,
    Purple,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Yellow, Self::Green, Self::Pink, Self::Purple];
}

/// All that one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Contents {
    pub clue: Option<Digit>,
    /// The player's digit. A clue typed over it hides it, for as long as the clue stands.
    pub(super) digit: Option<Digit>,
    /// The digit that Solve put here. A cell with a clue has none.
    pub solved: Option<Digit>,
    pub(super) notes: DigitSet,
    /// The notes that are hidden because this cell was filled, or because the player put that digit
    /// in a peer. They come back when that is no longer so.
    pub(super) hidden: DigitSet,
    /// The digits that are struck out of the automatic candidates.
    pub(super) struck: DigitSet,
    /// The digits that hints have shown cannot go here.
    pub ruled_out: DigitSet,
    /// The digits that the player's own digit or strikes kept out of this cell when a hint last
    /// ruled something out. What hints have ruled out holds only while these stay out.
    pub(super) relied_on: DigitSet,
    pub colour: Option<Colour>,
    /// The colour of each digit's note.
    pub note_colours: [Option<Colour>; 9],
    /// Whether the user has yet to settle each [`Doubt`] of a picture's reading.
    pub(super) doubts: [bool; Doubt::ALL.len()],
}

impl Contents {
    pub fn own_digit(&self) -> Option<Digit> {
        self.digit.filter(|_| self.clue.is_none())
    }

    /// The first thing that may have been misread here.
    pub fn doubt(&self) -> Option<Doubt> {
        Doubt::ALL.into_iter().find(|&doubt| self.doubts[doubt as usize])
    }

    pub(super) fn settle(&mut self, doubt: Doubt) {
        self.doubts[doubt as usize] = false;
    }

    /// Records that the user has said what the cell's digit is.
    pub(super) fn settle_digit(&mut self) {
        self.settle(Doubt::Digit);
        self.settle(Doubt::Role);
    }

    pub(super) fn keep_only(&mut self, digits: DigitSet) {
        for digit in [&mut self.clue, &mut self.digit, &mut self.solved] {
            *digit = digit.filter(|&digit| digits.contains(digit));
        }
        for set in [&mut self.notes, &mut self.hidden, &mut self.struck, &mut self.ruled_out] {
            *set &= digits;
        }
    }
}
