//! The editor as one signal, and the values that derive from it at every keystroke.
//!
//! Every change goes through [`Editing::update`]. That is also where a change to the board cancels
//! the work that was started for the board before it.

use std::sync::Arc;

use futures::future::{AbortHandle, abortable};
use leptos::prelude::*;

use super::Notices;
use super::asking::{Queue, ask_reporting};
use crate::editor::{Action, Aim, Board, Edit, Fault, Lack, Stage, Workspace, faults};
use crate::engine::{Cell, CellSet, Digit, Game, Grid, Puzzle, Rules};
use crate::ui::browser;
use crate::ui::browser::storage::{self, Store};
use crate::words;
use crate::words::mistakes::Excuses;
use crate::worker::helping::Situation;
use crate::worker::questions::Question;
use crate::worker::wire::Progress;

#[derive(Clone, Copy)]
pub struct Editing {
    workspace: RwSignal<Workspace<Store>>,
    pub board: Memo<Arc<Board>>,
    /// The cursor, the selection, and whether the user is entering clues or playing.
    pub aim: Memo<Aim>,
    pub clues: Memo<Grid>,
    pub rules: Memo<Rules>,
    pub puzzle: Memo<Puzzle>,
    /// Why there is no puzzle to work on yet, if that is so.
    pub lack: Memo<Option<Lack>>,
    pub game: Memo<Game>,
    /// The faults of the clues and the rules alone.
    pub clue_faults: Memo<Vec<Fault>>,
    /// The faults among all the digits on screen.
    pub faults: Memo<Vec<Fault>>,
    pub is_playing: Memo<bool>,
    pub is_blank: Memo<bool>,
    /// The cells that may have been misread from a picture.
    pub unsure: Memo<CellSet>,
    /// The player's digits that were there before the clues last changed.
    older_than_clues: Memo<CellSet>,
    /// How many times the board has changed.
    revision: RwSignal<u64>,
    /// The digit whose key was just pressed. Any other action resets it to `None`.
    pressed: RwSignal<Option<Digit>>,
    /// The work under way whose result would change the board.
    pending_work: StoredValue<Vec<AbortHandle>>,
    notices: Notices,
}

impl Editing {
    pub(super) fn resume(notices: Notices) -> Self {
        let (workspace, error) = Workspace::resume(Store::Shared, Store::ThisTab);
        if let Some(error) = error {
            notices.warn(words::editing::load_error(error));
        }
        let workspace = RwSignal::new(workspace);
        let is_kept = Memo::new(move |_| workspace.read().is_kept());
        Effect::new(move || {
            if is_kept.get() {
                storage::ask_to_persist();
            }
        });
        let board = Memo::new(move |_| workspace.read().board().clone());
        let aim = Memo::new(move |_| workspace.read().aim());
        let clues = Memo::new(move |_| board.read().clues());
        Self {
            workspace,
            board,
            aim,
            clues,
            rules: Memo::new(move |_| board.read().rules().clone()),
            puzzle: Memo::new(move |_| board.read().puzzle()),
            lack: Memo::new(move |_| board.read().lack()),
            game: Memo::new(move |_| board.read().game()),
            clue_faults: Memo::new(move |_| faults(&board.read(), aim.get(), &clues.get())),
            faults: Memo::new(move |_| {
                let board = board.read();
                faults(&board, aim.get(), &board.solution().unwrap_or_else(|| board.grid()))
            }),
            is_playing: Memo::new(move |_| aim.get().stage == Stage::Playing),
            is_blank: Memo::new(move |_| board.read().is_blank()),
            unsure: Memo::new(move |_| board.read().unsure()),
            older_than_clues: Memo::new(move |_| {
                // This goes through the whole undo history, which a move of the cursor leaves alone.
                board.track();
                workspace.read_untracked().digits_older_than_clues()
            }),
            revision: RwSignal::new(0),
            pressed: RwSignal::new(None),
            pending_work: StoredValue::default(),
            notices,
        }
    }

    pub fn with<T>(self, read: impl FnOnce(&Workspace<Store>) -> T) -> T {
        self.workspace.with(read)
    }

