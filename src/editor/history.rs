//! One puzzle with undo and redo: a state and an edit give a new state.

use std::sync::Arc;

use im::Vector;

use super::aim::{Aim, Stage};
use super::board::Board;
use super::edits::{self, Edit, Remark};
use crate::engine::Cell;

/// How many changes Undo can take back.
pub const UNDO_DEPTH: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The board on its far side: before it in the past, and after it in the future.
    pub board: Arc<Board>,
    pub aim_before: Aim,
    pub aim_after: Aim,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    pub board: Arc<Board>,
    pub aim: Aim,
    /// Nearest first, as is the future.
    pub past: Vector<Change>,
    pub future: Vector<Change>,
}

impl Editor {
    pub fn new(board: Board, stage: Stage) -> Self {
        Self {
            board: board.into(),
            aim: Aim::start(stage),
            past: Vector::new(),
            future: Vector::new(),
        }
    }

    pub fn edited(&self, edit: Edit) -> Result<Self, Remark> {
        let (board, aim) = edits::apply(&self.board, self.aim, edit)?;
        if board == *self.board {
            return Ok(Self { aim, ..self.clone() });
        }
        let mut past = self.past.clone();
        past.push_front(Change { board: self.board.clone(), aim_before: self.aim, aim_after: aim });
        if past.len() > UNDO_DEPTH {
            past.pop_back();
        }
        Ok(Self { board: board.into(), aim, past, future: Vector::new() })
    }

    pub fn undone(&self) -> Option<Self> {
        let mut next = self.clone();
        let mut change = next.past.pop_front()?;
        std::mem::swap(&mut next.board, &mut change.board);
        next.aim = change.aim_before;
        next.future.push_front(change);
        Some(next)
    }

    pub fn redone(&self) -> Option<Self> {
        let mut next = self.clone();
        let mut change = next.future.pop_front()?;
        std::mem::swap(&mut next.board, &mut change.board);
        next.aim = change.aim_after;
        next.past.push_front(change);
        Some(next)
    }

    pub fn has_history(&self) -> bool {
        !self.past.is_empty() || !self.future.is_empty()
    }

    pub fn without_history(&self) -> Self {
        Self { past: Vector::new(), future: Vector::new(), ..self.clone() }
    }

    /// The cells of the clues that were typed one by one, the last first.
    pub fn typed_clues(&self) -> Vec<Cell> {
        let clues = self.board.clues();
        let (mut cells, mut after) = (Vec::new(), clues);
        for Change { board, .. } in &self.past {
            let typed = board.clues().differences(&after).only();
            cells.extend(typed.filter(|&cell| clues.get(cell).is_some() && !cells.contains(&cell)));
            after = board.clues();
        }
        cells
    }
}
