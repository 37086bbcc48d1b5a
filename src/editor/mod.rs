//! The user's board with undo and redo: a state and an action give a new state.

mod board;
mod saved;

use im::Vector;

pub use board::{Board, Edit, Mode};
pub use saved::{LoadError, Saved};

/// How many changes Undo can take back.
pub const UNDO_DEPTH: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Edit),
    Undo,
    Redo,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Editor {
    board: Board,
    /// Oldest first.
    past: Vector<Board>,
    /// Next first.
    future: Vector<Board>,
}

impl Editor {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn without_history(&self) -> Self {
        Self { board: self.board.clone(), ..Self::default() }
    }

    pub fn apply(&self, action: Action) -> Self {
        let mut next = self.clone();
        match action {
            Action::Edit(edit) => {
                next.board = self.board.edited(edit);
                if next.board != self.board {
                    next.past.push_back(self.board.clone());
                    next.future.clear();
                    if next.past.len() > UNDO_DEPTH {
                        next.past.pop_front();
                    }
                }
            }
            Action::Undo => {
                if let Some(board) = next.past.pop_back() {
                    next.future.push_front(std::mem::replace(&mut next.board, board));
                }
            }
            Action::Redo => {
                if let Some(board) = next.future.pop_front() {
                    next.past.push_back(std::mem::replace(&mut next.board, board));
                }
            }
        }
        next
    }
}

#[cfg(test)]
mod tests;