    /// Changes the editor's state, and clears the message about the action before.
    pub fn update<T>(self, change: impl FnOnce(&mut Workspace<Store>) -> T) -> T {
        let before = self.board.get_untracked();
        let result = change(&mut self.workspace.write());
        self.notices.clear();
        self.pressed.set(None);
        if self.board.get_untracked() != before {
            *self.revision.write() += 1;
            self.cancel_pending_work();
        }
        result
    }

    pub fn act(self, action: Action) {
        let (before, was_playing) = (self.board.get_untracked(), self.is_playing.get_untracked());
        if let Some(remark) = self.update(|workspace| workspace.act(action, browser::now())) {
            let text = words::editing::remark(remark, &before, &self.board.read_untracked());
            let stage = match (was_playing, self.is_playing.get_untracked()) {
                (true, false) => " You are entering clues again.",
                (false, true) => " You are playing again.",
                _ => "",
            };
            self.notices.tell(text + stage);
        }
    }

    pub fn edit(self, edit: Edit) {
        self.act(Action::Edit(edit));
    }

    pub fn press(self, digit: Digit) {
        self.edit(Edit::Digit(digit));
        self.pressed.set(Some(digit));
    }

    /// Clears the board. A puzzle that is still being opened is cancelled, even if the board is
    /// already blank.
    pub fn clear(self) {
        self.cancel_pending_work();
        self.act(Action::Clear);
    }

    /// The reasons why a wrong digit may not be the player's fault.
    pub fn excuses(self) -> Excuses {
        Excuses { unsure: self.unsure.get(), older_than_clues: self.older_than_clues.get() }
    }

    /// All that hints and steps go by.
    pub fn situation(self) -> Situation {
        let ruled_out = self.board.read().ruled_out();
        Situation { game: self.game.get(), ruled_out, excuses: self.excuses() }
    }

    pub fn cursor(self) -> Cell {
        self.aim.get().cursor
    }

    /// The digit to pick out all over the board.
    pub fn chosen_digit(self) -> Option<Digit> {
        let contents = self.board.read()[self.cursor()];
        let pressed = self.pressed.get().filter(|_| self.is_playing.get());
        pressed.or(contents.clue).or(contents.solved).or(contents.own_digit())
    }

    /// Runs some work, but drops it and gives `None` if the board changes first. Any change after
    /// this call counts, even one before the future is first polled.
    pub fn unless_board_changes<T>(
        self,
        work: impl Future<Output = T>,
    ) -> impl Future<Output = Option<T>> {
        let (work, handle) = abortable(work);
        self.pending_work.write_value().push(handle);
        async { work.await.ok() }
    }

    /// Asks a quick question about the board. The answer is `None` if the board changes first, or
    /// if the worker fails, which the user is then told.
    pub async fn ask<Q: Question>(self, question: Q) -> Option<Q::Answer> {
        self.ask_reporting(question, drop).await
    }

    pub async fn ask_reporting<Q: Question>(
        self,
        question: Q,
        on_progress: impl Fn(Progress) + 'static,
    ) -> Option<Q::Answer> {
        let answer =
            self.unless_board_changes(ask_reporting(Queue::Quick, question, on_progress)).await?;
        answer.map_err(|failure| self.notices.warn(failure)).ok()
    }

    pub fn cancel_pending_work(self) {
        for work in self.pending_work.write_value().drain(..) {
            work.abort();
        }
    }

    pub fn reset_on_edit<T: Default + Send + Sync + 'static>(self) -> ResetOnEdit<T> {
        ResetOnEdit { chosen: RwSignal::default(), revision: self.revision }
    }
}

/// A value that goes back to its default whenever the board changes. It holds a choice such as
/// which step to draw, so that an old drawing never hides what was just typed.
#[derive(Clone, Copy)]
pub struct ResetOnEdit<T: 'static> {
    chosen: RwSignal<(u64, T)>,
    revision: RwSignal<u64>,
}

impl<T: Copy + Default + Send + Sync> ResetOnEdit<T> {
    pub fn get(self) -> T {
        let (revision, value) = self.chosen.get();
        if revision == self.revision.get() { value } else { T::default() }
    }

    pub fn set(self, value: T) {
        self.chosen.set((self.revision.get_untracked(), value));
    }
}
