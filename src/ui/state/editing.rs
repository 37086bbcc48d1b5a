//! The editor as one signal, and what derives from it within a keystroke's frame.

use std::sync::Arc;

use futures::future::{AbortHandle, abortable};
use leptos::prelude::*;

use super::Notices;
use super::asking::{Lane, ask};
use crate::editor::{Action, Aim, Board, Edit, Stage, Workspace};
use crate::engine::{Cell, CellSet, Digit, Duplicate, Game, Grid};
use crate::ui::browser;
use crate::ui::browser::storage::{self, Store};
use crate::words;
use crate::words::mistakes::Excuses;
use crate::worker::questions::Question;

#[derive(Clone, Copy)]
pub struct Editing {
    workspace: RwSignal<Workspace<Store>>,
    pub board: Memo<Arc<Board>>,
    pub aim: Memo<Aim>,
    pub clues: Memo<Grid>,
    pub game: Memo<Game>,
    pub clue_duplicates: Memo<Vec<Duplicate>>,
    /// Among all the digits that are seen.
    pub duplicates: Memo<Vec<Duplicate>>,
    pub is_playing: Memo<bool>,
    /// The cells that may have been misread from a picture.
    pub unsure: Memo<CellSet>,
    /// Counts the changes to the board.
    revision: RwSignal<u64>,
    /// The digit that was just pressed, if the last action was that.
    pressed: RwSignal<Option<Digit>>,
    /// Work whose result would change the board.
    errands: StoredValue<Vec<AbortHandle>>,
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
            game: Memo::new(move |_| board.read().game()),
            clue_duplicates: Memo::new(move |_| clues.get().duplicates()),
            duplicates: Memo::new(move |_| {
                let board = board.read();
                board.solution().unwrap_or_else(|| board.grid()).duplicates()
            }),
            is_playing: Memo::new(move |_| aim.get().stage == Stage::Playing),
            unsure: Memo::new(move |_| board.read().unsure()),
            revision: RwSignal::new(0),
            pressed: RwSignal::new(None),
            errands: StoredValue::default(),
            notices,
        }
    }

    pub fn with<T>(self, read: impl FnOnce(&Workspace<Store>) -> T) -> T {
        self.workspace.with(read)
    }

    /// Every change goes through here, and ends whatever was about the state before it.
    pub fn update<T>(self, change: impl FnOnce(&mut Workspace<Store>) -> T) -> T {
        let before = self.board.get_untracked();
        let result = change(&mut self.workspace.write());
        self.notices.clear();
        self.pressed.set(None);
        if self.board.get_untracked() != before {
            *self.revision.write() += 1;
            self.cancel_errands();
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

    /// Even on an empty board, it stops a puzzle that is on its way.
    pub fn clear(self) {
        self.cancel_errands();
        self.act(Action::Clear);
    }

    pub fn excuses(self) -> Excuses {
        let older_than_clues = self.with(|workspace| workspace.digits_older_than_clues());
        Excuses { unsure: self.unsure.get(), older_than_clues }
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

    /// `None` if the board changes first, even before the work has begun. The work is then dropped.
    pub fn errand<T>(self, work: impl Future<Output = T>) -> impl Future<Output = Option<T>> {
        let (work, handle) = abortable(work);
        self.errands.write_value().push(handle);
        async { work.await.ok() }
    }

    /// A quick question as an errand. A failure is reported, and gives `None` too.
    pub async fn ask<Q: Question>(self, question: Q) -> Option<Q::Answer> {
        let answer = self.errand(ask(Lane::Quick, question)).await?;
        answer.map_err(|failure| self.notices.warn(failure)).ok()
    }

    pub fn cancel_errands(self) {
        self.errands.write_value().drain(..).for_each(|errand| errand.abort());
    }

    pub fn fleeting<T: Default + Send + Sync + 'static>(self) -> Fleeting<T> {
        Fleeting { chosen: RwSignal::default(), revision: self.revision }
    }
}

/// A choice about the board as it is, such as which step to show. Once the board changes, it is
/// back at its default, so that no overlay hides what was typed.
#[derive(Clone, Copy)]
pub struct Fleeting<T: 'static> {
    chosen: RwSignal<(u64, T)>,
    revision: RwSignal<u64>,
}

impl<T: Copy + Default + Send + Sync> Fleeting<T> {
    pub fn get(self) -> T {
        let (revision, value) = self.chosen.get();
        if revision == self.revision.get() { value } else { T::default() }
    }

    pub fn set(self, value: T) {
        self.chosen.set((self.revision.get_untracked(), value));
    }
}
