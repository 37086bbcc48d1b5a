//! My puzzles: every puzzle that was typed or played, each under a key of its own.

use std::sync::Arc;

use super::board::Board;
use super::history::Editor;
use super::saved::{self, LoadError, Saved};

const PREFIX: &str = "board:";

/// Text by key, as a browser keeps it.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Full>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// The storage is full, or blocked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Full;

/// How well the work is being kept, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Saving {
    Whole,
    /// Some undo histories had to make room.
    HistoriesDropped,
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: String,
    pub time: u64,
    pub board: Arc<Board>,
}

/// What became of the puzzles in a backup.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Imported {
    pub added: usize,
    pub known: usize,
    pub unreadable: usize,
    pub without_room: usize,
}

#[derive(Clone)]
pub struct Shelf<S>(pub S);

impl<S: Storage> Shelf<S> {
    /// Each key and its text, newest first.
    pub fn texts(&self) -> Vec<(String, String)> {
        let mut texts: Vec<(String, String)> = Vec::new();
        for key in self.0.keys().into_iter().filter(|key| key.starts_with(PREFIX)) {
            let text = self.0.get(&key).unwrap_or_default();
            let rank = (saved::time_of(&text), &key);
            let place = texts.partition_point(|(key, text)| (saved::time_of(text), key) > rank);
            texts.insert(place, (key, text));
        }
        texts
    }

    /// Newest first.
    pub fn entries(&self) -> Vec<Result<Entry, LoadError>> {
        let entry = |(key, text): (String, String)| {
            let mut saved = Saved::read_board(&text)?;
            if saved.editor.board.is_blank() {
                saved = Saved::read(&text)?;
            }
            Ok(worth_listing(saved.editor).map(|editor| Entry {
                key,
                time: saved.time,
                board: editor.board,
            }))
        };
        self.texts().into_iter().filter_map(|text| entry(text).transpose()).collect()
    }

    pub fn load(&self, key: &str) -> Option<Result<Saved, LoadError>> {
        Some(Saved::read(&self.0.get(key)?))
    }

    /// Whether nobody has changed or deleted the puzzle since it had this time.
    pub fn holds(&self, key: &str, time: u64) -> bool {
        self.0.get(key).and_then(|text| saved::time_of(&text)) == Some(time)
    }

    pub fn free_key(&self, time: u64) -> String {
        let mut keys = (0..).map(|number| format!("{PREFIX}{time}-{number}"));
        keys.find(|key| self.0.get(key).is_none()).unwrap_or_default()
    }

    /// Makes room if it must, by dropping histories from the oldest on. No board ever goes.
    pub fn put(&self, key: &str, saved: &Saved) -> Saving {
        let text = saved.write();
        if self.0.set(key, &text).is_ok() {
            return Saving::Whole;
        }
        for (other, other_text) in self.texts().into_iter().rev().filter(|(other, _)| other != key)
        {
            if self.drop_history(&other, &other_text) && self.0.set(key, &text).is_ok() {
                return Saving::HistoriesDropped;
            }
        }
        let bare = Saved { editor: saved.editor.without_history(), ..*saved };
        self.0.set(key, &bare.write()).map_or(Saving::Failed, |()| Saving::HistoriesDropped)
    }

    /// Whether there was one to drop.
    fn drop_history(&self, key: &str, text: &str) -> bool {
        let Some(Saved { editor, time }) =
            Saved::read(text).ok().filter(|it| it.editor.has_history())
        else {
            return false;
        };
        let editor = worth_listing(editor.clone()).unwrap_or(editor).without_history();
        self.0.set(key, &Saved { editor, time }.write()).is_ok()
    }

    pub fn import(&self, backup: &str) -> (Imported, Saving) {
        let read_board = |text: &str| Saved::read_board(text).map(|it| (it.time, it.editor.board));
        let mut known: Vec<_> =
            self.texts().iter().filter_map(|(_, text)| read_board(text).ok()).collect();
        let (mut imported, mut worst) = (Imported::default(), Saving::Whole);
        for text in saved::split_backup(backup) {
            let Ok(saved) = Saved::read(&text) else {
                imported.unreadable += 1;
                continue;
            };
            let identity = (saved.time, saved.editor.board.clone());
            if known.contains(&identity) {
                imported.known += 1;
                continue;
            }
            match self.put(&self.free_key(saved.time), &saved) {
                Saving::Failed => imported.without_room += 1,
                saving => {
                    imported.added += 1;
                    worst = worst.max(saving);
                    known.push(identity);
                }
            }
        }
        (imported, worst)
    }
}

/// A blank board is no puzzle. But one that Undo emptied may hold a whole puzzle in its future.
pub fn worth_listing(editor: Editor) -> Option<Editor> {
    if !editor.board.is_blank() {
        return Some(editor);
    }
    let redone = std::iter::successors(Some(editor), Editor::redone).last();
    redone.filter(|editor| !editor.board.clues().has_too_few_clues())
}
