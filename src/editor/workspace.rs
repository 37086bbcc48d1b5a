//! One browser tab's work: the puzzle on its board, and how each action changes and saves it.
//!
//! After every action two things are up to date. *My puzzles*, the stored list that all tabs share,
//! has every puzzle that has reached the board, except an untouched example or an untouched entry
//! of a *collection* (a file or paste of several puzzles). The tab's own storage has the puzzle on
//! the board and the *trail* of puzzles that Undo and Redo lead to, so that a reload changes
//! nothing.

use std::sync::Arc;

use super::aim::{Aim, Stage};
use super::board::Board;
use super::document::{Document, Home};
use super::edits::Edit;
use super::my_puzzles::{Entry, Imported, Listing, MyPuzzles, Saving};
use super::remark::Remark;
use super::saved::{self, LoadError};
use super::storage::Storage;
use super::trail::Trail;
use super::{cages, kinds};
use crate::engine::CellSet;

const TAB_KEY: &str = "tab";
/// Version 1 kept the key of the tab's puzzle here.
const VERSION_1_PUZZLE_KEY: &str = "slot";
/// Version 1 kept here whether digits went in as clues, digits or notes.
const VERSION_1_MODE_KEY: &str = "mode";

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Edit),
    Undo,
    Redo,
    /// Empties the board, and keeps its kind. A board that is blank already becomes a classic one.
    Clear,
    /// Puts a puzzle on the board, and saves it in My puzzles at once, since its source may soon be
    /// gone.
    Open(Box<Board>, Stage),
    /// Puts an example on the board. It goes into My puzzles only once the user changes it.
    TryExample(Box<Board>),
    /// Puts a collection's entry on the board, in place of an untouched one from the same
    /// collection. It goes into My puzzles only once the user changes it.
    Browse {
        collection: u64,
        board: Box<Board>,
    },
}

pub struct Workspace<S> {
    pub(super) document: Document,
    pub(super) trail: Trail,
    my_puzzles: MyPuzzles<S>,
    tab_storage: S,
    /// The puzzles deleted since the board last changed, each with its saved text.
    deleted: Vec<(Entry, String)>,
}

impl<S: Storage> Workspace<S> {
    /// Resumes the tab's own board or, in a new tab, the last one worked on. If that puzzle's saved
    /// text cannot be read, it also returns the reason.
    pub fn resume(shared_storage: S, tab_storage: S) -> (Self, Option<LoadError>) {
        let tab = tab_storage.get(TAB_KEY).and_then(|text| saved::tab::read_tab(&text));
        let (document, trail, waiting) = match tab {
            Some(tab) => (Some(tab.document), tab.trail, tab.waiting),
            None => (None, Trail::default(), Vec::new()),
        };
        let my_puzzles = MyPuzzles::new(shared_storage, waiting);
        let (document, error) = match document {
            Some(document) => {
                let error = document.key().and_then(|key| my_puzzles.load(key)?.err());
                (document, error)
            }
            None => last_worked_on(&my_puzzles, &tab_storage),
        };
        let mut workspace = Self { document, trail, my_puzzles, tab_storage, deleted: Vec::new() };
        workspace.finish_saving();
        (workspace, error)
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.document.board
    }

    pub fn aim(&self) -> Aim {
        self.document.aim
    }

    pub fn can_undo(&self) -> bool {
        !self.deleted.is_empty() || !self.document.past.is_empty() || !self.trail.back.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.document.future.is_empty() || !self.trail.forward.is_empty()
    }

    /// The board before each move since the clues last changed, the latest first.
    pub fn earlier_boards(&self) -> Vec<Arc<Board>> {
        self.document.earlier_boards()
    }

    /// The player's digits that were already there when the clues last changed.
    pub fn digits_older_than_clues(&self) -> CellSet {
        self.document.digits_older_than_clues()
    }

    pub fn saving(&self) -> Saving {
        self.my_puzzles.saving()
    }

    /// Whether the puzzle on the board is one of My puzzles.
    pub fn is_kept(&self) -> bool {
        self.document.key().is_some()
    }

