//! *My puzzles* is the list of the puzzles that the user has typed, opened or played. Each is in
//! the browser's storage, which all tabs share, under a key of its own.
//!
//! Three rules keep work from being lost:
//!
//! - A tab writes only over the very version of a puzzle that it last read or wrote, which it
//!   recognises by the time saved in it. If another tab has changed that puzzle since, both
//!   versions are kept.
//! - When the storage is full, undo histories are dropped to make room, the oldest first. A board
//!   is never dropped.
//! - A puzzle that still does not fit *waits* in this tab. It is listed and backed up like any
//!   other, and it is stored as soon as there is room.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use super::board::Board;
use super::document::{Document, Home};
use super::saved::{self, Backup, LoadError};
use super::storage::{Full, Storage};

const KEY_PREFIX: &str = "board:";

pub struct MyPuzzles<S> {
    storage: S,
    /// The puzzles that the storage had no room for, the newest last.
    waiting: Vec<Waiting>,
    has_dropped_histories: bool,
}

/// A puzzle that is not stored yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Waiting {
    pub key: String,
    pub text: String,
    /// The time of the stored version that this one replaces, if there is one.
    pub replaces: Option<u64>,
}

/// How well the work is being kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Whole,
    /// Some undo histories were dropped to make room.
    HistoriesDropped,
    /// Some puzzle is not stored, and will go when the tab is closed.
    Failed,
}

/// One row of the list.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: String,
    pub time: u64,
    pub board: Arc<Board>,
}

#[derive(Default, PartialEq)]
pub struct Listing {
    /// The puzzles, the newest first.
    pub entries: Vec<Entry>,
    /// How many more are stored that this version cannot read.
    pub unreadable: usize,
}

/// What became of the puzzles in a backup.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Imported {
    pub added: usize,
    pub known: usize,
    pub unreadable: usize,
    pub without_room: usize,
    /// How many of those added came without their undo history.
    pub without_history: usize,
    pub is_cut_short: bool,
}

/// Makes a puzzle's storage key. `number` tells apart the puzzles that are saved at the same time.
pub fn key_for(time: u64, number: usize) -> String {
    format!("{KEY_PREFIX}{time}-{number}")
}

impl<S: Storage> MyPuzzles<S> {
    pub fn new(storage: S, waiting: Vec<Waiting>) -> Self {
        Self { storage, waiting, has_dropped_histories: false }
    }

    pub fn waiting(&self) -> &[Waiting] {
        &self.waiting
    }

    pub fn saving(&self) -> Saving {
        if !self.waiting.is_empty() {
            Saving::Failed
        } else if self.has_dropped_histories {
            Saving::HistoriesDropped
        } else {
            Saving::Whole
        }
    }

    pub fn text(&self, key: &str) -> Option<String> {
        match self.waiting.iter().find(|waiting| waiting.key == key) {
            Some(waiting) => Some(waiting.text.clone()),
            None => self.storage.get(key),
        }
    }

    /// Each key with its text, the newest first.
    pub fn texts(&self) -> Vec<(String, String)> {
        let mut keys = self.storage.keys();
        keys.extend(self.waiting.iter().map(|waiting| waiting.key.clone()));
        let mut texts: Vec<(String, String)> = keys
            .into_iter()
            .filter(|key| key.starts_with(KEY_PREFIX))
            .filter_map(|key| self.text(&key).map(|text| (key, text)))
            .collect();
        texts.sort_by_cached_key(|(key, text)| Reverse((saved::time_of(text), key.clone())));
        texts.dedup();
        texts
    }

    pub fn listing(&self) -> Listing {
        let mut listing = Listing::default();
        for (key, text) in self.texts() {
            match read_as_listed(&text) {
                Ok(Some(Document { time, board, .. })) => {
                    listing.entries.push(Entry { key, time, board });
                }
                Ok(None) => {}
                Err(_) => listing.unreadable += 1,
            }
        }
        listing
    }

