//! How a puzzle gets onto the board when it is not typed: by a paste, a drop, a file, a picture, a
//! link, an example or the generator.
//!
//! This file holds the state and starts the work. `events.rs` listens to the window, and
//! `sources.rs` has the steps for each kind of source. `collection.rs` keeps the open *collection*:
//! the puzzles from a file or paste that has several.

mod collection;
mod events;
mod sources;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::asking::is_slow;
use super::examples::Example;
use super::{Editing, Notices, Panel, Panels, Photos};
use crate::editor::{Action, Board};
use crate::engine::explain::Level;
use crate::engine::{Grid, Kind, Marks};
use crate::ui::browser::{self, address};
use crate::words::status::Activity;
use crate::worker::collections::input::Input;
use crate::worker::questions::Generate;
use crate::worker::scanning::Scan;
use collection::{OpenCollection, Place};

/// Where a puzzle is to come from.
pub enum Source {
    Inputs(Vec<Input>),
    Picture(Scan),
    /// The open collection's entry at this index.
    Entry(usize),
    /// The packed record of a variant's link.
    Link(String),
    New(Generate),
}

#[derive(Clone, Copy)]
pub struct Opening {
    /// Whether a puzzle has been on its way for long enough to say so.
    pub is_slow: Signal<bool>,
    /// How many sources are being opened. One that was cancelled counts until it has stopped.
    under_way: RwSignal<usize>,
    /// How many puzzles have been found so far in the text that is being read.
    puzzles_found: RwSignal<usize>,
    collection: RwSignal<Option<OpenCollection>>,
    place: RwSignal<Place>,
    /// What the last new puzzle was made from.
    pub last_generated: RwSignal<Option<Generate>>,
    editing: Editing,
    panels: Panels,
    notices: Notices,
    photos: Photos,
}

impl Opening {
    pub(super) fn new(editing: Editing, panels: Panels, notices: Notices, photos: Photos) -> Self {
        let under_way = RwSignal::new(0);
        Self {
            is_slow: is_slow(Signal::derive(move || under_way.get() > 0)),
            under_way,
            puzzles_found: RwSignal::new(0),
            collection: RwSignal::new(None),
            place: RwSignal::default(),
            last_generated: RwSignal::new(None),
            editing,
            panels,
            notices,
            photos,
        }
    }

    /// Opens a source, in place of any that is still on its way.
    pub fn open(self, source: Source) {
        self.editing.cancel_pending_work();
        self.puzzles_found.set(0);
        self.photos.download.set(None);
        *self.under_way.write() += 1;
        let board_before = self.editing.board.get_untracked();
        let is_link = matches!(source, Source::Link(_));
        let work = self.editing.unless_board_changes(self.fetch(source));
        spawn_local(async move {
            let outcome = work.await;
            *self.under_way.write() -= 1;
            // The link stays in the address until now, so that a reload meanwhile does not lose it.
            if is_link {
                address::remove_fragment();
            }
            let has_changed = self.editing.board.get_untracked() != board_before;
            match outcome {
                Some(Err(refusal)) => self.notices.show(refusal),
                None if has_changed && untrack(|| self.notices.current()).is_none() => {
                    self.notices.warn("Nothing was opened, because the board changed meanwhile.");
                }
                _ => {}
            }
        });
    }

    /// Makes a puzzle from a new seed, and opens it.
    pub fn generate_new(self, kind: Kind, size: usize, level: Level) {
        self.open(Source::New(Generate { kind, size, level, seed: browser::random_seed() }));
    }

    pub fn try_example(self, example: &Example) {
        let clues = example.clues.parse().unwrap_or(Grid::EMPTY);
        self.editing.act(Action::TryExample(Board::new(&clues, &Marks::NONE).into()));
        self.uncover_board();
    }

    /// What the status should say of a slow opening.
    pub fn activity(self) -> Option<Activity> {
        self.is_slow.get().then(|| match self.photos.download.get() {
            Some(download) => Activity::ReadingPicture {
                percent_fetched: (download.total > 0).then_some(download.done),
            },
            None => Activity::Opening { puzzles_found: self.puzzles_found.get() },
        })
    }

    pub fn browse(self, index: usize) {
        self.place.write().chosen = index;
        self.open(Source::Entry(index));
    }

    /// Closes Puzzles and Learn, which have done their job once a puzzle is open, and any panel that
    /// would hide the new board. Another panel stays, and shows the new board.
    fn uncover_board(self) {
        let panel = untrack(|| self.panels.current());
        if panel.is_some_and(|panel| {
            panel.destination() == Panel::Puzzles || panel == Panel::Learn || panel.has_own_board()
        }) {
            self.panels.close();
        }
    }
}