    /// Carries out an action at the time `now`, in milliseconds since 1970.
    pub fn act(&mut self, action: Action, now: u64) -> Option<Remark> {
        let before = self.board().clone();
        let mut remark = None;
        match action {
            Action::Edit(edit) => remark = self.edit(edit, now),
            Action::Undo => remark = self.undo(now),
            Action::Redo => remark = self.redo(now),
            Action::Clear => self.show(kinds::cleared(self.board()), Stage::Entering),
            Action::Open(board, stage) => self.show_and_keep(*board, stage, now),
            Action::TryExample(board) => self.show(*board, Stage::Playing),
            Action::Browse { collection, board } => self.browse(collection, *board),
        }
        if *self.board() != before && remark != Some(Remark::Undeleted) {
            self.deleted.clear();
        }
        self.finish_saving();
        remark
    }

    fn edit(&mut self, edit: Edit, now: u64) -> Option<Remark> {
        let before = self.document.clone();
        let is_of_kind = matches!(edit, Edit::ToggleKind(_) | Edit::Resize(_));
        let is_stroke = matches!(edit, Edit::Enclose(_));
        match self.document.edit(edit) {
            Err(refusal) => return Some(refusal),
            Ok(false) => {
                self.my_puzzles.save_aim(&self.document);
                return None;
            }
            Ok(true) => self.trail.forward.clear(),
        }
        let remark = if is_of_kind && kinds::has_dropped(&before.board, self.board()) {
            // What is left is another puzzle, so the old one stays whole in My puzzles.
            let (left, aim) = (Board::clone(self.board()), self.aim());
            self.trail.leave(&before);
            self.document = Document { aim, ..Document::new(left, aim.stage) };
            Some(Remark::DroppedByKind)
        } else {
            cages::disturbed(&before.board, self.board())
                .filter(|_| is_stroke)
                .map(Remark::CageChanged)
        };
        self.my_puzzles.save(&mut self.document, now);
        remark
    }

    fn undo(&mut self, now: u64) -> Option<Remark> {
        if let Some((entry, _)) = self.deleted.last() {
            self.undelete(&entry.key.clone());
            return Some(Remark::Undeleted);
        }
        if self.document.undo() {
            self.my_puzzles.save(&mut self.document, now);
            return Some(Remark::Undone);
        }
        self.document = self.trail.go_back(&self.document)?;
        self.keep_again_if_deleted(now);
        Some(Remark::OtherPuzzle)
    }

    fn redo(&mut self, now: u64) -> Option<Remark> {
        if let Some(next) = self.trail.go_forward(&self.document) {
            self.document = next;
            self.keep_again_if_deleted(now);
            return Some(Remark::OtherPuzzle);
        }
        if !self.document.redo() {
            return None;
        }
        self.my_puzzles.save(&mut self.document, now);
        Some(Remark::Redone)
    }

    fn keep_again_if_deleted(&mut self, now: u64) {
        if self.document.key().is_none_or(|key| self.my_puzzles.text(key).is_some()) {
            return;
        }
        // A backup may have brought the puzzle back already, under another key.
        let is_same =
            |entry: &Entry| entry.time == self.document.time && entry.board == *self.board();
        match self.my_puzzles.listing().entries.into_iter().find(is_same) {
            Some(restored) => self.document.home = Home::MyPuzzles(restored.key),
            None => self.my_puzzles.save(&mut self.document, now),
        }
    }

    fn show(&mut self, board: Board, stage: Stage) {
        if board == **self.board() {
            self.document.aim = board.first_aim(stage);
            self.my_puzzles.save_aim(&self.document);
        } else {
            self.switch_to(Document::new(board, stage));
        }
    }

    fn show_and_keep(&mut self, board: Board, stage: Stage, now: u64) {
        self.show(board, stage);
        if self.board().is_blank() {
            return;
        }
        // A link that is opened again and again takes only one place in the list.
        if !self.is_kept()
            && let Some(copy) = self.my_puzzles.untouched_copy(self.board())
        {
            self.document = Document { aim: self.aim(), ..copy };
        }
        self.my_puzzles.save(&mut self.document, now);
    }

    fn browse(&mut self, collection: u64, board: Board) {
        let stage = board.likely_stage();
        let entry = Document { home: Home::Collection(collection), ..Document::new(board, stage) };
        if self.document.home == entry.home {
            self.document = entry;
            self.trail.forward.clear();
        } else {
            self.switch_to(entry);
        }
    }

    fn switch_to(&mut self, document: Document) {
        self.trail.leave(&self.document);
        self.document = document;
    }