    /// Returns `None` if there is nothing under the key.
    pub fn load(&self, key: &str) -> Option<Result<Document, LoadError>> {
        let home = Home::MyPuzzles(key.into());
        Some(saved::read(&self.text(key)?).map(|document| Document { home, ..document }))
    }

    /// Finds a puzzle that has this very board and no undo history.
    pub fn untouched_copy(&self, board: &Board) -> Option<Document> {
        let is_copy = |text: &str| {
            !saved::has_history(text) && saved::read(text).is_ok_and(|kept| *kept.board == *board)
        };
        let (key, _) = self.texts().into_iter().find(|(_, text)| is_copy(text))?;
        self.load(&key)?.ok()
    }

    /// Saves a document that is new or has changed, as the newest of all.
    pub fn save(&mut self, document: &mut Document, now: u64) {
        let own_key = self.own_key(document);
        document.time = now.max(document.time.saturating_add(1));
        let key = own_key.unwrap_or_else(|| self.free_key(document.time));
        document.home = Home::MyPuzzles(key.clone());
        self.put(key, saved::write(document));
    }

    /// Saves where the cursor is. No history is dropped to make room for that, and the puzzle keeps
    /// its place in the list.
    pub fn save_aim(&self, document: &Document) {
        if let Some(key) = self.own_key(document)
            && self.stored_time(&key) == Some(document.time)
        {
            let _ = self.storage.set(&key, &saved::write(document));
        }
    }

    /// Stores a deleted text again. It never replaces another that has taken its key meanwhile.
    pub fn put_back(&mut self, key: String, text: String) {
        match self.text(&key) {
            None => self.put(key, text),
            Some(other) if other == text => {}
            Some(_) => self.put(self.free_key(saved::time_of(&text).unwrap_or_default()), text),
        }
    }

    /// Stores a text under a key, now or once there is room.
    fn put(&mut self, key: String, text: String) {
        let replaces = match self.waiting.iter().position(|waiting| waiting.key == key) {
            Some(index) => self.waiting.remove(index).replaces,
            None => self.stored_time(&key),
        };
        self.waiting.push(Waiting { key, text, replaces });
        self.store_waiting();
    }

    /// Stores the waiting puzzles, the newest first, until one does not fit.
    pub fn store_waiting(&mut self) {
        while let Some(Waiting { mut key, text, replaces }) = self.waiting.last().cloned() {
            if self.stored_time(&key) != replaces {
                key = self.free_key(saved::time_of(&text).unwrap_or_default());
            }
            if self.store(&key, &text).is_err() {
                return;
            }
            self.waiting.pop();
        }
    }

    /// Returns the text that was under the key.
    pub fn remove(&mut self, key: &str) -> Option<String> {
        let text = self.text(key);
        self.storage.remove(key);
        self.waiting.retain(|waiting| waiting.key != key);
        text
    }

    /// Every puzzle with its history, as the text of one file.
    pub fn backup(&self) -> String {
        saved::write_backup(self.texts().into_iter().map(|(_, text)| text))
    }

    /// Adds the puzzles of some backups. All the boards go in before any history, so that a
    /// history never takes the room of a board.
    pub fn import(&mut self, files: &[String]) -> Imported {
        let backups: Vec<Backup> = files.iter().map(|file| saved::read_backup(file)).collect();
        let is_cut_short = backups.iter().any(|backup| backup.is_cut_short);
        let mut imported = Imported { is_cut_short, ..Imported::default() };
        let texts = backups.into_iter().flat_map(|backup| backup.texts);
        let added = self.add_boards(texts, &mut imported);

        let mut has_room = true;
        for (key, text) in added.iter().filter(|(_, text)| saved::has_history(text)) {
            let whole = if has_room { saved::read(text).ok() } else { None };
            match whole.map(|document| self.storage.set(key, &saved::write(&document))) {
                Some(Ok(())) => continue,
                Some(Err(Full)) => has_room = false,
                None => {}
            }
            imported.without_history += 1;
        }
        imported
    }

