//! The *trail*: the other puzzles that have been on the board in this tab.
//!
//! Undo takes back the last change to the puzzle on the board. When there are no more changes, it
//! brings back the puzzle that was there before. Redo retraces the same way forward. The trail
//! holds the puzzles on either side:
//!
//! ```text
//! type A, Clear, type B, paste C     back: A B    on the board: C
//! Undo                               back: A      on the board: B    forward: C
//! ```
//!
//! No work is lost when a puzzle falls off the trail, because every puzzle that the user has
//! changed is also in the stored list, My puzzles.

use super::document::{Document, Home};
use super::saved;

/// How many earlier puzzles Undo can go back to.
const LENGTH: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail {
    /// The puzzles that Undo leads to, the nearest last.
    pub back: Vec<SetAside>,
    /// The puzzles that Redo leads to, the nearest last.
    pub forward: Vec<SetAside>,
}

/// A document that is off the board. It is held as its saved text, so that saving the trail after
/// every key need not turn it into text again.
#[derive(Clone, Debug, PartialEq)]
pub struct SetAside {
    pub text: String,
    pub home: Home,
    /// Redo leads here once the puzzle before it has this many undo steps again.
    pub opened_after: usize,
}

impl SetAside {
    pub fn new(document: &Document) -> Self {
        Self { text: saved::write(document), home: document.home.clone(), opened_after: 0 }
    }

    pub fn into_document(self) -> Option<Document> {
        Some(Document { home: self.home, ..saved::read(&self.text).ok()? })
    }
}

impl Trail {
    /// Records that another puzzle has taken this one's place.
    pub fn leave(&mut self, document: &Document) {
        self.back.push(SetAside::new(document));
        if self.back.len() > LENGTH {
            self.back.remove(0);
        }
        self.forward.clear();
    }

    /// Returns the puzzle before the current one, and sets the current one aside for Redo.
    pub fn go_back(&mut self, current: &Document) -> Option<Document> {
        let earlier = self.back.pop()?.into_document()?;
        self.forward.push(SetAside { opened_after: earlier.past.len(), ..SetAside::new(current) });
        Some(earlier)
    }

    /// Returns the puzzle after the current one, unless Redo must first restore some changes to the
    /// current one.
    pub fn go_forward(&mut self, current: &Document) -> Option<Document> {
        let next = self.forward.pop_if(|next| next.opened_after <= current.past.len())?;
        self.back.push(SetAside::new(current));
        next.into_document()
    }
}
