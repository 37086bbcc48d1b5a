//! The saving rules: a tab, kept in step with My puzzles and with its own storage.
//!
//! A tab writes only over the very version of a puzzle that it last read or wrote. If another tab
//! has changed that since, both versions are kept. What cannot be read is never written over.

use std::sync::Arc;

use super::aim::{Aim, Stage};
use super::board::Board;
use super::edits::Remark;
use super::saved::{LoadError, Saved};
use super::shelf::{self, Entry, Imported, Saving, Shelf, Storage};
use super::tab::{Action, Document, Tab};
use crate::engine::Cell;

/// In the tab's own storage.
const TAB_KEY: &str = "tab";
/// Where version 1 kept the key of the tab's puzzle, and how its digits were entered.
const VERSION_1_KEYS: [&str; 2] = ["slot", "mode"];

/// My puzzles.
#[derive(PartialEq)]
pub struct Listing {
    /// Newest first. Those just deleted keep their places.
    pub entries: Vec<Entry>,
    /// How many more are kept aside.
    pub unreadable: usize,
}

pub struct Workspace<S> {
    pub(super) tab: Tab,
    shelf: Shelf<S>,
    own_storage: S,
    /// Since the board last changed, each with its saved text. Undo brings the last one back.
    deleted: Vec<(Entry, String)>,
    saving: Saving,
}

impl<S: Storage> Workspace<S> {
    /// Resumes the tab's own board or, in a new tab, the last one worked on. It also tells why
    /// that could not be read, if so.
    pub fn resume(shared_storage: S, own_storage: S) -> (Self, Option<LoadError>) {
        let shelf = Shelf(shared_storage);
        let (tab, error) = match own_storage.get(TAB_KEY).and_then(|text| Tab::read(&text)) {
            Some(tab) => {
                let error = tab.document.filing.key.as_ref().and_then(|key| shelf.load(key)?.err());
                (tab, error)
            }
            None => first_tab(&shelf, &own_storage),
        };
        let mut workspace =
            Self { tab, shelf, own_storage, deleted: Vec::new(), saving: Saving::Whole };
        if workspace.tab.document.filing.is_unsaved {
            workspace.saving = Saving::Failed;
        }
        workspace.keep_tab();
        (workspace, error)
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.tab.editor().board
    }

    pub fn aim(&self) -> Aim {
        self.tab.editor().aim
    }

    pub fn can_undo(&self) -> bool {
        self.tab.can_undo() || !self.deleted.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.tab.can_redo()
    }

    /// The cells of the clues that were typed one by one, the last first.
    pub fn typed_clues(&self) -> Vec<Cell> {
        self.tab.editor().typed_clues()
    }

    /// The board before each change since the clues were last changed, the latest first.
    pub fn earlier_boards(&self) -> Vec<Arc<Board>> {
        let (editor, clues) = (self.tab.editor(), self.board().clues());
        editor.past.iter().map(|it| it.board.clone()).take_while(|it| it.clues() == clues).collect()
    }

    pub fn saving(&self) -> Saving {
        self.saving
    }

    /// `now` is in milliseconds since 1970.
    pub fn act(&mut self, action: Action, now: u64) -> Option<Remark> {
        if action == Action::Undo
            && let Some(key) = self.deleted.last().map(|(entry, _)| entry.key.clone())
        {
            return self.undelete(&key).then_some(Remark::Undeleted);
        }
        let before = self.board().clone();
        let remark = self.tab.apply(action);
        if *self.board() != before {
            self.deleted.clear();
        }
        // A deleted puzzle that Undo brings to the board is one of mine again.
        let filing = &mut self.tab.document.filing;
        filing.is_unsaved |= remark == Some(Remark::OtherPuzzle)
            && filing.key.as_ref().is_some_and(|key| self.shelf.0.get(key).is_none());
        self.shelve(now);
        self.keep_tab();
        remark
    }

    /// Only a change to the board makes a puzzle the newest, or gives it a place at all.
    fn shelve(&mut self, now: u64) {
        let Document { saved, filing } = &mut self.tab.document;
        let own_key = filing.key.clone().filter(|key| self.shelf.holds(key, saved.time));
        if !filing.is_unsaved {
            // The aim alone is not worth making room for.
            own_key.map(|key| self.shelf.0.set(&key, &saved.write()));
            return;
        }
        let next = Saved { time: now.max(saved.time.saturating_add(1)), ..saved.clone() };
        let key = own_key.unwrap_or_else(|| self.shelf.free_key(next.time));
        let saving = self.shelf.put(&key, &next);
        if saving != Saving::Failed {
            (*saved, filing.key, filing.is_unsaved) = (next, Some(key), false);
        }
        self.note(saving);
    }

