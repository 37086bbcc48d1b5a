//! The open *collection* (the puzzles from a file or paste that has several) and the user's place
//! in it. Both last through a reload.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Opening;
use crate::editor::{Storage, puzzle_word};
use crate::ui::browser::blobs;
use crate::ui::browser::storage::Store;
use crate::ui::state::Panel;
use crate::worker::collections::packing::Collection;
use crate::worker::collections::reading::Overview;

const KEY: &str = "collection";
/// The version must also rise if the way that the puzzles are packed into their blob changes.
const HEADER: &str = "sudoku-solver collection 1";

#[derive(Clone)]
pub(super) struct OpenCollection {
    /// The time at which it was opened, which tells it from any other collection.
    pub id: u64,
    pub overview: Overview,
}

/// Where the user is in the open collection. Indexes count from 0.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Place {
    /// The entry that was chosen last. It may be one that cannot be read.
    pub chosen: usize,
    /// The entry that was put on the board last, and its [`puzzle_word`].
    pub shown: Option<(usize, String)>,
}

fn blob_name(id: u64) -> String {
    format!("collection-{id}")
}

impl Opening {
    /// The open collection, if there is one.
    pub fn collection(self) -> Option<Overview> {
        self.collection.get().map(|collection| collection.overview)
    }

    pub fn chosen_entry(self) -> usize {
        self.place.get().chosen
    }

    /// The index of the entry whose puzzle is on the board.
    pub fn entry_on_board(self) -> Option<usize> {
        let (index, word) = self.place.get().shown?;
        (word == puzzle_word(&self.editing.puzzle.read())).then_some(index)
    }

    pub(super) fn start_collection(self, collection: OpenCollection) {
        let (name, blob) =
            (blob_name(collection.id), collection.overview.collection.blob().clone());
        self.place.set(Place { chosen: collection.overview.first_index, shown: None });
        self.collection.set(Some(collection));
        spawn_local(async move {
            // If this fails, a reload closes the collection. Any game from it is in My puzzles.
            let _ = blobs::keep(&name, &blob).await;
        });
    }

    /// Brings back the collection that this tab had open, and from then on saves the place in it.
    pub(super) fn resume_collection(self) {
        if let Some(text) = Store::Session.get(KEY) {
            spawn_local(async move {
                self.restore(&text).await;
            });
        }
        Effect::new(move || {
            if let Some(text) = self.saved_text() {
                let _ = Store::Session.set(KEY, &text);
            }
        });
    }

    fn saved_text(self) -> Option<String> {
        let OpenCollection { id, overview } = self.collection.get()?;
        let Overview { collection, first_index, heading, problems } = overview;
        let Place { chosen, shown } = self.place.get();
        let (shown, word) = shown?;
        let is_panel_open = self.panels.current() == Some(Panel::Collection);
        let length = collection.len();
        let numbers =
            format!("{id} {length} {first_index} {chosen} {shown} {word} {is_panel_open}");
        Some(format!("{HEADER}\n{numbers}\n{}\n{problems}", heading.replace('\n', " ")))
    }

    async fn restore(self, text: &str) -> Option<()> {
        let lines: Vec<&str> = text.splitn(4, '\n').collect();
        let [HEADER, numbers, heading, problems] = lines[..] else { return None };
        let words: Vec<&str> = numbers.split(' ').collect();
        let [id, length, first_index, chosen, shown, word, is_panel_open] = words[..] else {
            return None;
        };
        let (id, length) = (id.parse().ok()?, length.parse().ok().filter(|&length| length > 0)?);
        let shown = Some((shown.parse().ok()?, word.into()));
        let place = Place { chosen: chosen.parse().ok()?, shown };
        let overview = Overview {
            collection: Collection::from_blob(blobs::find(&blob_name(id)).await.ok()?, length),
            first_index: first_index.parse().ok()?,
            heading: heading.into(),
            problems: problems.into(),
        };
        // The user may have opened something else while the blob was on its way.
        if self.collection.read_untracked().is_none() {
            self.place.set(place);
            self.collection.set(Some(OpenCollection { id, overview }));
            if is_panel_open == "true" && untrack(|| self.panels.current()).is_none() {
                self.panels.open(Panel::Collection);
            }
        }
        Some(())
    }
}
