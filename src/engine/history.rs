//! The history solver's stack of every change to its boards: the grid of placed digits, and for
//! each digit the cells where it can still go. A *marker* on the stack records each guess, so that
//! the solver can undo its way back there.

use super::boards::Change;
use super::{Boards, Candidate, Constraint, Grid, Need, Rules, implied};

#[derive(Debug, PartialEq, Eq)]
enum Entry {
    Change(Change),
    /// Marks a guess, and records the alternatives that have not been tried.
    Branch {
        need: Need,
        untried: Vec<Candidate>,
    },
}

/// What a call of [`History::undo`] took off the stack.
#[derive(Debug, PartialEq, Eq)]
pub enum Undone {
    Placement(Candidate),
    Marker { need: Need, untried: Vec<Candidate> },
}

/// The boards and the stack of their changes. The boards change only through this type, so that
/// every change can be undone.
pub struct History {
    boards: Boards,
    entries: Vec<Entry>,
    /// The short sums that the rule of 45 gives for a killer.
    sums: Vec<Box<dyn Constraint>>,
}

impl History {
    pub fn new(rules: &Rules, puzzle: &Grid) -> Self {
        let mut boards = Boards::new(rules, puzzle);
        let sums = implied::constraints(rules);
        boards.narrow(&sums, rules.cells(), |_| ());
        Self { boards, entries: Vec::new(), sums }
    }

    pub fn boards(&self) -> &Boards {
        &self.boards
    }

    pub fn place(&mut self, candidate: Candidate) {
        // A cell that had no other candidate has not changed for the constraints.
        let mut changed =
            self.boards.places(candidate.digit) & self.boards.rules().peers(candidate.cell);
        if self.boards.candidates(candidate.cell).len() > 1 {
            changed.insert(candidate.cell);
        }
        let mut record = |change| self.entries.push(Entry::Change(change));
        self.boards.place(candidate, &mut record);
        self.boards.narrow(&self.sums, changed, record);
    }

    pub fn mark_branch(&mut self, need: Need, untried: Vec<Candidate>) {
        self.entries.push(Entry::Branch { need, untried });
    }

    /// Undoes entries down to the last placement or marker. Returns `None` if the history is empty.
    pub fn undo(&mut self) -> Option<Undone> {
        loop {
            match self.entries.pop()? {
                Entry::Branch { need, untried } => return Some(Undone::Marker { need, untried }),
                Entry::Change(change) => {
                    self.boards.undo(change);
                    if let Change::Placed(candidate) = change {
                        return Some(Undone::Placement(candidate));
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::engine::testing::{any_cell, grid, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn undoing_any_history_restores_all_ten_boards(
            moves in prop::collection::vec((0..8, any_cell(), any::<Index>()), 150),
        ) {
            let mut history = History::new(Rules::classic(), &grid("1.3...7.. ....9"));
            let mut before = Vec::new();
            for (kind, cell, choice) in moves {
                let alternatives = history.boards().alternatives(Need::Cell(cell));
                if kind < 2 {
                    assert_eq!(history.undo().map(|_| history.boards().clone()), before.pop());
                } else if !alternatives.is_empty() {
                    before.push(history.boards().clone());
                    if kind < 5 {
                        history.place(*choice.get(&alternatives));
                    } else {
                        history.mark_branch(Need::Cell(cell), alternatives);
                    }
                }
            }
            while history.undo().is_some() {
                assert_eq!(Some(history.boards()), before.pop().as_ref());
            }
            assert!(before.is_empty());
        }
    }
}