    /// A failure ends with the next success, but dropped histories stay dropped.
    fn note(&mut self, saving: Saving) {
        if saving != Saving::Whole || self.saving == Saving::Failed {
            self.saving = saving;
        }
    }

    fn keep_tab(&self) {
        // Without it, a reload resumes the last puzzle worked on, which is the next best.
        if self.own_storage.set(TAB_KEY, &self.tab.write()).is_err() {
            self.own_storage.remove(TAB_KEY);
        }
    }

    pub fn listing(&self) -> Listing {
        let all = self.shelf.entries();
        let unreadable = all.iter().filter(|entry| entry.is_err()).count();
        let mut entries: Vec<Entry> = all.into_iter().flatten().collect();
        for (deleted, _) in &self.deleted {
            let place = entries.partition_point(|entry| entry.time > deleted.time);
            entries.insert(place, deleted.clone());
        }
        Listing { entries, unreadable }
    }

    pub fn is_on_board(&self, entry: &Entry) -> bool {
        self.tab.document.filing.key.as_ref() == Some(&entry.key) && *self.board() == entry.board
    }

    pub fn is_deleted(&self, entry: &Entry) -> bool {
        self.deleted.iter().any(|(deleted, _)| deleted.key == entry.key)
    }

    /// Puts one of my puzzles on the board, with its own history.
    pub fn open(&mut self, entry: &Entry) -> Result<(), LoadError> {
        if !self.is_on_board(entry) {
            let Saved { editor, time } =
                self.shelf.load(&entry.key).unwrap_or(Err(LoadError::Damaged))?;
            let editor = shelf::worth_listing(editor).ok_or(LoadError::Damaged)?;
            self.tab.switch_to(Document::filed(entry.key.clone(), Saved { editor, time }));
            self.deleted.clear();
            self.keep_tab();
        }
        Ok(())
    }

    pub fn delete(&mut self, entry: &Entry) {
        if let Some(text) = self.shelf.0.get(&entry.key) {
            self.shelf.0.remove(&entry.key);
            self.deleted.push((entry.clone(), text));
        }
        if self.is_on_board(entry) {
            self.tab.apply(Action::Clear);
            self.keep_tab();
        }
    }

    /// Whether it is back.
    pub fn undelete(&mut self, key: &str) -> bool {
        let Some(index) = self.deleted.iter().position(|(entry, _)| entry.key == key) else {
            return false;
        };
        let is_back = self.shelf.0.set(key, &self.deleted[index].1).is_ok();
        if is_back {
            self.deleted.remove(index);
            self.tab.bring_back(key);
            self.keep_tab();
        } else {
            self.note(Saving::Failed);
        }
        is_back
    }

    /// Every puzzle with its history, as the text of one file.
    pub fn backup(&self) -> String {
        let unsaved = self.tab.unsaved_texts().into_iter().map(|text| text.to_string());
        let texts = unsaved.chain(self.shelf.texts().into_iter().map(|(_, text)| text));
        texts.filter(|text| super::is_backup(text)).map(|text| text + "\n\n").collect()
    }

    /// Adds a backup's puzzles to mine.
    pub fn import(&mut self, backup: &str) -> Imported {
        let (imported, saving) = self.shelf.import(backup);
        self.saving = self.saving.max(saving);
        imported
    }
}

fn first_tab<S: Storage>(shelf: &Shelf<S>, own_storage: &S) -> (Tab, Option<LoadError>) {
    let [own_key, mode] = VERSION_1_KEYS.map(|key| own_storage.get(key));
    let keys = own_key.into_iter().chain(shelf.texts().into_iter().map(|(key, _)| key));
    let mut error = None;
    for key in keys {
        match shelf.load(&key) {
            Some(Ok(mut saved)) => {
                if let Some(mode @ ("digit" | "note")) = mode.as_deref() {
                    saved.editor.aim =
                        Aim { is_noting: mode == "note", ..Aim::start(Stage::Playing) };
                }
                return (Tab::new(Document::filed(key, saved)), error);
            }
            Some(Err(cause)) => error = error.or(Some(cause)),
            None => {}
        }
    }
    (Tab::new(Document::untouched(Board::default(), Stage::Entering)), error)
}
