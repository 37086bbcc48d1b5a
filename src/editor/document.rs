//! One puzzle as the user has it: its board, its undo history, and its *aim*. The aim is the
//! cursor, the selection and the *stage*, which is either entering clues or playing.

use std::sync::Arc;

use im::Vector;

use super::aim::{Aim, Stage};
use super::board::Board;
use super::edits::{self, Edit};
use super::remark::Remark;
use super::ruled_out;
use crate::engine::CellSet;

/// How many changes Undo can take back.
pub const UNDO_DEPTH: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub board: Arc<Board>,
    pub aim: Aim,
    /// The changes that Undo takes back, the latest first.
    pub past: Vector<Change>,
    /// The changes that Redo makes again, the next first.
    pub future: Vector<Change>,
    /// When it was last saved with a change, in milliseconds since 1970.
    pub time: u64,
    pub home: Home,
}

/// One undo step: a change to the board, to the stage, or to both.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The board that Undo or Redo leads to.
    pub board: Arc<Board>,
    pub aim_before: Aim,
    pub aim_after: Aim,
}

/// Where a document can be found again.
#[derive(Clone, Debug, PartialEq)]
pub enum Home {
    /// It is an empty board or an untouched example, which is not worth keeping.
    Nowhere,
    /// It is an untouched puzzle from a file or paste of several. The number identifies that
    /// collection.
    Collection(u64),
    /// It is in My puzzles, the list that the browser stores, under this key.
    MyPuzzles(String),
}

impl Document {
    pub fn new(board: Board, stage: Stage) -> Self {
        Self {
            aim: board.first_aim(stage),
            board: board.into(),
            past: Vector::new(),
            future: Vector::new(),
            time: 0,
            home: Home::Nowhere,
        }
    }

    pub fn key(&self) -> Option<&str> {
        match &self.home {
            Home::MyPuzzles(key) => Some(key),
            Home::Nowhere | Home::Collection(_) => None,
        }
    }

    /// Returns whether the edit changed the board or the stage, and not just the cursor. Such an edit
    /// is an undo step, except that all the edits of one hint make a single step together.
    pub fn edit(&mut self, edit: Edit) -> Result<bool, Remark> {
        let continues_hint = matches!(edit, Edit::RuleOut(_) | Edit::Place(_))
            && self
                .past
                .front()
                .is_some_and(|last| ruled_out::is_only_change(&last.board, &self.board));
        let (board, aim) = edits::apply(&self.board, self.aim, edit)?;
        let is_step = board != *self.board || aim.stage != self.aim.stage;
        if is_step && continues_hint {
            self.board = board.into();
            self.future.clear();
        } else if is_step {
            let board = std::mem::replace(&mut self.board, board.into());
            self.past.push_front(Change { board, aim_before: self.aim, aim_after: aim });
            if self.past.len() > UNDO_DEPTH {
                self.past.pop_back();
            }
            self.future.clear();
        }
        self.aim = aim;
        Ok(is_step)
    }

    /// Returns whether there was a change to take back.
    pub fn undo(&mut self) -> bool {
        let Some(mut change) = self.past.pop_front() else { return false };
        std::mem::swap(&mut self.board, &mut change.board);
        self.aim = change.aim_before;
        self.future.push_front(change);
        true
    }

    /// Returns whether there was a change to make again.
    pub fn redo(&mut self) -> bool {
        let Some(mut change) = self.future.pop_front() else { return false };
        std::mem::swap(&mut self.board, &mut change.board);
        self.aim = change.aim_after;
        self.past.push_front(change);
        true
    }

    pub fn without_history(self) -> Self {
        Self { past: Vector::new(), future: Vector::new(), ..self }
    }

    /// The document as My puzzles shows it, or `None` if it holds no puzzle. If the board is blank,
    /// all that Undo took back is redone, and the result is shown if it has enough to be a puzzle.
    pub fn into_listed(mut self) -> Option<Self> {
        if !self.board.is_blank() {
            return Some(self);
        }
        while self.redo() {}
        let is_puzzle = if self.board.rules().is_classic() {
            !self.board.clues().has_too_few_clues()
        } else {
            !self.board.is_blank()
        };
        is_puzzle.then_some(self)
    }

    /// The board before each move since the clues or the rules last changed, the latest first.
    pub fn earlier_boards(&self) -> Vec<Arc<Board>> {
        let puzzle = self.board.puzzle();
        let boards = self.past.iter().map(|change| change.board.clone());
        boards.take_while(|board| board.puzzle() == puzzle).collect()
    }

    /// The player's digits that were already there when a clue or a rule last changed.
    /// They may have been right for the puzzle as it was.
    pub fn digits_older_than_clues(&self) -> CellSet {
        if self.board.own_digits().clue_count() == 0 {
            return CellSet::EMPTY;
        }
        let mut after = &self.board;
        for Change { board: before, .. } in &self.past {
            // Relabelling a clue as the player's digit, or the reverse, leaves the grid alone and
            // does not count.
            let has_other_clues = before.clues() != after.clues() && before.grid() != after.grid();
            if has_other_clues || before.rules() != after.rules() {
                let (then, now) = (before.own_digits(), self.board.own_digits());
                return now.filled_cells() - now.differences(&then);
            }
            after = before;
        }
        CellSet::EMPTY
    }
}