    /// Tries again to store the puzzles that did not fit, since an action or another tab may have
    /// made room. Then it saves the tab.
    fn finish_saving(&mut self) {
        self.my_puzzles.store_waiting();
        let tab = saved::tab::write_tab(&self.document, &self.trail, self.my_puzzles.waiting());
        // If the tab cannot be saved, its older copy is removed, since a reload would bring that
        // back. With no copy, a reload resumes the last puzzle saved.
        if self.tab_storage.set(TAB_KEY, &tab).is_err() {
            self.tab_storage.remove(TAB_KEY);
        }
    }

    /// Lists My puzzles. Those just deleted keep their places, so that they can be brought back.
    pub fn listing(&self) -> Listing {
        let mut listing = self.my_puzzles.listing();
        for (deleted, _) in self.deleted.iter().filter(|(entry, _)| self.is_deleted(entry)) {
            let place = listing.entries.partition_point(|entry| entry.time > deleted.time);
            listing.entries.insert(place, deleted.clone());
        }
        listing
    }

    pub fn is_on_board(&self, entry: &Entry) -> bool {
        self.document.key() == Some(&entry.key) && *self.board() == entry.board
    }

    /// Whether the entry was just deleted and is still gone. Importing a backup, here or in another
    /// tab, may have put a puzzle under its key again.
    pub fn is_deleted(&self, entry: &Entry) -> bool {
        self.deleted.iter().any(|(deleted, _)| deleted.key == entry.key)
            && self.my_puzzles.text(&entry.key).is_none()
    }

    /// Puts one of My puzzles on the board, with its own history.
    pub fn open(&mut self, entry: &Entry) -> Result<(), LoadError> {
        if self.is_on_board(entry) {
            return Ok(());
        }
        let document = self.my_puzzles.load(&entry.key).unwrap_or(Err(LoadError::Damaged))?;
        self.switch_to(document.into_listed().ok_or(LoadError::Damaged)?);
        self.deleted.clear();
        self.finish_saving();
        Ok(())
    }

    pub fn delete(&mut self, entry: &Entry) {
        if let Some(text) = self.my_puzzles.remove(&entry.key) {
            self.deleted.push((entry.clone(), text));
        }
        if self.is_on_board(entry) {
            self.show(Board::default(), Stage::Entering);
        }
        self.finish_saving();
    }

    /// Brings back a deleted puzzle, and puts it on the board again if deleting it cleared the
    /// board.
    pub fn undelete(&mut self, key: &str) {
        let Some(index) = self.deleted.iter().position(|(entry, _)| entry.key == key) else {
            return;
        };
        let (entry, text) = self.deleted.remove(index);
        self.my_puzzles.put_back(entry.key, text);

        let home = Home::MyPuzzles(key.into());
        let is_untouched = self.board().is_blank() && self.document.past.is_empty();
        if let Some(cleared) = self.trail.back.pop_if(|last| is_untouched && last.home == home)
            && let Some(document) = cleared.into_document()
        {
            self.document = document;
        }
        self.finish_saving();
    }

    /// Every puzzle with its history, as the text of one file.
    pub fn backup(&self) -> String {
        self.my_puzzles.backup()
    }

    /// Adds the puzzles of some backup files to My puzzles.
    pub fn import(&mut self, files: &[String]) -> Imported {
        let imported = self.my_puzzles.import(files);
        // If the backup has brought back a deleted puzzle, Undo must not add it a second time.
        let kept = self.my_puzzles.listing().entries;
        self.deleted.retain(|(deleted, _)| kept.iter().all(|entry| entry.board != deleted.board));
        imported
    }
}

/// Finds the document for a new tab, and the reason why a newer one could not be read, if any.
fn last_worked_on<S: Storage>(
    my_puzzles: &MyPuzzles<S>,
    tab_storage: &S,
) -> (Document, Option<LoadError>) {
    let newest_first = my_puzzles.texts().into_iter().map(|(key, _)| key);
    let mut error = None;
    for key in tab_storage.get(VERSION_1_PUZZLE_KEY).into_iter().chain(newest_first) {
        match my_puzzles.load(&key) {
            Some(Ok(mut document)) => {
                let mode = tab_storage.get(VERSION_1_MODE_KEY);
                if let Some(mode @ ("digit" | "note")) = mode.as_deref() {
                    document.aim = Aim { is_noting: mode == "note", ..Aim::start(Stage::Playing) };
                }
                return (document, error);
            }
            Some(Err(cause)) => error = error.or(Some(cause)),
            None => {}
        }
    }
    (Document::new(Board::default(), Stage::Entering), error)
}
