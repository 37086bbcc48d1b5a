//! Keeps the editor in storage.
//!
//! Each tab writes to a slot of its own, and only over text that it put there. So neither
//! another tab's work nor data that this version cannot read is ever overwritten.

use leptos::prelude::*;

use super::app::App;
use super::browser;
use super::browser::storage::Store;
use super::reactive::effect;
use crate::editor::{Board, Editor, LoadError, Mode, Saved};
use crate::formats::link;

const SLOT_PREFIX: &str = "board:";
/// In the tab's own storage: the key of its slot.
const OWN_SLOT: &str = "slot";
/// In the tab's own storage: how digits are entered.
const MODE: &str = "mode";
const SLOTS_KEPT: usize = 10;

#[derive(Clone)]
struct Slot {
    key: String,
    text: String,
}

pub fn start(app: App) {
    let own = StoredValue::new(restore(app));
    let loaded = StoredValue::new(Some(app.editor.get_untracked()));
    keep_mode(app);
    let is_failing = StoredValue::new(false);
    let save = move |editor: &Editor| {
        let slot = write(own.get_value(), editor);
        if slot.is_none() {
            // The address still carries the board through a reload.
            let board = editor.board();
            browser::set_fragment(&link::write(&board.clues, &board.marks()));
            if !is_failing.get_value() {
                app.warn("This browser’s storage is blocked or full, so the board is not saved.");
            }
        } else if is_failing.get_value() {
            browser::set_fragment("");
        }
        is_failing.set_value(slot.is_none());
        own.update_value(|own| *own = slot.or(own.take()));
    };
    effect(move || {
        let editor = app.editor.get();
        if loaded.write_value().take().is_none_or(|loaded| loaded != editor) {
            save(&editor);
        }
    });
    // A duplicated tab starts out sharing its original's slot.
    browser::on_window("storage", move |_| {
        if own.get_value().is_some_and(|slot| !slot.is_intact()) {
            save(&app.editor.get_untracked());
        }
    });
}

/// After a reload in mid-game, the next digit must not become a clue.
fn keep_mode(app: App) {
    const MODES: [(Mode, &str); 3] =
        [(Mode::Clue, "clue"), (Mode::Digit, "digit"), (Mode::Note, "note")];
    let stored = Store::ThisTab.get(MODE);
    match MODES.iter().find(|(_, name)| Some(*name) == stored.as_deref()) {
        Some(&(mode, _)) => app.mode.set(mode),
        None if app.board.read_untracked().is_played() => app.mode.set(Mode::Digit),
        None => {}
    }
    effect(move || _ = Store::ThisTab.set(MODE, MODES[app.mode.get() as usize].1));
}

impl Slot {
    fn is_intact(&self) -> bool {
        Store::Lasting.get(&self.key).as_ref() == Some(&self.text)
    }
}

fn write(own: Option<Slot>, editor: &Editor) -> Option<Slot> {
    let time = js_sys::Date::now() as u64;
    let fresh_key = || format!("{SLOT_PREFIX}{time}-{}", (js_sys::Math::random() * 1e6) as u32);
    let key = own.filter(Slot::is_intact).map_or_else(fresh_key, |slot| slot.key);
    let store = |editor| {
        let text = Saved { editor, time }.write();
        Store::Lasting.set(&key, &text).then_some(text)
    };
    // When storage is nearly full, the board matters more than its history.
    let text = store(editor.clone()).or_else(|| store(editor.without_history()))?;
    Store::ThisTab.set(OWN_SLOT, &key);
    Some(Slot { key, text })
}

struct Slots {
    /// Newest first.
    readable: Vec<(Slot, Saved)>,
    unreadable: Vec<(String, LoadError)>,
}

fn read_all() -> Slots {
    let (mut readable, mut unreadable): (Vec<(Slot, Saved)>, _) = (Vec::new(), Vec::new());
    for key in Store::Lasting.keys().into_iter().filter(|key| key.starts_with(SLOT_PREFIX)) {
        let text = Store::Lasting.get(&key).unwrap_or_default();
        match Saved::read(&text) {
            Ok(saved) => {
                let rank = readable.partition_point(|(_, other)| other.time > saved.time);
                readable.insert(rank, (Slot { key, text }, saved));
            }
            Err(error) => unreadable.push((key, error)),
        }
    }
    Slots { readable, unreadable }
}

/// Loads this tab's slot or, in a new tab, a copy of the newest. Returns the former.
fn restore(app: App) -> Option<Slot> {
    let Slots { readable, unreadable } = read_all();
    let own_key = Store::ThisTab.get(OWN_SLOT);
    let own = readable.iter().find(|(slot, _)| Some(&slot.key) == own_key.as_ref());
    if let Some((_, saved)) = own.or(readable.first()) {
        app.editor.set(saved.editor.clone());
    }
    let is_missed = |key: &String| readable.is_empty() || Some(key) == own_key.as_ref();
    match unreadable.iter().find(|(key, _)| is_missed(key)) {
        Some((_, LoadError::NewerVersion)) => {
            app.warn("The saved board is from a newer version of this page. It is kept aside.");
        }
        Some(_) => app.warn("The saved board could not be read. It is kept aside."),
        None => {}
    }
    let surplus =
        readable.iter().skip(SLOTS_KEPT).filter(|(slot, _)| Some(&slot.key) != own_key.as_ref());
    surplus.for_each(|(slot, _)| Store::Lasting.remove(&slot.key));
    own.map(|(slot, _)| slot.clone())
}

/// What other tabs and earlier visits left, newest first, with the time of each.
pub fn other_boards(current: &Board) -> Vec<(u64, Board)> {
    let mut boards: Vec<(u64, Board)> = Vec::new();
    for (_, Saved { editor, time }) in read_all().readable {
        let board = editor.board();
        if board != current
            && *board != Board::default()
            && boards.iter().all(|(_, it)| it != board)
        {
            boards.push((time, board.clone()));
        }
    }
    boards
}