    /// Stores each board that is new, without its history. Returns the key of each, and its text
    /// with the history still in it.
    fn add_boards(
        &mut self,
        texts: impl Iterator<Item = String>,
        imported: &mut Imported,
    ) -> Vec<(String, String)> {
        let kept: HashSet<Arc<Board>> =
            self.listing().entries.into_iter().map(|entry| entry.board).collect();
        let mut seen = HashSet::new();
        let mut spare_histories = self.keys_with_history();
        let mut added = Vec::new();
        for text in texts {
            let document = match read_as_listed(&text) {
                Ok(Some(document)) => document.without_history(),
                Ok(None) => continue,
                Err(_) => {
                    imported.unreadable += 1;
                    continue;
                }
            };
            let is_repeated = !seen.insert((document.time, document.board.clone()));
            if is_repeated || kept.contains(&document.board) {
                imported.known += 1;
                continue;
            }
            let key = self.free_key(document.time);
            match self.store_making_room(&key, &saved::write(&document), &mut spare_histories) {
                Ok(()) => added.push((key, text)),
                Err(Full) => imported.without_room += 1,
            }
        }
        imported.added = added.len();
        added
    }

    /// The document's key, unless another tab has changed or deleted what is under it.
    fn own_key(&self, document: &Document) -> Option<String> {
        let key = document.key()?;
        (saved::time_of(&self.text(key)?) == Some(document.time)).then(|| key.into())
    }

    fn stored_time(&self, key: &str) -> Option<u64> {
        saved::time_of(&self.storage.get(key)?)
    }

    fn free_key(&self, time: u64) -> String {
        let mut number = 0;
        while self.text(&key_for(time, number)).is_some() {
            number += 1;
        }
        key_for(time, number)
    }

    /// Stores the text, and drops other puzzles' undo histories if it needs their room. If that is
    /// not enough, it is stored without its own history.
    fn store(&mut self, key: &str, text: &str) -> Result<(), Full> {
        if self.storage.set(key, text).is_ok() {
            return Ok(());
        }
        let mut spare_histories = self.keys_with_history();
        spare_histories.retain(|other| other != key);
        if self.store_making_room(key, text, &mut spare_histories).is_err() {
            self.storage.set(key, &without_history(text).ok_or(Full)?)?;
            self.has_dropped_histories = true;
        }
        Ok(())
    }

    /// Stores the text. Until it fits, the histories under the given keys are dropped, starting
    /// with the last key.
    fn store_making_room(
        &mut self,
        key: &str,
        text: &str,
        spare_histories: &mut Vec<String>,
    ) -> Result<(), Full> {
        while self.storage.set(key, text).is_err() {
            let oldest = spare_histories.pop().ok_or(Full)?;
            if let Some(shorter) = self.storage.get(&oldest).as_deref().and_then(without_history) {
                self.has_dropped_histories |= self.storage.set(&oldest, &shorter).is_ok();
            }
        }
        Ok(())
    }

    /// The keys of the puzzles that have an undo history, the oldest last.
    fn keys_with_history(&self) -> Vec<String> {
        let texts = self.texts().into_iter();
        texts.filter(|(_, text)| saved::has_history(text)).map(|(key, _)| key).collect()
    }
}

/// Reads as little of a text as the list needs. The history is read only for a blank board, because
/// the list then shows the puzzle that Redo leads to.
fn read_as_listed(text: &str) -> Result<Option<Document>, LoadError> {
    let document = saved::read_board(text)?;
    if document.board.is_blank() {
        Ok(saved::read(text)?.into_listed())
    } else {
        Ok(Some(document))
    }
}

fn without_history(text: &str) -> Option<String> {
    let document = match read_as_listed(text).ok()? {
        Some(listed) => listed,
        None => saved::read_board(text).ok()?,
    };
    Some(saved::write(&document.without_history()))
}
